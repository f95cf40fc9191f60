//! The principal variation search. There is no null move, because zugzwang is common in draughts.

use std::ops::ControlFlow::{Break, Continue};

use naname_rules::{
    Move, MoveList,
    unstable::{Cpu, Rules},
};

use super::{
    MAX_PLY, Searcher,
    claims::Claim,
    history::move_id,
    move_picker::{MovePicker, PickedMove},
    node::Node,
    pruning::{Plan, late_move_reduction},
    transposition::{Bound, Entry},
    window::Window,
};
use crate::score::{MAX_EVAL, WIN};

impl Searcher<'_> {
    /// The score of `node` for its side to move. Outside `window` it is only a bound.
    #[inline(always)]
    pub(super) fn search<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> i32 {
        if depth <= 0 || ply >= MAX_PLY {
            self.quiesce::<R>(cpu, node, window, ply, self.handicap.oversight == 0)
        } else {
            self.search_interior::<R>(cpu, node, window, depth, ply)
        }
    }

    /// As [`Self::search`], for a node above the horizon.
    #[inline(never)]
    pub(super) fn search_interior<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> i32 {
        cpu.run(
            #[inline(always)]
            move || {
                self.budget.count_node();
                // A side that cannot move has lost, even if a draw rule also applies.
                if self.is_drawn(node, ply)
                    && (R::must_capture(&node.position) || !R::is_blocked(&node.position))
                {
                    return 0;
                }
                if let Some(score) =
                    self.endgames.score(node, window, (depth, ply), &mut self.budget)
                {
                    return score;
                }
                let entry = self.tt.probe(node.tt_key());
                if !window.is_pv()
                    && let Some(score) = tt_cutoff(entry, window, depth, ply)
                {
                    return score;
                }
                let mut moves = MoveList::new();
                R::legal_moves(&node.position, &mut moves);
                if moves.is_empty() {
                    return ply as i32 - WIN;
                }
                match self.prune_or_plan::<R>(cpu, (node, &moves), entry, window, (depth, ply)) {
                    Continue(plan) => {
                        self.search_moves::<R>(cpu, node, &mut moves, plan, window, ply)
                    }
                    Break(score) => score,
                }
            },
        )
    }

    /// The alpha-beta loop over a node's moves. It stores what it finds.
    #[inline(always)]
    fn search_moves<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: &mut [Move],
        Plan { depth, tt_move, extension, move_limit, eval }: Plan,
        mut window: Window,
        ply: usize,
    ) -> i32 {
        let is_pv = window.is_pv();
        // A forced move costs no depth.
        let child_depth = depth - i32::from(moves.len() > 1);
        let below_window = eval.map_or(0, |eval| (window.beta - eval).clamp(-100, 100));
        let eval_reduction = below_window * self.tuning.reduction_eval / 100;
        let mut picker = MovePicker::new(moves, tt_move);
        let (mut best, mut best_index) = (-WIN, None);
        while let Some(PickedMove { mv, child, rank, mut claim }) =
            picker.next::<R>(node, &mut self.thread.history, self.claims, depth)
        {
            // Late move pruning spares a move that offers a piece, as it may begin a shot.
            if rank >= move_limit && best > -MAX_EVAL && !R::must_capture(&child.position) {
                continue;
            }
            claim.iter().for_each(Claim::take);
            let index = picker.picked().len() - 1;
            let child_depth = if index == 0 { child_depth + extension } else { child_depth };
            let mut reduction = if mv.is_capture() {
                0
            } else {
                late_move_reduction(&self.tuning, depth, rank, is_pv, eval_reduction)
            };
            let mut child_window = if index == 0 { window } else { Window::null(window.alpha) };
            // A move that beats alpha is searched again: at full depth, then with the full window.
            let score = loop {
                if is_pv {
                    self.thread.pv[ply + 1].clear();
                }
                let depth = child_depth - reduction;
                let score = -self.search::<R>(cpu, &child, -child_window, depth, ply + 1);
                // Other threads should help with a re-search, so the claim ends here.
                claim.take().iter().for_each(Claim::release);
                if self.budget.is_spent() {
                    return 0;
                } else if score > window.alpha && reduction > 0 {
                    reduction = 0;
                } else if score > window.alpha && score < window.beta && !child_window.is_pv() {
                    child_window = window;
                } else {
                    break score;
                }
            };
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_index) = (score, Some(index));
                if is_pv {
                    self.thread.update_pv(ply, mv);
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        let (bound, best_id) = match best_index {
            None => (Bound::Upper, 0),
            Some(index) => {
                let (tried, mv) = (&picker.picked()[..index], picker.picked()[index]);
                if !mv.is_capture() {
                    self.thread.history.update(&self.tuning, node, mv, tried, depth);
                }
                (if best >= window.beta { Bound::Lower } else { Bound::Exact }, move_id(mv))
            }
        };
        self.tt.store(node.tt_key(), ply, depth, (best, bound, best_id));
        best
    }
}

/// A score outside `window` that needs no search. It comes from the transposition table, or from
/// mate distance pruning: no win from here can be quicker than one already found.
#[inline(always)]
fn tt_cutoff(entry: Option<Entry>, window: Window, depth: i32, ply: usize) -> Option<i32> {
    let soonest_win = WIN - ply as i32 - 1;
    if soonest_win <= window.alpha {
        return Some(soonest_win);
    }
    let entry = entry?;
    let score = entry.score(ply);
    let (bound, is_forced) = if score >= window.beta {
        (Bound::Lower, score > MAX_EVAL)
    } else {
        (Bound::Upper, score < -MAX_EVAL)
    };
    (entry.is(bound) && (entry.depth() >= depth || is_forced)).then_some(score)
}
