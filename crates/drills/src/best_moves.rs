//! Finds the best moves under the draw rules. Proving that a slow win is too slow can take some
//! tenths of a second, so this asks for as few verdicts as it can.

use naname_rules::{Game, Move};
use naname_tables::{Tables, Verdict};

/// The verdict on the legal move `mv`, for the side that makes it.
pub(crate) fn verdict_on(tables: &Tables, game: &Game, mv: Move) -> Option<Verdict> {
    Some(match tables.verdict(&after(game, mv))? {
        Verdict::Win(plies) => Verdict::Loss(plies + 1),
        Verdict::Loss(plies) => Verdict::Win(plies + 1),
        symmetric => symmetric,
    })
}

/// The best verdict on any move, and moves that have it.
pub(crate) fn best_moves(tables: &Tables, game: &Game) -> Option<(Verdict, Vec<Move>)> {
    let verdict = tables.verdict(game)?;
    if verdict.proven() == tables.probe(game.position()) {
        let (_, mut moves) = tied_for_best(&tables.moves(game.position())?)?;
        moves.retain(|&mv| verdict_on(tables, game, mv) == Some(verdict));
        if !moves.is_empty() {
            return Some((verdict, moves));
        }
    }
    tied_for_best(&tables.verdicts(game)?)
}

/// The value of the first move in `ranked`, and all the moves that have that value.
pub(crate) fn tied_for_best<T: Copy + Eq>(ranked: &[(Move, T)]) -> Option<(T, Vec<Move>)> {
    let &(_, best) = ranked.first()?;
    Some((best, ranked.iter().filter(|&&(_, value)| value == best).map(|&(mv, _)| mv).collect()))
}

pub(crate) fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    // This cannot fail, since `mv` comes from the tables, which list only legal moves.
    let _ = next.play_on(mv);
    next
}
