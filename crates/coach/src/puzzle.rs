//! What makes a puzzle sound: one winning move at each choice, and a gain that is proved and lasts.

use naname_engine::Score;
use naname_rules::{Color, Game, Move, Position};

use crate::{
    Coach,
    appraisal::shots,
    proof::{Goal, Prover, Stage},
};

/// In hundredths of a man: a move wins if it scores this much, and does not if it scores no more
/// than `LEVEL`. A move between the two spoils the puzzle, since a deeper search may go either way.
const WINS: i32 = 85;
const LEVEL: i32 = 30;
/// Another move that scores more than this may grow into a win, so it gets a longer search.
const PROMISING: i32 = 10;
const SECOND_LOOK: u64 = 3;
/// With so few pieces left a man more often only draws, so the lead must be this large.
const ENDING_PIECES: u32 = 8;
const WINS_AN_ENDING: i32 = 150;

const MAX_PLIES: usize = 15;
/// How often the defender may move as it likes. With more, it is a plan rather than a tactic.
const MAX_FREE_MOVES: usize = 3;

impl Coach<'_> {
    /// The solution, with the best defence, if `start` is a puzzle: the side to move has a choice,
    /// exactly one move wins at each of its choices, and the line ends with the gain on the board.
    ///
    /// The other first moves are searched for [`Coach::nodes`], and those of later choices for a
    /// quarter of that.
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
                _ if game.position().turn() == start.turn() => self.only_win(&game, nodes)?,
                _ => self.best(&game, nodes)?.mv,
            };
            game.play(mv).ok()?;
            line.push(mv);
        }
        (is_proved(start, &line) && self.is_won(&game, start.turn())).then_some(line)
    }

    fn only_win(&mut self, game: &Game, nodes: u64) -> Option<Move> {
        let best = self.best(game, nodes / 6).filter(|best| best.score.hundredths() >= WINS)?;
        // The engine prunes sacrifices first, so the other shots get a search of their own.
        let (shots, all) = (shots(game.position())?, game.position().legal_moves());
        let mut best_rival = |moves: &[Move], nodes| {
            let rivals: Vec<Move> = moves.iter().copied().filter(|&mv| mv != best.mv).collect();
            if rivals.is_empty() {
                return Some(i32::MIN);
            }
            Some(self.search(game, &rivals, nodes)?.score.hundredths()).filter(|&it| it <= LEVEL)
        };
        best_rival(&shots, nodes / 3)?;
        if best_rival(&all, nodes)? > PROMISING {
            best_rival(&all, nodes.saturating_mul(SECOND_LOOK))?;
        }
        Some(best.mv)
    }

    fn is_won(&mut self, end: &Game, solver: Color) -> bool {
        if let Some(outcome) = end.outcome() {
            return outcome.winner() == Some(solver);
        }
        let position = end.position();
        let few = position.occupied().count() <= ENDING_PIECES;
        let least = Score::from_hundredths(if few { WINS_AN_ENDING } else { WINS });
        self.best(end, self.nodes / 5).is_some_and(|best| {
            least <= if position.turn() == solver { best.score } else { -best.score }
        })
    }
}

/// Whether the first move of `line` gains something against every defence, by counting pieces alone.
fn is_proved(start: &Position, line: &[Move]) -> bool {
    let [first, rest @ ..] = line else { return false };
    let free_moves = rest.iter().step_by(2).filter(|mv| !mv.is_capture()).count();
    let proves = |goal| {
        let mut prover = Prover::new(*start, start.turn(), goal);
        let stage = prover.after(Stage::new(*start, free_moves as u8), *first);
        prover.forces(stage, 1) == Some(true)
    };
    free_moves <= MAX_FREE_MOVES && (proves(Goal::Material) || proves(Goal::King))
}

/// Whether the side that moves in `start` has won the game by `now`, or stands there, with no
/// capture due, ahead by material or by a new king that it cannot be made to give back at once.
fn shows_gain(start: &Position, now: &Position) -> bool {
    let solver = start.turn();
    if now.legal_moves().is_empty() {
        return now.turn() != solver;
    }
    // A race to the far row with no capture in it is a lesson in endings, not a shot.
    if now.must_capture() || now.occupied().count() == start.occupied().count() {
        return false;
    }
    let kings = |position: &Position, side| position.kings(side).count();
    let new_king = kings(now, solver) > kings(start, solver).max(kings(now, !solver));
    let margin = lead(now, solver) - lead(start, solver).max(0);
    let mut riposte = Prover::new(*now, !solver, Goal::Material);
    let stage = Stage::new(*now, u8::from(now.turn() == solver));
    (margin > 0 || new_king) && riposte.forces(stage, (margin / 2).max(1)) == Some(false)
}

/// How far `side` is ahead, in half men.
#[inline]
pub fn lead(position: &Position, side: Color) -> i32 {
    let king = if position.variant().kings_fly() { 6 } else { 3 };
    let worth = |side| 2 * position.men(side).count() + king * position.kings(side).count();
    worth(side) as i32 - worth(!side) as i32
}
