//! Iterative deepening over a principal variation search. Threads search the same tree and share
//! only the table.

mod budget;
mod claims;
mod endings;
mod handicap;
mod node;
mod ordering;
mod quiescence;
mod root;
mod sacrifice;
mod selection;
mod short_win;
mod table;
mod tree;

use naname_rules::{Game, Move};
use naname_tables::unstable::Access;

use self::{
    budget::{Budget, Shared},
    claims::Claims,
    endings::Endings,
    node::Node,
    ordering::History,
    root::Root,
};
pub(crate) use self::{handicap::Handicap, table::Table};
use crate::{Analysis, Evaluation, Limits, Weights, eval::Judge};

/// No line is followed further than this.
const MAX_PLY: usize = 128;
/// How many of the game's earlier positions can be repeated: more than any draw rule allows.
const MAX_PAST: usize = 128;

/// What a thread keeps between searches, so that a search allocates nothing as it goes.
pub(crate) struct Memory {
    history: History,
    /// The best line from each ply of the present path.
    lines: Vec<Vec<Move>>,
    /// The keys of the game's last positions, and from `MAX_PAST` on those of the present path.
    keys: [u64; MAX_PAST + MAX_PLY + 1],
}

impl Memory {
    pub(crate) fn new() -> Self {
        Self {
            history: History::new(),
            lines: (0..=MAX_PLY).map(|ply| Vec::with_capacity(MAX_PLY - ply)).collect(),
            keys: [0; _],
        }
    }

    pub(crate) fn clear(&mut self) {
        self.history.clear();
    }

    /// Makes `mv`, and the line that answers it, the best line at `ply`.
    fn extend_line(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }
}

/// One search, as every thread is told it.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    pub(crate) limits: &'a Limits,
    pub(crate) handicap: Handicap,
    pub(crate) table: &'a Table,
    pub(crate) evaluation: Evaluation,
    pub(crate) weights: Option<&'a Weights>,
    pub(crate) tables: Option<Access<'a>>,
}

/// One thread's search.
struct Searcher<'a> {
    table: &'a Table,
    claims: &'a Claims,
    endings: Endings<'a>,
    judge: Judge<'a>,
    handicap: Handicap,
    memory: &'a mut Memory,
    budget: Budget<'a>,
    /// The product of the choices on the present line since the horizon.
    branches: u32,
}

/// Searches with a thread for each of `memories`. The calling thread's result is the answer.
pub(crate) fn run(
    task: Task<'_>,
    memories: &mut [Memory],
    progress: Option<&mut dyn FnMut(&Analysis)>,
) -> Option<Analysis> {
    let shared = Shared::new(memories.len());
    let (memory, helpers) = memories.split_first_mut()?;
    let mut root = Root::new(task, memory, &shared)?;
    if cfg!(target_family = "wasm") || helpers.is_empty() {
        root.deepen(progress);
        return Some(root.analysis());
    }
    std::thread::scope(|scope| {
        for memory in helpers {
            let help = || Root::new(task, memory, &shared).map(Root::help);
            // If the system has no thread to spare, those already running do the work.
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let _stop_helpers = shared.stop_on_drop();
        root.deepen(progress);
    });
    Some(root.analysis())
}
