//! Iterative deepening over a principal variation search. Several threads search the same tree,
//! and share their results through the transposition table.

mod budget;
mod claims;
mod endgame_probe;
mod handicap;
mod history;
mod move_picker;
mod node;
mod pruning;
mod pvs;
mod quiescence;
mod root;
mod sacrifice;
mod short_win;
mod transposition;
mod tuning;
mod window;

use naname_rules::{Game, Move};
use naname_tables::unstable::Prober;

pub use self::tuning::Tuning;
use self::{
    budget::{Budget, Shared},
    claims::Claims,
    endgame_probe::EndgameProbe,
    history::History,
    node::Node,
    root::Root,
};
pub(crate) use self::{handicap::Handicap, transposition::TranspositionTable};
use crate::{
    Analysis, Evaluation, Limits, Weights,
    eval::{EvalCache, Evaluator},
};

/// No line is followed further than this.
const MAX_PLY: usize = 128;
/// How many of the game's earlier positions are checked for repetition. A draw rule ends the game
/// before there are more.
const MAX_PAST: usize = 128;

/// What a thread keeps between searches, so that it allocates nothing while it searches.
pub(crate) struct ThreadData {
    eval_cache: EvalCache,
    history: History,
    /// The principal variation from each ply of the current path.
    pv: Vec<Vec<Move>>,
    /// The keys of the game's last positions and, from `MAX_PAST` on, those of the current path.
    keys: [u64; MAX_PAST + MAX_PLY + 1],
}

impl ThreadData {
    pub(crate) fn new() -> Self {
        Self {
            eval_cache: EvalCache::new(),
            history: History::new(),
            pv: (0..=MAX_PLY).map(|ply| Vec::with_capacity(MAX_PLY - ply)).collect(),
            keys: [0; _],
        }
    }

    pub(crate) fn clear(&mut self) {
        self.eval_cache.clear();
        self.history.clear();
    }

    /// Makes the principal variation at `ply` be `mv`, followed by that of the next ply.
    fn update_pv(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.pv[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }
}

/// The inputs of one search, which are the same for every thread.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    pub(crate) limits: &'a Limits,
    pub(crate) handicap: Handicap,
    pub(crate) tuning: Tuning,
    pub(crate) tt: &'a TranspositionTable,
    pub(crate) evaluation: Evaluation,
    pub(crate) weights: Option<&'a Weights>,
    pub(crate) tables: Option<Prober<'a>>,
}

/// One thread's search.
struct Searcher<'a> {
    tt: &'a TranspositionTable,
    claims: &'a Claims,
    endgames: EndgameProbe<'a>,
    evaluator: Evaluator<'a>,
    handicap: Handicap,
    tuning: Tuning,
    thread: &'a mut ThreadData,
    budget: Budget<'a>,
    /// The product of the numbers of moves along the current line of the quiescence search.
    branches: u32,
}

/// Searches with one thread for each item of `threads`. The calling thread's result is the answer.
pub(crate) fn run(
    task: Task<'_>,
    threads: &mut [ThreadData],
    progress: Option<&mut dyn FnMut(&Analysis)>,
) -> Option<Analysis> {
    let shared = Shared::new(threads.len());
    let (main, helpers) = threads.split_first_mut()?;
    let mut root = Root::new(task, main, &shared)?;
    if cfg!(target_family = "wasm") || helpers.is_empty() {
        root.iterative_deepening(progress);
        return Some(root.analysis());
    }
    std::thread::scope(|scope| {
        for helper in helpers {
            let help = || Root::new(task, helper, &shared).map(Root::run_as_helper);
            // If the system refuses another thread, those already running do the work.
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let _stop_helpers = shared.stop_on_drop();
        root.iterative_deepening(progress);
    });
    Some(root.analysis())
}
