//! Beyond the horizon: plays out captures, so that only calm positions are evaluated.

use naname_rules::{
    MoveList,
    unstable::{Cpu, Rules},
};

use super::{MAX_PAST, MAX_PLY, Searcher, node::Node, tree::Window};
use crate::score::WIN;

/// Once the choices on a line beyond the horizon multiply to this, only the likeliest move is
/// followed. Games stay far below it; a board crowded with kings would take minutes.
const MOST_BRANCHES: u32 = 20_000;

impl Searcher<'_> {
    /// With `threats`, a side that is about to lose a piece must find a move instead of resting on
    /// the evaluation. That is asked once in a line, since threats can go on for ever.
    #[inline(always)]
    pub(super) fn quiesce<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        window: Window,
        ply: usize,
        threats: bool,
    ) -> i32 {
        self.budget.tick();
        let position = &node.position;
        if !R::must_capture(position) {
            if R::is_blocked(position) {
                return ply as i32 - WIN;
            }
            if self.is_drawn(node, ply) {
                return 0;
            }
            if let Some(score) = self.endings.score(node, ply, 0) {
                return score;
            }
            if !(threats && R::must_capture(&position.with_turn_passed())) {
                return self.evaluate::<R>(cpu, node);
            }
        } else if self.is_drawn(node, ply) {
            return 0;
        }
        self.play_out::<R>(cpu, node, window, ply, threats)
    }

    fn play_out<R: Rules>(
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
                    self.memory.history.sort(node, &mut moves);
                }
                let branches = self.branches;
                let tried = if branches < MOST_BRANCHES { moves.len() } else { 1 };
                self.branches = branches.saturating_mul(tried as u32);
                let (principal, mut best) = (window.is_open(), -WIN);
                for &mv in moves.iter().take(tried) {
                    if principal {
                        self.memory.lines[ply + 1].clear();
                    }
                    let (child, threats) = (node.after::<R>(mv), threats && capturing);
                    let score = -self.quiesce::<R>(cpu, &child, -window, ply + 1, threats);
                    if score > best {
                        best = score;
                        window.alpha = window.alpha.max(score);
                        if principal {
                            self.memory.extend_line(ply, mv);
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
            move || node.fade(self.judge.evaluate::<R>(&node.position)),
        )
    }

    /// Notes `node` on the path, and tells whether a count has run out or it has been seen before.
    /// One repetition is enough: what can be repeated once can be repeated again.
    #[inline(always)]
    pub(super) fn is_drawn(&mut self, node: &Node, ply: usize) -> bool {
        let now = MAX_PAST + ply;
        self.memory.keys[now] = node.key;
        let mut back = 4;
        while back <= usize::from(node.reversible) {
            if self.memory.keys[now - back] == node.key {
                return true;
            }
            back += 2;
        }
        node.plies_left == 0
    }
}
