//! Detects puzzles that a solver would see as the same, whichever colour plays them.

use naname_rules::{Bitboard, Color, Position, Square};

use super::puzzle::Puzzle;

/// Positions that differ on at most this many squares are nearly the same. Two moves by each side
/// change this many.
const MAX_CHANGED_SQUARES: u32 = 8;
/// Equal solutions of this length are the same shot, wherever the other pieces stand. Shorter ones
/// recur by chance.
const MIN_DISTINCTIVE_PLIES: usize = 4;

/// Sets of squares by number, counted from the defender's back row.
type Squares = u64;

/// A puzzle's positions and moves, seen from the solver's side of the board.
pub struct Fingerprint {
    /// The solver's men and kings, then the defender's, at each of the solver's turns.
    turns: Vec<[Squares; 4]>,
    /// The start, the end and the victims of each move.
    line: Vec<[Squares; 3]>,
    /// The solver's largest capture, and the position just before it.
    main_capture: ([Squares; 3], [Squares; 4]),
}

impl Fingerprint {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (solver, variant) = (puzzle.start().turn(), puzzle.start().variant());
        let bit = |square: Square| {
            let number = u32::from(square.number(variant));
            let flipped = variant.squares().count() + 1 - number;
            1_u64 << if solver == Color::White { number } else { flipped }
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
        let main_capture =
            own.max_by_key(|([.., victims], _)| victims.count_ones()).unwrap_or_default();
        Self { turns, line, main_capture }
    }

    /// Duplicates pass through the same position, or have the same long solution, or make the same
    /// largest capture in nearly the same position. The last happens when a shot stays available
    /// for several moves of a game.
    pub fn is_duplicate_of(&self, other: &Self) -> bool {
        let ((main_capture, pieces), (other_capture, other_pieces)) =
            (self.main_capture, other.main_capture);
        let changed = || pieces.iter().zip(other_pieces).fold(0, |all, (a, b)| all | (a ^ b));
        main_capture == other_capture && changed().count_ones() <= MAX_CHANGED_SQUARES
            || self.line.len() >= MIN_DISTINCTIVE_PLIES && self.line == other.line
            || self.turns.iter().any(|turn| other.turns.contains(turn))
    }
}
