//! Keeps the engine from giving up material only to restart a draw count.
//!
//! Any capture restarts most counts. As one runs out, the search compares a sure draw with what is
//! left after a sacrifice, and the slightest edge there would decide for the sacrifice. So such a
//! move ranks below a draw, unless it is seen to win. Its reported score stays the true one.

use naname_rules::{Move, Position, unstable::with_rules};

use super::node::{NEAR_DRAW, Node};
use crate::{eval::material_lead, score::DECISIVE};

/// Whether a search of `depth` from `root` may see a sacrifice as the way to restart a count.
pub(super) fn count_is_pressing<'a>(
    root: &Node,
    mut children: impl Iterator<Item = &'a Node>,
    depth: u8,
) -> bool {
    let restarts_for_free =
        |child: &Node| child.plies_left >= root.plies_left && !child.position.must_capture();
    !root.position.must_capture()
        && (root.plies_left < NEAR_DRAW
            || root.plies_left < NEAR_DRAW + depth && !children.any(restarts_for_free))
}

/// Whether the move from `root` to `child` lets a piece be taken that the `line` after it never
/// wins back.
pub(super) fn is_sacrifice(root: &Position, child: &Position, line: &[Move]) -> bool {
    let lead = |position: &Position| {
        let lead = with_rules!(root.variant(), R => material_lead::<R>(position));
        if position.turn() == root.turn() { lead } else { -lead }
    };
    let positions = line.iter().scan(*child, |position, &mv| {
        *position = position.play_unchecked(mv);
        Some(*position)
    });
    let best_lead = positions.filter(|position| !position.must_capture()).map(|at| lead(&at)).max();
    child.must_capture() && best_lead.is_some_and(|best| best < lead(root))
}

/// The value by which a sacrifice with this `score` is ranked: just below a draw if it does not
/// win. Better scores still rank higher, for when every move loses a piece.
pub(super) fn discounted(score: i32) -> i32 {
    const BELOW_DRAW: i32 = 16;
    match score {
        _ if score.abs() >= DECISIVE => score,
        ..0 => score - BELOW_DRAW,
        _ => score * BELOW_DRAW / DECISIVE - BELOW_DRAW,
    }
}
