//! The root of the search: iterative deepening, aspiration windows, and the ranking of first moves.

use std::cmp::Reverse;

use naname_rules::{
    Move,
    unstable::{insertion_sort, with_cpu, with_rules},
};

use super::{
    Budget, EndgameProbe, MAX_PAST, MAX_PLY, Node, Searcher, Shared, Task, ThreadData,
    pruning::late_move_reduction,
    sacrifice::{count_is_pressing, discounted, is_sacrifice},
    short_win::ShortWins,
    window::Window,
};
use crate::{
    Analysis, Limits, Line, Score,
    eval::Evaluator,
    score::{MAX_EVAL, WIN},
};

/// A first move, with its latest score and line.
struct RootMove {
    mv: Move,
    child: Node,
    /// A level's random bonus. Moves are ranked by their noisy scores, and report their true ones.
    noise: i32,
    score: i32,
    /// The principal variation after the move.
    pv: Vec<Move>,
    /// Whether it wins in a few moves, so that its score and line need no search.
    is_short_win: bool,
}

impl RootMove {
    /// A forced result gets no noise, which could delay a win or hasten a loss.
    fn add_noise(&self, score: i32) -> i32 {
        if score.abs() > MAX_EVAL { score } else { score + self.noise }
    }

    fn remove_noise(&self, noisy: i32) -> i32 {
        if noisy.abs() > MAX_EVAL { noisy } else { noisy - self.noise }
    }

    fn noisy_score(&self) -> i32 {
        self.add_noise(self.score)
    }
}

pub(super) struct Root<'a> {
    searcher: Searcher<'a>,
    limits: &'a Limits,
    node: Node,
    /// Best first, and never empty.
    moves: Vec<RootMove>,
    /// How many of them need an exact score.
    multi_pv: usize,
    /// The last depth that was completed.
    depth: u8,
}

impl<'a> Root<'a> {
    /// `None` if there is no move to consider.
    pub(super) fn new(
        task: Task<'a>,
        thread: &'a mut ThreadData,
        shared: &'a Shared,
    ) -> Option<Self> {
        let Task { game, limits, handicap, tt, evaluation, weights, tables, tuning } = task;
        let node = Node::root(game, &mut thread.keys[..MAX_PAST]);
        thread.keys[MAX_PAST] = node.key;
        let mut searcher = Searcher {
            tt,
            claims: &shared.claims,
            endgames: EndgameProbe::new(tables, game),
            evaluator: Evaluator::new(evaluation, weights),
            handicap,
            tuning,
            thread,
            budget: Budget::new(limits, shared),
            branches: 1,
        };
        let mut legal = node.position.legal_moves();
        searcher.thread.history.sort(&node, &mut legal);
        let wanted = legal.iter().filter(|mv| limits.only.is_empty() || limits.only.contains(mv));
        let mut short_wins = ShortWins::new(game);
        let root_move = |&mv| {
            let (child, score) = with_rules!(node.position.variant(), R => {
                let child = node.after::<R>(mv);
                (child, with_cpu!(cpu => -searcher.evaluate::<R>(cpu, &child)))
            });
            let win = short_wins.line_after(&child, handicap.short_win_moves);
            let is_short_win = win.is_some();
            let (score, pv) = match win {
                Some(pv) => (WIN - 1 - pv.len() as i32, pv),
                None => (score, Vec::with_capacity(MAX_PLY)),
            };
            RootMove { mv, child, noise: handicap.noise_for(&child), score, pv, is_short_win }
        };
        let mut moves: Vec<RootMove> = wanted.map(root_move).collect();
        // A short win is played even if the time runs out before the first depth is completed.
        insertion_sort(&mut moves, |root_move| {
            Reverse(root_move.is_short_win.then_some(root_move.score))
        });
        let multi_pv = limits.lines.min(moves.len());
        (multi_pv > 0).then_some(Self { searcher, limits, node, moves, multi_pv, depth: 0 })
    }

    /// Searches one depth after another until a limit is met.
    pub(super) fn iterative_deepening(&mut self, mut progress: Option<&mut dyn FnMut(&Analysis)>) {
        // How many depths in a row have kept the best move, with no drop in its score.
        let mut stability = 0;
        while self.depth < self.limits.depth {
            let (mv, score) = (self.moves[0].mv, self.moves[0].score);
            if !self.search_next_depth() {
                break;
            }
            if let Some(progress) = &mut progress {
                progress(&self.analysis());
            }
            let best = &self.moves[0];
            stability = if best.mv == mv && best.score > score - 15 { stability + 1 } else { 0 };
            self.searcher.budget.apply_node_limit();
            if self.searcher.budget.is_spent()
                || self.is_solved()
                || self.is_soft_limit_met(stability)
            {
                break;
            }
        }
    }

    /// Fills the transposition table for the main thread, until that thread stops.
    pub(super) fn run_as_helper(mut self) {
        while self.depth < self.limits.depth && self.search_next_depth() {}
        // Adds this thread's last nodes to the shared count.
        self.searcher.budget.poll();
    }

