//! Finds a win in one or two moves by trying every reply, so that no pruning can hide it.

use naname_rules::{Game, Move, Position, unstable::with_rules};

use super::node::Node;

/// If the move that led to `child` wins in at most two moves, the rest of the winning line:
/// nothing, or a reply and the move that ends the game.
pub(super) fn short_win(game: &Game, child: &Node) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    for reply in child.position.legal_moves() {
        let after = with_rules!(child.position.variant(), R => child.after::<R>(reply));
        let finish = winning_move(&after.position)?;
        if is_drawn(game, child) || is_drawn(game, &after) {
            return None;
        }
        line = vec![reply, finish];
    }
    Some(line)
}

/// A move after which the other side cannot move.
fn winning_move(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| !position.play_unchecked(mv).has_move())
}

fn is_drawn(game: &Game, node: &Node) -> bool {
    node.plies_left == 0 || game.stood_twice().contains(&node.position)
}
