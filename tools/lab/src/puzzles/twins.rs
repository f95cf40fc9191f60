//! Tells when two puzzles are one to a solver, whichever colour plays them.

use naname_rules::{Bitboard, Color, Position, Square};

use super::puzzle::Puzzle;

/// Two moves by each side change this many squares.
const NEAR: u32 = 8;
/// Lines this long are the same shot wherever the bystanders are. Shorter ones recur by chance.
const TELLING_PLIES: usize = 4;

/// Sets of squares by number, counted from the defender's back row.
type Squares = u64;

/// A puzzle as the solver sees it.
pub struct Likeness {
    /// The solver's men and kings, then the defender's, at each of the solver's turns.
    turns: Vec<[Squares; 4]>,
    /// The start, the end and the victims of each move.
    line: Vec<[Squares; 3]>,
    /// The move that takes the most, and the pieces just before it.
    blow: ([Squares; 3], [Squares; 4]),
}

impl Likeness {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (solver, variant) = (puzzle.start().turn(), puzzle.start().variant());
        let bit = |square: Square| {
            let number = u32::from(square.number(variant));
            let turned = variant.squares().count() + 1 - number;
            1_u64 << if solver == Color::White { number } else { turned }
        };
        let set = |squares: Bitboard| squares.into_iter().map(bit).sum();
        let pieces = |it: &Position| {
            [it.men(solver), it.kings(solver), it.men(!solver), it.kings(!solver)].map(set)
        };
        let (mut position, mut turns, mut line) = (*puzzle.start(), Vec::new(), Vec::new());
        for &mv in puzzle.line() {
            if position.turn() == solver {
                turns.push(pieces(&position));
            }
            line.push([bit(mv.from()), bit(mv.to()), set(mv.victims())]);
            position = position.play_unchecked(mv);
        }
        let own = line.iter().copied().step_by(2).zip(turns.iter().copied());
        let blow = own.max_by_key(|([.., victims], _)| victims.count_ones()).unwrap_or_default();
        Self { turns, line, blow }
    }

    /// Twins pass through the same position, or have the same long line, or strike the same blow
    /// in nearly the same position, as when a shot is there for several moves of a game.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let ((blow, pieces), (other_blow, other_pieces)) = (self.blow, other.blow);
        let changed = || pieces.iter().zip(other_pieces).fold(0, |all, (a, b)| all | (a ^ b));
        blow == other_blow && changed().count_ones() <= NEAR
            || self.line.len() >= TELLING_PLIES && self.line == other.line
            || self.turns.iter().any(|turn| other.turns.contains(turn))
    }
}
