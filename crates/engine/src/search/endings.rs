//! The endgame tables, as the search sees them from afar.

use naname_rules::Game;
use naname_tables::{
    Tables, Value,
    unstable::{Access, shortest_count},
};

use super::node::Node;
use crate::Score;

/// The largest tables are asked only with this much depth to go. Their blocks are seldom at hand,
/// and inflating one takes as long as searching some hundreds of nodes.
const DEPTH_FOR_LARGEST: i32 = 6;

#[derive(Clone, Copy)]
pub(super) struct Endings<'a> {
    tables: Option<Access<'a>>,
    /// 0 without tables, so that one comparison keeps them out of the way.
    most_pieces: u32,
    /// A win within this many plies is over before a count that has yet to start.
    safe_plies: u8,
}

impl<'a> Endings<'a> {
    pub(super) fn new(tables: Option<Access<'a>>, game: &Game) -> Self {
        let most_pieces = tables.map_or(0, |tables| tables.largest().into());
        // A position that has stood twice can cut any line short.
        let may_repeat = tables.is_some() && !game.stood_twice().is_empty();
        let safe_plies = if may_repeat { 0 } else { shortest_count(game.position().variant()) };
        Self { tables, most_pieces, safe_plies }
    }

    /// The score of `node`, unless the tables lack it or the search should see about its count.
    #[inline(always)]
    pub(super) fn score(&self, node: &Node, ply: usize, depth: i32) -> Option<i32> {
        let pieces = node.position.occupied().count();
        let is_largest = || pieces == Tables::most_pieces(node.position.variant()).into();
        if pieces > self.most_pieces || depth < DEPTH_FOR_LARGEST && is_largest() {
            return None;
        }
        self.look_up(node, ply as i32, depth == 0)
    }

    #[inline(never)]
    fn look_up(&self, node: &Node, ply: i32, at_horizon: bool) -> Option<i32> {
        let value = self.tables?.probe(&node.position)?;
        let Some(plies) = value.plies() else { return Some(0) };
        let delay = if value > Value::Draw { ply } else { -ply };
        if plies <= node.plies_left.min(self.safe_plies).into() {
            Some(Score::sure(value).0 - delay)
        } else if plies <= node.plies_left.into() {
            Some(Score::likely(value).0 - delay)
        } else {
            at_horizon.then(|| node.fade(Score::likely(value).0 - delay) / 2)
        }
    }
}
