//! Probes the endgame tables during the search. On disk, a win, draw or loss is cheap to look up and
//! a distance is not, so a distance is read only where the window needs it.

use naname_rules::Game;
use naname_tables::{
    Tables, Value,
    unstable::{Prober, Wdl, shortest_draw_limit},
};

use super::{budget::Budget, node::Node, window::Window};
use crate::Score;

/// Without its win/draw/loss file, one of the largest tables is probed only with this much depth
/// left. Its blocks are seldom cached, and decompressing one takes as long as some hundreds of nodes.
const DEPTH_FOR_LARGEST: i32 = 6;
/// This many nodes are searched however little time there is, so that the first depth can finish.
const NODES_BEFORE_POLLS: u64 = 128;
/// No table holds a slower win.
const SLOWEST_WIN: Value = Value::Win(u8::MAX as u16);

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

    /// The score of `node`, which outside `window` is only a bound. It is `None` if the tables lack the
    /// position, or if a draw count would run out before the win, in which case the search may still
    /// find a way to restart the count.
    #[inline(always)]
    pub(super) fn score(
        &self,
        node: &Node,
        window: Window,
        (depth, ply): (i32, usize),
        budget: &mut Budget<'_>,
    ) -> Option<i32> {
        if node.position.occupied().count() > self.max_pieces {
            None
        } else if self.tables?.is_on_disk() {
            self.probe_disk(node, window, (depth, ply as i32), budget)
        } else {
            self.probe_distance(node, ply as i32, depth == 0)
        }
    }

    #[inline(never)]
    fn probe_disk(
        &self,
        node: &Node,
        window: Window,
        (depth, ply): (i32, i32),
        budget: &mut Budget<'_>,
    ) -> Option<i32> {
        let position = &node.position;
        // The least that `probe_distance` gives for a win at the horizon, so it is never a proof. It
        // holds unless this search is deep enough to see a draw count run out.
        let least = node.fade(Score::likely(SLOWEST_WIN).0 - ply) / 2;
        let holds = depth < node.plies_left.into();
        let is_largest =
            || position.occupied().count() == Tables::most_pieces(position.variant()).into();
        match self.tables?.wdl(position) {
            Some(Wdl::Draw) => return Some(0),
            Some(Wdl::Win) if holds && least >= window.beta => return Some(least),
            Some(Wdl::Loss) if holds && -least <= window.alpha => return Some(-least),
            // The search plays the capture, and probes again after it.
            None if position.must_capture() => return None,
            None if depth < DEPTH_FOR_LARGEST && is_largest() => return None,
            _ => {}
        }
        let score = self.probe_distance(node, ply, depth == 0);
        // Many slow probes between two of the usual polls would overrun the clock.
        if budget.nodes() > NODES_BEFORE_POLLS {
            budget.poll();
        }
        score
    }

    #[inline(never)]
    fn probe_distance(&self, node: &Node, ply: i32, at_horizon: bool) -> Option<i32> {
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
