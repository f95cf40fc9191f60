//! Finds a win in one or two moves by trying every reply, so that no pruning can hide it.

use naname_rules::{
    Game, Move, MoveList, Position,
    unstable::{Rules, with_rules},
};

use super::node::Node;

/// If the move that led to `child` wins in at most two moves, the rest of the winning line:
/// nothing, or a reply and the move that ends the game.
pub(super) fn short_win(game: &Game, child: &Node) -> Option<Vec<Move>> {
    with_rules!(child.position.variant(), R => prove::<R>(game, child))
}

fn prove<R: Rules>(game: &Game, child: &Node) -> Option<Vec<Move>> {
    let mut replies = MoveList::new();
    R::legal_moves(&child.position, &mut replies);
    let mut line = Vec::new();
    for &reply in &replies {
        let after = child.after::<R>(reply);
        let finish = winning_move::<R>(&after.position)?;
        if is_drawn(game, child) || is_drawn(game, &after) {
            return None;
        }
        line = vec![reply, finish];
    }
    Some(line)
}

/// A move after which the other side cannot move.
fn winning_move<R: Rules>(position: &Position) -> Option<Move> {
    let mut moves = MoveList::new();
    R::legal_moves(position, &mut moves);
    moves.into_iter().find(|&mv| {
        let after = R::play_unchecked(position, mv);
        !R::must_capture(&after) && R::is_blocked(&after)
    })
}

fn is_drawn(game: &Game, node: &Node) -> bool {
    node.plies_left == 0 || game.stood_twice().contains(&node.position)
}
