//! The principal variation search. There is no null move, as zugzwang is the rule in draughts.

use std::ops::{
    ControlFlow::{Break, Continue},
    Neg,
};

use naname_rules::{
    Move, MoveList,
    unstable::{Cpu, Rules},
};

use super::{
    MAX_PLY, Searcher,
    claims::Claim,
    node::Node,
    ordering::tag,
    selection::{Plan, reduction},
    table::{Bound, Entry},
};
use crate::score::{MAX_EVAL, WIN};

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether an exact score, and so a line, is wanted.
    #[inline(always)]
    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Neg for Window {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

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
            self.branch::<R>(cpu, node, window, depth, ply)
        }
    }

    pub(super) fn branch<R: Rules>(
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
                self.budget.tick();
                // A loss comes before a draw.
                if self.is_drawn(node, ply)
                    && (R::must_capture(&node.position) || !R::is_blocked(&node.position))
                {
                    return 0;
                }
                if let Some(score) = self.endings.score(node, ply, depth) {
                    return score;
                }
                let entry = self.table.probe(node.table_key());
                if !window.is_open()
                    && let Some(score) = settled(entry, window, depth, ply)
                {
                    return score;
                }
                let mut moves = MoveList::new();
                R::legal_moves(&node.position, &mut moves);
                if moves.is_empty() {
                    return ply as i32 - WIN;
                }
                match self.plan::<R>(cpu, (node, &moves), entry, window, (depth, ply)) {
                    Continue(plan) => self.try_moves::<R>(cpu, node, &mut moves, plan, window, ply),
                    Break(score) => score,
                }
            },
        )
    }

    #[inline(always)]
    fn try_moves<R: Rules>(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: &mut [Move],
        Plan { depth, hinted, extension, breadth }: Plan,
        mut window: Window,
        ply: usize,
    ) -> i32 {
        let principal = window.is_open();
        // A forced move costs no depth.
        let next = depth - i32::from(moves.len() > 1);
        // The table's move often settles the node, so the rest are sorted only once it has not.
        let hint = moves.iter().position(|&mv| tag(mv) == hinted);
        moves.swap(0, hint.unwrap_or(0));
        let (mut best, mut best_index) = (-WIN, None);
        // Moves that another thread is searching wait at the end, from `waiting` on.
        let (mut waiting, mut waiting_rank) = (moves.len(), usize::MAX);
        for index in 0..moves.len() {
            if index == usize::from(hint.is_some()) && index + 1 < moves.len() {
                self.memory.history.sort(node, &mut moves[index..]);
            }
            let mut child = node.after::<R>(moves[index]);
            let mut claim = self.claims.on(child.key, depth).filter(|_| index > 0);
            while index < waiting && claim.as_ref().is_some_and(Claim::is_taken) {
                moves[index..].rotate_left(1);
                (waiting, waiting_rank) = (waiting - 1, waiting_rank.min(index));
                child = node.after::<R>(moves[index]);
                claim = self.claims.on(child.key, depth);
            }
            let mv = moves[index];
            let rank = if index < waiting { index + moves.len() - waiting } else { waiting_rank };
            if rank >= breadth && best > -MAX_EVAL && !R::must_capture(&child.position) {
                continue;
            }
            claim.iter().for_each(Claim::take);
            let next = if index == 0 { next + extension } else { next };
            let mut cut = if mv.is_capture() { 0 } else { reduction(depth, rank, principal) };
            let mut asked = if index == 0 { window } else { Window::above(window.alpha) };
            // A move that does well is searched again: at full depth, then for its exact score.
            let score = loop {
                if principal {
                    self.memory.lines[ply + 1].clear();
                }
                let score = -self.search::<R>(cpu, &child, -asked, next - cut, ply + 1);
                // A move that is searched again deserves every thread.
                claim.take().iter().for_each(Claim::release);
                if self.budget.is_spent() {
                    return 0;
                } else if score > window.alpha && cut > 0 {
                    cut = 0;
                } else if score > window.alpha && score < window.beta && !asked.is_open() {
                    asked = window;
                } else {
                    break score;
                }
            };
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_index) = (score, Some(index));
                if principal {
                    self.memory.extend_line(ply, mv);
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        let found = match best_index {
            None => (best, Bound::AtMost, 0),
            Some(index) => {
                let mv = moves[index];
                if !mv.is_capture() {
                    self.memory.history.reward(node, mv, &moves[..index], depth);
                }
                (best, if best >= window.beta { Bound::AtLeast } else { Bound::Exact }, tag(mv))
            }
        };
        self.table.store(node.table_key(), ply, depth, found);
        best
    }
}

/// A score outside `window` that is known with no search: from the table, or because a nearer
/// win has been found already.
#[inline(always)]
fn settled(entry: Option<Entry>, window: Window, depth: i32, ply: usize) -> Option<i32> {
    let soonest_win = WIN - ply as i32 - 1;
    if soonest_win <= window.alpha {
        return Some(soonest_win);
    }
    let entry = entry?;
    let score = entry.score(ply);
    let (bound, proven) = if score >= window.beta {
        (Bound::AtLeast, score > MAX_EVAL)
    } else {
        (Bound::AtMost, score < -MAX_EVAL)
    };
    (entry.is(bound) && (entry.depth() >= depth || proven)).then_some(score)
}
