//! Probes the endgame tables during the search.

use naname_rules::Game;
use naname_tables::{
    Tables, Value,
    unstable::{Prober, shortest_draw_limit},
};

use super::node::Node;
use crate::Score;

/// The largest tables are probed only with this much depth left. Their blocks are seldom cached,
/// and decompressing one takes as long as searching some hundreds of nodes.
const DEPTH_FOR_LARGEST: i32 = 6;

#[derive(Clone, Copy)]
pub(super) struct EndgameProbe<'a> {
    tables: Option<Prober<'a>>,
    /// 0 without tables, so that a search without them pays for one comparison only.
    max_pieces: u32,
    /// A win within this many plies is certain, as no draw count that starts later can run out first.
    safe_plies: u8,
}

impl<'a> EndgameProbe<'a> {
    pub(super) fn new(tables: Option<Prober<'a>>, game: &Game) -> Self {
        let max_pieces = tables.map_or(0, |tables| tables.largest().into());
        // If a position has occurred twice, repeating it may draw any line, so no win is certain.
        let may_repeat = tables.is_some() && !game.stood_twice().is_empty();
        let safe_plies =
            if may_repeat { 0 } else { shortest_draw_limit(game.position().variant()) };
        Self { tables, max_pieces, safe_plies }
    }

    /// The score of `node`. It is `None` if the tables lack the position, or if a draw count would run
    /// out before the win, in which case the search may still find a way to restart the count.
    #[inline(always)]
    pub(super) fn score(&self, node: &Node, ply: usize, depth: i32) -> Option<i32> {
        let pieces = node.position.occupied().count();
        let is_largest = || pieces == Tables::most_pieces(node.position.variant()).into();
        if pieces > self.max_pieces || depth < DEPTH_FOR_LARGEST && is_largest() {
            return None;
        }
        self.probe(node, ply as i32, depth == 0)
    }

    #[inline(never)]
    fn probe(&self, node: &Node, ply: i32, at_horizon: bool) -> Option<i32> {
        let value = self.tables?.probe(&node.position)?;
        let Some(plies) = value.plies() else { return Some(0) };
        let delay = if value > Value::Draw { ply } else { -ply };
        if plies <= node.plies_left.min(self.safe_plies).into() {
            Some(Score::proven(value).0 - delay)
        } else if plies <= node.plies_left.into() {
            Some(Score::likely(value).0 - delay)
        } else {
            at_horizon.then(|| node.fade(Score::likely(value).0 - delay) / 2)
        }
    }
}
