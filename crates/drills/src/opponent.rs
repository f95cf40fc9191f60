//! The computer's side of a drill. It always plays a best move, and among equally good ones it
//! picks the hardest to answer.

use naname_rules::{Game, Move, Position};
use naname_tables::{Tables, Verdict};

use crate::{
    best_moves::{after, tied_for_best},
    candidate::distances,
    risk::{self, Node},
};

/// Scales down the risk of a position that has occurred before, since the defender has already
/// solved it.
const REPETITION_FACTOR: f32 = 0.2;

/// The penalty for offering a piece, so that a sacrifice is played only if it sets a real problem.
const SACRIFICE_PENALTY: f32 = 0.1;

/// The penalty for each step of distance from the defender's pieces. It is so small that it only
/// breaks ties.
const DISTANCE_PENALTY: f32 = 0.001;

/// Picks one of `moves`, which are the best moves and all have `verdict`.
pub(crate) fn choose(
    tables: &Tables,
    game: &Game,
    verdict: Verdict,
    moves: &[Move],
) -> Option<Move> {
    match verdict {
        Verdict::Draw => hardest_to_defend(tables, game, moves),
        _ => {
            moves.iter().copied().min_by_key(|&mv| count_best_answers(tables, game.position(), mv))
        }
    }
}

/// How many answers to `mv` are as good as the best.
fn count_best_answers(tables: &Tables, position: &Position, mv: Move) -> usize {
    let answers = tables.moves(&position.play_unchecked(mv)).unwrap_or_default();
    tied_for_best(&answers).map_or(0, |(_, moves)| moves.len())
}

fn hardest_to_defend(tables: &Tables, game: &Game, moves: &[Move]) -> Option<Move> {
    let games: Vec<Game> = moves.iter().map(|&mv| after(game, mv)).collect();
    let nodes: Vec<Node> =
        games.iter().map(|next| Node::new(*next.position(), next.draw_counts())).collect();
    let score = |(next, risk): (&Game, f32)| {
        let steps: u8 = distances(next.position(), game.position().turn()).sum();
        let adjusted_risk = match next.occurrences() {
            1 => risk,
            2 => risk * REPETITION_FACTOR - 0.5 * REPETITION_FACTOR,
            _ => -1.0,
        };
        let sacrifice_penalty =
            if next.position().must_capture() { SACRIFICE_PENALTY } else { 0.0 };
        adjusted_risk - sacrifice_penalty - DISTANCE_PENALTY * f32::from(steps)
    };
    let scores = games.iter().zip(risk::risks(tables, &nodes)).map(score);
    moves.iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(&mv, _)| mv)
}
