//! Searches puzzles again, with the bare engine and none of the code that found them.

use naname_engine::{Engine, Limits};
use naname_rules::{Game, Move, Position};

use super::{collection::Collection, puzzle::Puzzle};

/// In hundredths of a man. It lies between the miner's two bounds, for a win and for none.
const WINS: i32 = 60;

/// Those of `size` puzzles, drawn with `seed`, that a search of `nodes` faults, and why.
pub fn sample(
    engine: &mut Engine,
    collection: &Collection,
    size: usize,
    seed: u64,
    nodes: u64,
) -> Vec<(Position, String)> {
    let mut puzzles: Vec<&Puzzle> = collection.puzzles().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut puzzles);
    let faulted = |puzzle: &Puzzle| Some((*puzzle.start(), fault(engine, puzzle, nodes)?));
    puzzles.into_iter().take(size).filter_map(faulted).collect()
}

/// The first of the solver's choices at which the solution does not win, or another move does.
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
            let ((own, score), (rival, its)) = (search(&[mv], nodes / 3)?, search(&others, nodes)?);
            if score.hundredths() < WINS || its.hundredths() >= WINS {
                return Some(format!("{}: {own} is {score}, and {rival} is {its}", position.fen()));
            }
        }
        game.play_on(mv).ok()?;
    }
    None
}
