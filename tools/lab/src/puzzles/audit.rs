//! Checks puzzles with a plain engine search, independently of the code that found them.

use naname_engine::{Engine, Limits};
use naname_rules::{Game, Move, Position};

use super::{collection::Collection, puzzle::Puzzle};

/// In hundredths of a man. It lies between the miner's threshold for a winning move and its ceiling
/// for the others.
const WINNING_SCORE: i32 = 60;

/// Checks a sample of `size` puzzles, chosen by `seed`, with searches of `nodes`. Returns the
/// unsound ones, each with the reason.
pub fn sample(
    engine: &mut Engine,
    collection: &Collection,
    size: usize,
    seed: u64,
    nodes: u64,
) -> Vec<(Position, String)> {
    let mut puzzles: Vec<&Puzzle> = collection.puzzles().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut puzzles);
    let unsound = |puzzle: &Puzzle| Some((*puzzle.start(), fault(engine, puzzle, nodes)?));
    puzzles.into_iter().take(size).filter_map(unsound).collect()
}

/// Describes the first of the solver's choices at which the solution does not win, or another move
/// does too.
pub fn fault(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> Option<String> {
    let mut game = Game::new(*puzzle.start());
    engine.clear();
    for &mv in puzzle.line() {
        let position = *game.position();
        let mut others = position.legal_moves().to_vec();
        others.retain(|&other| other != mv);
        if position.turn() == puzzle.start().turn() && !others.is_empty() {
            let nodes = if game.ply() == 0 { nodes } else { nodes / 3 };
            let mut search = |moves: &[Move], nodes| {
                let found = engine.search(&game, &Limits::new().nodes(nodes).only(moves))?;
                Some((position.move_text(found.best_move()), found.score()))
            };
            let ((own, score), (alternative, alternative_score)) =
                (search(&[mv], nodes / 3)?, search(&others, nodes)?);
            if score.hundredths() < WINNING_SCORE || alternative_score.hundredths() >= WINNING_SCORE
            {
                return Some(format!(
                    "{}: {own} is {score}, and {alternative} is {alternative_score}",
                    position.fen()
                ));
            }
        }
        game.play_on(mv).ok()?;
    }
    None
}
