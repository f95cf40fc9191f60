//! The top of the tree: deepens step by step, and keeps the best lines.

use std::cmp::Reverse;

use naname_rules::{
    Move,
    unstable::{with_cpu, with_rules},
};

use super::{
    Budget, Endings, MAX_PAST, MAX_PLY, Memory, Node, Searcher, Shared, Task,
    sacrifice::{count_is_pressing, discounted, is_sacrifice},
    selection::reduction,
    short_win::short_win,
    tree::Window,
};
use crate::{
    Analysis, Limits, Line, Score,
    eval::Judge,
    score::{MAX_EVAL, WIN},
};

/// How far from the last depth's score the next is first looked for.
const ASPIRATION: i32 = 16;

/// A first move, and the latest that is known of it.
struct Candidate {
    mv: Move,
    child: Node,
    whim: i32,
    score: i32,
    sequel: Vec<Move>,
    /// Whether it wins in at most two moves, so that its score and line need no search.
    proven: bool,
}

impl Candidate {
    /// What candidates are ranked by. No whim delays a win or hastens a loss.
    fn appeal(&self, score: i32) -> i32 {
        if score.abs() > MAX_EVAL { score } else { score + self.whim }
    }

    /// The score at which the candidate has this appeal.
    fn score_for(&self, appeal: i32) -> i32 {
        if appeal.abs() > MAX_EVAL { appeal } else { appeal - self.whim }
    }
}

pub(super) struct Root<'a> {
    searcher: Searcher<'a>,
    limits: &'a Limits,
    node: Node,
    /// Best first, and never empty.
    candidates: Vec<Candidate>,
    lines: usize,
    depth: u8,
}

impl<'a> Root<'a> {
    /// `None` if there is no move to consider.
    pub(super) fn new(task: Task<'a>, memory: &'a mut Memory, shared: &'a Shared) -> Option<Self> {
        let Task { game, limits, handicap, table, evaluation, weights, tables } = task;
        let node = Node::root(game, &mut memory.keys[..MAX_PAST]);
        memory.keys[MAX_PAST] = node.key;
        let (judge, budget) = (Judge::new(evaluation, weights), Budget::new(limits, shared));
        let (endings, claims) = (Endings::new(tables, game), &shared.claims);
        let mut searcher =
            Searcher { table, claims, endings, judge, handicap, memory, budget, branches: 1 };
        let mut moves = node.position.legal_moves();
        searcher.memory.history.sort(&node, &mut moves);
        let wanted = moves.iter().filter(|mv| limits.only.is_empty() || limits.only.contains(mv));
        let candidate = |&mv| {
            let (child, score) = with_rules!(node.position.variant(), R => {
                let child = node.after::<R>(mv);
                (child, with_cpu!(cpu => -searcher.evaluate::<R>(cpu, &child)))
            });
            let win = if handicap.may_miss_short_wins { None } else { short_win(game, &child) };
            let proven = win.is_some();
            let (score, sequel) = match win {
                Some(sequel) => (WIN - 1 - sequel.len() as i32, sequel),
                None => (score, Vec::with_capacity(MAX_PLY)),
            };
            Candidate { mv, child, whim: handicap.whim(&child), score, sequel, proven }
        };
        let mut candidates: Vec<Candidate> = wanted.map(candidate).collect();
        // A win is played even if the time runs out before the first depth is finished.
        candidates.sort_by_key(|candidate| Reverse(candidate.proven.then_some(candidate.score)));
        let lines = limits.lines.min(candidates.len());
        (lines > 0).then_some(Self { searcher, limits, node, candidates, lines, depth: 0 })
    }

    /// Searches ever deeper until a limit is met.
    pub(super) fn deepen(&mut self, mut progress: Option<&mut dyn FnMut(&Analysis)>) {
        // The depths in a row that have kept the best move and its score.
        let mut steady = 0;
        while self.depth < self.limits.depth {
            let (mv, score) = (self.candidates[0].mv, self.candidates[0].score);
            if !self.search_next_depth() {
                break;
            }
            if let Some(progress) = &mut progress {
                progress(&self.analysis());
            }
            let best = &self.candidates[0];
            steady = if best.mv == mv && best.score > score - 15 { steady + 1 } else { 0 };
            self.searcher.budget.limit_nodes();
            if self.searcher.budget.is_spent() || self.is_certain() || self.has_had_time(steady) {
                break;
            }
        }
    }

    /// Fills the table for the main thread, until that thread stops.
    pub(super) fn help(mut self) {
        while self.depth < self.limits.depth && self.search_next_depth() {}
        self.searcher.budget.look();
    }

    pub(super) fn analysis(&self) -> Analysis {
        let line = |candidate: &Candidate| Line {
            score: Score(candidate.score),
            proven: None,
            moves: [&[candidate.mv], &candidate.sequel[..]].concat(),
        };
        Analysis {
            lines: self.candidates[..self.lines].iter().map(line).collect(),
            depth: self.depth,
            nodes: self.searcher.budget.nodes(),
            elapsed: self.searcher.budget.elapsed(),
        }
    }

