//! Checks that a position is a sound puzzle: there is one winning move at each choice, and the gain
//! is proved and cannot be won back.

use naname_engine::Score;
use naname_rules::{Color, Game, Move, Position};

use crate::{
    Coach,
    prover::{Objective, ProofNode, Prover},
    scoring::shots,
};

/// In hundredths of a man. A move wins if it scores at least `WINNING_SCORE`, and does not if it scores at
/// most `MAX_ALTERNATIVE_SCORE`. A move in between disqualifies the puzzle, since a deeper search may go either
/// way.
const WINNING_SCORE: i32 = 85;
const MAX_ALTERNATIVE_SCORE: i32 = 30;
/// An alternative that scores more than this may turn out to win, so it is searched again with more
/// nodes.
const RECHECK_SCORE: i32 = 10;
const RECHECK_FACTOR: u64 = 3;
/// With this few pieces an extra man often only draws, so the winning score is higher.
const ENDING_PIECES: u32 = 8;
const WINNING_ENDING_SCORE: i32 = 150;

const MAX_PLIES: usize = 15;
/// The most free moves of the defender. A line with more is a plan rather than a tactic.
const MAX_FREE_MOVES: usize = 3;

impl Coach<'_> {
    /// The solution, with the best defence, if `start` is a puzzle: the side to move has a choice,
    /// exactly one move wins at each of its choices, and the line ends with the gain on the board.
    ///
    /// The alternatives to the first move are searched with [`Coach::nodes`], and those at later
    /// choices with a quarter of that.
    #[doc(hidden)]
    pub fn puzzle(&mut self, start: &Position) -> Option<Vec<Move>> {
        if start.legal_moves().len() < 2 {
            return None;
        }
        self.engine.clear();
        let (mut game, mut line) = (Game::new(*start), Vec::new());
        while !shows_gain(start, game.position()) {
            if line.len() == MAX_PLIES {
                return None;
            }
            let nodes = if line.is_empty() { self.nodes } else { self.nodes / 4 };
            let mv = match game.position().legal_moves()[..] {
                [only] => only,
                _ if game.position().turn() == start.turn() => {
                    self.unique_winning_move(&game, nodes)?
                }
                _ => self.best(&game, nodes)?.mv,
            };
            game.play(mv).ok()?;
            line.push(mv);
        }
        (is_proved(start, &line) && self.is_won(&game, start.turn())).then_some(line)
    }

    fn unique_winning_move(&mut self, game: &Game, nodes: u64) -> Option<Move> {
        let best =
            self.best(game, nodes / 6).filter(|best| best.score.hundredths() >= WINNING_SCORE)?;
        // The engine prunes sacrifices first, so the other shots get a search of their own.
        let (shots, all) = (shots(game.position())?, game.position().legal_moves());
        let mut best_alternative = |moves: &[Move], nodes| {
            let alternatives: Vec<Move> =
                moves.iter().copied().filter(|&mv| mv != best.mv).collect();
            if alternatives.is_empty() {
                return Some(i32::MIN);
            }
            Some(self.search(game, &alternatives, nodes)?.score.hundredths())
                .filter(|&it| it <= MAX_ALTERNATIVE_SCORE)
        };
        best_alternative(&shots, nodes / 3)?;
        if best_alternative(&all, nodes)? > RECHECK_SCORE {
            best_alternative(&all, nodes.saturating_mul(RECHECK_FACTOR))?;
        }
        Some(best.mv)
    }

    fn is_won(&mut self, end: &Game, solver: Color) -> bool {
        if let Some(outcome) = end.outcome() {
            return outcome.winner() == Some(solver);
        }
        let position = end.position();
        let few = position.occupied().count() <= ENDING_PIECES;
        let min_score =
            Score::from_hundredths(if few { WINNING_ENDING_SCORE } else { WINNING_SCORE });
        self.best(end, self.nodes / 5).is_some_and(|best| {
            min_score <= if position.turn() == solver { best.score } else { -best.score }
        })
    }
}

/// Whether the first move of `line` gains something against every defence, by counting pieces alone.
fn is_proved(start: &Position, line: &[Move]) -> bool {
    let [first, rest @ ..] = line else { return false };
    let free_moves = rest.iter().step_by(2).filter(|mv| !mv.is_capture()).count();
    let proves = |objective| {
        let mut prover = Prover::new(*start, start.turn(), objective);
        let node = prover.after(ProofNode::new(*start, free_moves as u8), *first);
        prover.forces(node, 1) == Some(true)
    };
    free_moves <= MAX_FREE_MOVES && (proves(Objective::Material) || proves(Objective::King))
}

/// Whether the solver, who moves in `start`, has made its gain in `now`. Either it has won the
/// game, or no capture is due and it is ahead by material or a new king that it cannot be forced to
/// give back at once.
fn shows_gain(start: &Position, now: &Position) -> bool {
    let solver = start.turn();
    if now.legal_moves().is_empty() {
        return now.turn() != solver;
    }
    // Require a capture in the line. A bare race to crown is an endgame lesson, not a shot.
    if now.must_capture() || now.occupied().count() == start.occupied().count() {
        return false;
    }
    let kings = |position: &Position, side| position.kings(side).count();
    let new_king = kings(now, solver) > kings(start, solver).max(kings(now, !solver));
    let margin = material_lead(now, solver) - material_lead(start, solver).max(0);
    let mut counterattack = Prover::new(*now, !solver, Objective::Material);
    let node = ProofNode::new(*now, u8::from(now.turn() == solver));
    (margin > 0 || new_king) && counterattack.forces(node, (margin / 2).max(1)) == Some(false)
}

/// How far `side` is ahead, in half men.
#[inline]
pub fn material_lead(position: &Position, side: Color) -> i32 {
    let king = if position.variant().kings_fly() { 6 } else { 3 };
    let worth = |side| 2 * position.men(side).count() + king * position.kings(side).count();
    worth(side) as i32 - worth(!side) as i32
}
