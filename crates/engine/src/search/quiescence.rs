//! The quiescence search: plays out captures at the horizon, so that only quiet positions are
//! evaluated.

use naname_rules::{
    MoveList,
    unstable::{Cpu, Rules},
};

use super::{MAX_PAST, MAX_PLY, Searcher, node::Node, window::Window};
use crate::score::WIN;

/// Once the numbers of moves along a line multiply to this, only the first move of each node is
/// searched. Real games stay far below it, but a board full of kings would otherwise take minutes.
const MAX_BRANCHES: u32 = 20_000;

impl Searcher<'_> {
    /// With `threats`, a side that is about to lose a piece must search its moves instead of
    /// standing pat, unless its evaluation is far outside the window. That happens only once in a
    /// line, since threats can go on for ever.
    // Browsers allocate registers badly in a large function, so there it is better not inlined.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn quiesce<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        window: Window,
        ply: usize,
        threats: bool,
    ) -> i32 {
        self.budget.count_node();
        let position = &node.position;
        if !R::must_capture(position) {
            if R::is_blocked(position) {
                return ply as i32 - WIN;
            }
            if self.is_drawn(node, ply) {
                return 0;
            }
            if let Some(score) = self.endgames.score(node, window, (0, ply), &mut self.budget) {
                return score;
            }
            let eval = self.evaluate::<R>(cpu, node);
            if eval - self.tuning.threat_stand_pat >= window.beta
                || eval + self.tuning.threat_delta <= window.alpha
                || !(threats && R::must_capture(&position.with_turn_passed()))
            {
                return eval;
            }
        } else if self.is_drawn(node, ply) {
            return 0;
        }
        self.quiesce_moves::<R>(cpu, node, window, ply, threats)
    }

    #[inline(never)]
    fn quiesce_moves<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        mut window: Window,
        ply: usize,
        threats: bool,
    ) -> i32 {
        cpu.run(
            #[inline(always)]
            move || {
                let mut moves = MoveList::new();
                R::legal_moves(&node.position, &mut moves);
                let capturing = moves.first().is_some_and(|mv| mv.is_capture());
                if ply >= MAX_PLY || capturing && self.handicap.overlooks(node, &moves) {
                    return self.evaluate::<R>(cpu, node);
                }
                if moves.len() > 1 {
                    self.thread.history.sort(node, &mut moves);
                }
                let branches = self.branches;
                let tried = if branches < MAX_BRANCHES { moves.len() } else { 1 };
                self.branches = branches.saturating_mul(tried as u32);
                let (is_pv, mut best) = (window.is_pv(), -WIN);
                for &mv in moves.iter().take(tried) {
                    if is_pv {
                        self.thread.pv[ply + 1].clear();
                    }
                    let (child, threats) = (node.after::<R>(mv), threats && capturing);
                    let score = -self.quiesce::<R>(cpu, &child, -window, ply + 1, threats);
                    if score > best {
                        best = score;
                        window.alpha = window.alpha.max(score);
                        if is_pv {
                            self.thread.update_pv(ply, mv);
                        }
                    }
                    if best >= window.beta || self.budget.is_spent() {
                        break;
                    }
                }
                self.branches = branches;
                best
            },
        )
    }

    #[inline(never)]
    pub(super) fn evaluate<R: Rules>(&mut self, cpu: impl Cpu, node: &Node) -> i32 {
        cpu.run(
            #[inline(always)]
            move || {
                node.fade(self.evaluator.evaluate::<R>(
                    &node.position,
                    node.key,
                    &mut self.thread.eval_cache,
                ))
            },
        )
    }

    /// Records `node` on the path, and returns whether it is a repetition or a count has run out.
    /// One repetition is enough: what can be repeated once can be repeated again.
    #[inline(always)]
    pub(super) fn is_drawn(&mut self, node: &Node, ply: usize) -> bool {
        let now = MAX_PAST + ply;
        self.thread.keys[now] = node.key;
        let mut back = 4;
        while back <= usize::from(node.reversible) {
            if self.thread.keys[now - back] == node.key {
                return true;
            }
            back += 2;
        }
        node.plies_left == 0
    }
}