    pub(super) fn analysis(&self) -> Analysis {
        let line = |root_move: &RootMove| Line {
            score: Score(root_move.score),
            proven: None,
            moves: [&[root_move.mv], &root_move.pv[..]].concat(),
        };
        Analysis {
            lines: self.moves[..self.multi_pv].iter().map(line).collect(),
            depth: self.depth,
            nodes: self.searcher.budget.nodes(),
            elapsed: self.searcher.budget.elapsed(),
        }
    }

    /// Whether every line ends in a forced result, well within the depth searched.
    fn is_solved(&self) -> bool {
        let within = |root_move: &RootMove| WIN - root_move.score.abs() + 6 <= self.depth.into();
        self.moves[..self.multi_pv].iter().all(within)
    }

    /// On a clock, whether to stop rather than start another depth. A stable best move stops sooner.
    fn is_soft_limit_met(&self, stability: u32) -> bool {
        self.limits.soft_time.is_some_and(|soft_time| {
            let tenths = 12 - 2 * stability.min(4);
            self.moves.len() == 1 || self.searcher.budget.elapsed() / tenths >= soft_time / 10
        })
    }

    /// Whether sacrifices rank below a draw. Several lines are always ranked by their scores.
    fn avoids_sacrifices(&self) -> bool {
        let children = self.moves.iter().map(|root_move| &root_move.child);
        self.multi_pv == 1 && count_is_pressing(&self.node, children, self.depth)
    }

    /// Returns whether the depth was completed.
    fn search_next_depth(&mut self) -> bool {
        let completed = (0..self.multi_pv).all(|rank| self.aspiration_search(rank));
        // A later line can turn out better than an earlier one.
        insertion_sort(&mut self.moves[..self.multi_pv], |root_move| {
            Reverse(root_move.noisy_score())
        });
        self.depth += u8::from(completed);
        completed
    }

    /// Finds the best of the moves from `rank` on, with its exact score, and puts it at that rank.
    /// Returns `false` if the budget ran out.
    fn aspiration_search(&mut self, rank: usize) -> bool {
        let expected = self.moves[rank].noisy_score();
        // A sacrifice is recognised by its line, which is complete only within the window.
        let full_window = self.depth < 4 || expected.abs() > MAX_EVAL || self.avoids_sacrifices();
        let mut delta = if full_window { 2 * WIN } else { self.searcher.tuning.aspiration.max(1) };
        let mut window = Window { alpha: expected - delta, beta: expected + delta };
        loop {
            window = Window { alpha: window.alpha.max(-WIN), beta: window.beta.min(WIN) };
            let Some(best) = self.search_moves(rank, window) else { return false };
            delta = if best.abs() > MAX_EVAL { 2 * WIN } else { (2 * delta).min(2 * WIN) };
            if best <= window.alpha {
                window.alpha = best - delta;
            } else if best >= window.beta {
                window.beta = best + delta;
            } else {
                return true;
            }
        }
    }

    /// The best noisy score of the moves from `rank` on, or `None` if the budget ran out. A move is
    /// promoted as soon as it proves better, so the work of an unfinished depth is not lost.
    fn search_moves(&mut self, rank: usize, mut window: Window) -> Option<i32> {
        let (depth, mut best) = (i32::from(self.depth), -WIN);
        let avoids_sacrifices = self.avoids_sacrifices();
        for index in rank..self.moves.len() {
            let is_capture = self.moves[index].mv.is_capture();
            let reduction = if is_capture {
                0
            } else {
                late_move_reduction(&self.searcher.tuning, depth + 1, index - rank, true, 0)
            };
            let (alpha, null_window) = (window.alpha, Window::null(window.alpha));
            let mut noisy = WIN;
            if reduction > 0 {
                noisy = self.search_move(index, null_window, depth - reduction)?;
            }
            if index > rank && noisy > alpha {
                noisy = self.search_move(index, null_window, depth)?;
            }
            if noisy > alpha {
                noisy = self.search_move(index, window, depth)?;
            }
            let (root_move, pv) = (&mut self.moves[index], &self.searcher.thread.pv[1]);
            let score = root_move.remove_noise(noisy);
            if avoids_sacrifices
                && noisy > alpha
                && is_sacrifice(&self.node.position, &root_move.child.position, pv)
            {
                noisy = discounted(score);
            }
            best = best.max(noisy);
            if noisy > alpha {
                window.alpha = noisy;
                root_move.score = score;
                root_move.pv.clone_from(pv);
                self.moves[rank..=index].rotate_right(1);
                if noisy >= window.beta {
                    break;
                }
            }
        }
        Some(best)
    }

    /// The noisy score of one move, or `None` if the budget ran out. The window is noisy too.
    fn search_move(&mut self, index: usize, window: Window, depth: i32) -> Option<i32> {
        let (root_move, searcher) = (&self.moves[index], &mut self.searcher);
        if root_move.is_short_win {
            searcher.thread.pv[1].clone_from(&root_move.pv);
            return Some(root_move.score);
        }
        let alpha = root_move.remove_noise(window.alpha);
        let window = -Window { alpha, beta: root_move.remove_noise(window.beta).max(alpha + 1) };
        searcher.thread.pv[1].clear();
        let child = &root_move.child;
        let score = with_rules!(child.position.variant(), R => {
            with_cpu!(cpu => -searcher.search::<R>(cpu, child, window, depth, 1))
        });
        (!searcher.budget.is_spent()).then(|| root_move.add_noise(score))
    }
}
