//! Pruning, reductions and extensions: which nodes and moves get less than a full search, and which
//! get more.

use std::ops::ControlFlow::{self, Break, Continue};

use naname_rules::{
    Move,
    unstable::{Cpu, Rules},
};

use super::{
    MAX_PLY, Searcher,
    history::move_id,
    node::Node,
    transposition::{Bound, Entry},
    tuning::{PLY, Tuning},
    window::Window,
};
use crate::score::MAX_EVAL;

/// How the moves of a node are to be searched.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) depth: i32,
    /// The [`move_id`] of the transposition table's move, or 0.
    pub(super) tt_move: u16,
    /// The plies by which that move is extended.
    pub(super) extension: i32,
    /// Late move pruning starts after this many moves.
    pub(super) move_limit: usize,
    /// The static evaluation, if the node needed one.
    pub(super) eval: Option<i32>,
}

impl Searcher<'_> {
    /// Breaks with a score if the node is pruned, and otherwise tells how to search its moves.
    #[inline(always)]
    pub(super) fn prune_or_plan<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        (node, moves): (&Node, &[Move]),
        entry: Option<Entry>,
        window: Window,
        (depth, ply): (i32, usize),
    ) -> ControlFlow<i32, Plan> {
        let tt_move = entry.map_or(0, Entry::move_id);
        let mut plan = Plan { depth, tt_move, extension: 0, move_limit: usize::MAX, eval: None };
        if moves.len() == 1 {
            return Continue(plan);
        }
        // A last piece is usually lost by zugzwang, which the static evaluation does not show.
        let has_one_piece = node.position.pieces(node.position.turn()).count() == 1;
        if !window.is_pv() && window.beta.abs() <= MAX_EVAL && !has_one_piece {
            let is_quiet =
                !moves[0].is_capture() && !R::must_capture(&node.position.with_turn_passed());
            plan.eval = if is_quiet { Some(self.evaluate::<R>(cpu, node)) } else { None };
            let above_beta = plan.eval.map(|eval| eval - window.beta);
            if let Some(above_beta) = above_beta {
                plan.apply_futility(&self.tuning, above_beta)
                    .map_break(|margin| window.beta + margin)?;
            }
            if depth >= 3
                && above_beta.is_none_or(|above| above >= -self.tuning.probcut_eval_margin)
            {
                self.probcut::<R>(cpu, node, window, depth, ply)?;
            }
        }
        if tt_move == 0 {
            plan.depth -= i32::from(plan.depth >= self.tuning.iir_depth);
        } else if let Some(entry) = entry
            && plan.depth >= self.tuning.singular_depth
            && ply < MAX_PLY / 3
            && entry.is(Bound::Lower)
            && entry.depth() >= plan.depth - 3
            && entry.score(ply).abs() < MAX_EVAL
        {
            let singular_beta = entry.score(ply) - self.tuning.singular_margin;
            if self.is_singular::<R>(cpu, (node, moves), plan, singular_beta, ply) {
                plan.extension = 1;
            } else if !window.is_pv() && singular_beta >= window.beta {
                // Multi-cut: two moves seem to fail high, so at least one very likely does.
                return Break(singular_beta);
            }
        }
        Continue(plan)
    }

    /// Breaks if a shallow search puts the node well above the window.
    #[inline(always)]
    fn probcut<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> ControlFlow<i32> {
        let margin = self.tuning.probcut_margin + self.tuning.probcut_per_four_plies * depth / 4;
        let shallow = (depth * self.tuning.probcut_depth_share / 512).clamp(1, depth - 1);
        let raised = Window::null(window.alpha + margin);
        match self.search_interior::<R>(cpu, node, raised, shallow, ply) {
            score if score < raised.beta => Continue(()),
            score if score > MAX_EVAL => Break(score),
            score => Break(score - margin),
        }
    }

    /// Whether every move but the table's stays below `beta` in a search of half the depth.
    #[inline(always)]
    fn is_singular<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        (node, moves): (&Node, &[Move]),
        plan: Plan,
        beta: i32,
        ply: usize,
    ) -> bool {
        let (window, depth) = (-Window::null(beta - 1), (plan.depth - 1) / 2 - 1);
        for &mv in moves {
            if self.budget.is_spent()
                || move_id(mv) != plan.tt_move
                    && -self.search::<R>(cpu, &node.after::<R>(mv), window, depth, ply + 1) >= beta
            {
                return false;
            }
        }
        true
    }
}

impl Plan {
    /// Applies reverse futility pruning, late move pruning and razoring, given how far the static
    /// evaluation is `above_beta`. A pruned node breaks with its score, less beta.
    #[inline(always)]
    fn apply_futility(&mut self, tuning: &Tuning, above_beta: i32) -> ControlFlow<i32> {
        if self.depth <= tuning.futility_depth {
            if above_beta >= tuning.futility_margin + tuning.futility_per_ply * self.depth {
                return Break(above_beta / 2);
            }
            if above_beta < -tuning.late_move_margin * self.depth {
                self.move_limit = (tuning.late_move_count + self.depth).max(1) as usize;
            }
        }
        self.depth -= i32::from(self.depth >= 2 && above_beta < -tuning.razor_margin);
        Continue(())
    }
}

/// The plies by which the search of the move at `index` in the order is reduced. `extra` is
/// what else is known against the move, in [`PLY`]ths.
#[inline(always)]
pub(super) fn late_move_reduction(
    tuning: &Tuning,
    depth: i32,
    index: usize,
    is_pv: bool,
    extra: i32,
) -> i32 {
    /// Natural logarithms, in sixteenths.
    const LOG: [u8; 32] = [
        0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49,
        50, 51, 52, 52, 53, 53, 54, 54, 55,
    ];
    if depth < 2 || index < if is_pv { 3 } else { 1 } {
        return 0;
    }
    let log = |number: usize| i32::from(LOG[number.min(LOG.len() - 1)]);
    let growth = tuning.reduction_scale * log(depth as usize) * log(index + 1) / (16 * 16);
    let reduction = tuning.reduction_base + growth - i32::from(is_pv) * tuning.reduction_pv;
    ((reduction.max(PLY) + extra) / PLY).max(0)
}
