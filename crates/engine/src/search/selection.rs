//! Which nodes and moves get less than a full search, and which get more. Margins are in
//! hundredths of a man, and were chosen by matches.

use std::ops::ControlFlow::{self, Break, Continue};

use naname_rules::{
    Move,
    unstable::{Cpu, Rules},
};

use super::{
    MAX_PLY, Searcher,
    node::Node,
    ordering::tag,
    table::{Bound, Entry},
    tree::Window,
};
use crate::score::MAX_EVAL;

/// Up to this depth, the evaluation alone may decide a calm node.
const GLANCE_DEPTH: i32 = 3;
/// An evaluation this far below the window costs its node a ply.
const FAR_BELOW: i32 = 80;
/// A shallow search is worth trying unless the evaluation is this far below the window.
const WITHIN_REACH: i32 = 28;
/// From this depth, a node that the table has no move for costs a ply.
const UNHINTED_DEPTH: i32 = 4;
/// From this depth, a move that leads all others by the margin gains a ply.
const SINGULAR_DEPTH: i32 = 5;
const SINGULAR_MARGIN: i32 = 16;

/// How the moves of a node are to be searched.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) depth: i32,
    /// The [`tag`] of the table's move, or 0.
    pub(super) hinted: u16,
    /// The plies that the table's move gains.
    pub(super) extension: i32,
    /// After this many moves, only those that offer a piece are tried: they may begin a shot.
    pub(super) breadth: usize,
}

impl Searcher<'_> {
    /// Breaks with a score if the node needs no full search.
    #[inline(always)]
    pub(super) fn plan<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        (node, moves): (&Node, &[Move]),
        entry: Option<Entry>,
        window: Window,
        (depth, ply): (i32, usize),
    ) -> ControlFlow<i32, Plan> {
        let hinted = entry.map_or(0, Entry::tag);
        let mut plan = Plan { depth, hinted, extension: 0, breadth: usize::MAX };
        if moves.len() == 1 {
            return Continue(plan);
        }
        // A last piece is usually lost by having to move, which no evaluation shows.
        let fears_zugzwang = node.position.pieces(node.position.turn()).count() == 1;
        if !window.is_open() && window.beta.abs() <= MAX_EVAL && !fears_zugzwang {
            let calm =
                !moves[0].is_capture() && !R::must_capture(&node.position.with_turn_passed());
            let lead = if calm { Some(self.evaluate::<R>(cpu, node) - window.beta) } else { None };
            if let Some(lead) = lead {
                plan.narrow(lead).map_break(|lead| window.beta + lead)?;
            }
            if depth >= 3 && lead.is_none_or(|lead| lead >= -WITHIN_REACH) {
                self.probe_above::<R>(cpu, node, window, depth, ply)?;
            }
        }
        if hinted == 0 {
            plan.depth -= i32::from(plan.depth >= UNHINTED_DEPTH);
        } else if let Some(entry) = entry
            && plan.depth >= SINGULAR_DEPTH
            && ply < MAX_PLY / 3
            && entry.is(Bound::AtLeast)
            && entry.depth() >= plan.depth - 3
            && entry.score(ply).abs() < MAX_EVAL
        {
            let bar = entry.score(ply) - SINGULAR_MARGIN;
            if !self.has_rival::<R>(cpu, (node, moves), plan, bar, ply) {
                plan.extension = 1;
            } else if !window.is_open() && bar >= window.beta {
                // Two moves seem good enough, so one of them surely is.
                return Break(bar);
            }
        }
        Continue(plan)
    }

    /// Breaks if a shallow search puts the node well above the window (ProbCut).
    #[inline(always)]
    fn probe_above<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> ControlFlow<i32> {
        let margin = 10 + 6 * depth;
        let raised = Window::above(window.alpha + margin);
        match self.branch::<R>(cpu, node, raised, depth * 2 / 5, ply) {
            score if score < raised.beta => Continue(()),
            score if score > MAX_EVAL => Break(score),
            score => Break(score - margin),
        }
    }

    /// Whether, at half the depth, a move other than the table's reaches `bar`.
    #[inline(always)]
    fn has_rival<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        (node, moves): (&Node, &[Move]),
        plan: Plan,
        bar: i32,
        ply: usize,
    ) -> bool {
        let (window, depth) = (-Window::above(bar - 1), (plan.depth - 1) / 2 - 1);
        for &mv in moves {
            if tag(mv) != plan.hinted
                && -self.search::<R>(cpu, &node.after::<R>(mv), window, depth, ply + 1) >= bar
            {
                return true;
            }
        }
        false
    }
}

impl Plan {
    /// Adapts to an evaluation that is `lead` above the window. Breaks with a lead to report.
    #[inline(always)]
    fn narrow(&mut self, lead: i32) -> ControlFlow<i32> {
        if self.depth <= GLANCE_DEPTH {
            if lead >= 12 + 16 * self.depth {
                return Break(lead / 2);
            }
            if lead < -10 * self.depth {
                self.breadth = 1 + self.depth as usize;
            }
        }
        self.depth -= i32::from(self.depth >= 2 && lead < -FAR_BELOW);
        Continue(())
    }
}

/// The plies by which the search of a late move is cut short.
#[inline(always)]
pub(super) fn reduction(depth: i32, index: usize, principal: bool) -> i32 {
    /// Natural logarithms, in sixteenths.
    const LOG: [u8; 32] = [
        0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49,
        50, 51, 52, 52, 53, 53, 54, 54, 55,
    ];
    if depth < 2 || index < if principal { 3 } else { 1 } {
        return 0;
    }
    let log = |number: usize| i32::from(LOG[number.min(LOG.len() - 1)]);
    // About 0.6 + 0.55 ln(depth) ln(moves).
    ((280 + log(depth as usize) * log(index + 1)) / 465 - i32::from(principal)).max(1)
}