    /// Whether every line ends in a forced result, well within the depth searched.
    fn is_certain(&self) -> bool {
        let within = |candidate: &Candidate| WIN - candidate.score.abs() + 6 <= self.depth.into();
        self.candidates[..self.lines].iter().all(within)
    }

    /// On a clock, whether another depth would cost more than the move deserves.
    fn has_had_time(&self, steady: u32) -> bool {
        self.limits.target.is_some_and(|target| {
            let tenths = 12 - 2 * steady.min(4);
            self.candidates.len() == 1 || self.searcher.budget.elapsed() / tenths >= target / 10
        })
    }

    /// Tells whether the depth was finished.
    fn search_next_depth(&mut self) -> bool {
        let finished = (0..self.lines).all(|rank| self.settle(rank));
        // A later line can turn out better than an earlier one.
        for end in 1..self.lines {
            let order = |candidate: &Candidate| Reverse(candidate.appeal(candidate.score));
            let (sorted, next) = (&self.candidates[..end], order(&self.candidates[end]));
            let at = sorted.partition_point(|candidate| order(candidate) <= next);
            self.candidates[at..=end].rotate_right(1);
        }
        self.depth += u8::from(finished);
        finished
    }

    /// Brings the best of the candidates from `rank` on to that rank, with its exact score.
    fn settle(&mut self, rank: usize) -> bool {
        let expected = self.candidates[rank].appeal(self.candidates[rank].score);
        // A sacrifice is recognised by its line, which is whole only within the window.
        let full_window = self.depth < 4 || expected.abs() > MAX_EVAL || self.avoids_sacrifices();
        let mut reach = if full_window { 2 * WIN } else { ASPIRATION };
        let mut window = Window { alpha: expected - reach, beta: expected + reach };
        loop {
            window = Window { alpha: window.alpha.max(-WIN), beta: window.beta.min(WIN) };
            let Some(appeal) = self.try_candidates(rank, window) else { return false };
            reach = if appeal.abs() > MAX_EVAL { 2 * WIN } else { (2 * reach).min(2 * WIN) };
            if appeal <= window.alpha {
                window.alpha = appeal - reach;
            } else if appeal >= window.beta {
                window.beta = appeal + reach;
            } else {
                return true;
            }
        }
    }

    /// Whether sacrifices rank below a draw. Several lines are always ranked by their scores.
    fn avoids_sacrifices(&self) -> bool {
        let children = self.candidates.iter().map(|candidate| &candidate.child);
        self.lines == 1 && count_is_pressing(&self.node, children, self.depth)
    }

    /// The best appeal, or `None` if the budget ran out. A candidate moves up as soon as it proves
    /// better, so an unfinished depth still counts.
    fn try_candidates(&mut self, rank: usize, mut window: Window) -> Option<i32> {
        let (depth, mut best) = (i32::from(self.depth), -WIN);
        let avoids_sacrifices = self.avoids_sacrifices();
        for index in rank..self.candidates.len() {
            let capture = self.candidates[index].mv.is_capture();
            let cut = if capture { 0 } else { reduction(depth + 1, index - rank, true) };
            let (alpha, scout) = (window.alpha, Window::above(window.alpha));
            let mut appeal = WIN;
            if cut > 0 {
                appeal = self.try_candidate(index, scout, depth - cut)?;
            }
            if index > rank && appeal > alpha {
                appeal = self.try_candidate(index, scout, depth)?;
            }
            if appeal > alpha {
                appeal = self.try_candidate(index, window, depth)?;
            }
            let (candidate, line) = (&mut self.candidates[index], &self.searcher.memory.lines[1]);
            let score = candidate.score_for(appeal);
            if avoids_sacrifices
                && appeal > alpha
                && is_sacrifice(&self.node.position, &candidate.child.position, line)
            {
                appeal = discounted(score);
            }
            best = best.max(appeal);
            if appeal > alpha {
                window.alpha = appeal;
                candidate.score = score;
                candidate.sequel.clone_from(line);
                self.candidates[rank..=index].rotate_right(1);
                if appeal >= window.beta {
                    break;
                }
            }
        }
        Some(best)
    }

    fn try_candidate(&mut self, index: usize, window: Window, depth: i32) -> Option<i32> {
        let (candidate, searcher) = (&self.candidates[index], &mut self.searcher);
        if candidate.proven {
            searcher.memory.lines[1].clone_from(&candidate.sequel);
            return Some(candidate.score);
        }
        let alpha = candidate.score_for(window.alpha);
        let window = -Window { alpha, beta: candidate.score_for(window.beta).max(alpha + 1) };
        searcher.memory.lines[1].clear();
        let child = &candidate.child;
        let score = with_rules!(child.position.variant(), R => {
            with_cpu!(cpu => -searcher.search::<R>(cpu, child, window, depth, 1))
        });
        (!searcher.budget.is_spent()).then(|| candidate.appeal(score))
    }
}
