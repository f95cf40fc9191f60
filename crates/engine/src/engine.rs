use std::{fmt, sync::Arc, thread, time::Duration};

use naname_rules::{Game, Variant};
use naname_tables::{Tables, unstable::Prober};
use web_time::Instant;

use crate::{
    Analysis, Evaluation, Limits, Weights, endgame_root,
    limits::MAX_DEPTH,
    search::{self, Handicap, ThreadData, TranspositionTable, Tuning},
};

const DEFAULT_MEGABYTES: usize = 16;
const MAX_MEGABYTES: usize = if cfg!(target_pointer_width = "64") { 16_384 } else { 512 };
const MAX_THREADS: usize = if cfg!(target_family = "wasm") { 1 } else { 256 };

/// The memory for a hash table could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a hash table of {megabytes} MB")]
#[non_exhaustive]
pub struct HashError {
    /// The size that was asked for.
    pub megabytes: usize,
}

/// Searches games of any variant, and remembers what it found from one search to the next.
///
/// With one thread and no limit on time it is deterministic: the same calls since [`Engine::new`]
/// or [`Engine::clear`] give the same results, on every platform.
///
/// ```
/// use naname_engine::{Engine, Limits};
/// use naname_rules::{Game, Position, Variant};
///
/// let mut engine = Engine::new();
/// engine.set_threads(2);
/// engine.set_hash_size(64);
///
/// let game = Game::new(Position::start(Variant::Russian));
/// engine.search_with_progress(&game, &Limits::new().depth(4), |so_far| {
///     println!("depth {}: {}", so_far.depth(), so_far.score());
/// });
/// ```
pub struct Engine {
    tt: TranspositionTable,
    megabytes: usize,
    threads: Vec<ThreadData>,
    evaluation: Evaluation,
    /// Used with the learned evaluation.
    tuning: Tuning,
    /// The weights that the caller gave, by variant.
    weights: [Option<Weights>; Variant::ALL.len()],
    tables: [Option<Arc<Tables>>; Variant::ALL.len()],
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine with one thread and a hash table of 16 MB, which it takes when first needed.
    pub fn new() -> Self {
        Self {
            tt: TranspositionTable::default(),
            megabytes: DEFAULT_MEGABYTES,
            threads: vec![ThreadData::new()],
            evaluation: Evaluation::default(),
            tuning: Tuning::LEARNED,
            weights: Default::default(),
            tables: Default::default(),
        }
    }

    /// Sets the most memory that the hash table of searched positions takes, and empties it.
    /// [`Engine::reserve_hash`] tells whether that much can be had.
    pub fn set_hash_size(&mut self, megabytes: usize) {
        self.megabytes = megabytes.clamp(1, MAX_MEGABYTES);
        self.tt = TranspositionTable::default();
    }

    /// Allocates the whole hash table now. Without this call, a search that finds memory short makes
    /// do with a smaller table, and does not say so.
    ///
    /// # Errors
    ///
    /// If the system refuses the memory. One that overcommits, as Linux does, may grant more than is
    /// free.
    pub fn reserve_hash(&mut self) -> Result<(), HashError> {
        self.tt.reserve(self.megabytes << 20).or(Err(HashError { megabytes: self.megabytes }))
    }

    /// Sets the number of threads, from 1 to 256. No more are used than the machine has cores,
    /// since the others would only take time from them. WebAssembly always has one.
    pub fn set_threads(&mut self, threads: usize) {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        self.threads.resize_with(threads.clamp(1, cores.min(MAX_THREADS)), ThreadData::new);
    }

    /// The number of threads that a search uses.
    pub fn threads(&self) -> usize {
        self.threads.len()
    }

    /// Chooses how positions are judged, and forgets earlier searches.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.clear();
    }

    /// Uses `weights` for their variant from now on, and forgets earlier searches.
    pub fn set_weights(&mut self, weights: Weights) {
        let variant = weights.variant();
        self.weights[variant as usize] = Some(weights);
        self.clear();
    }

    /// Uses endgame `tables` for their variant from now on, and forgets earlier searches. Tables
    /// that are added to them later are used too. Levels below the top do without.
    ///
    /// A search with a limit on time waits for files to be read only in the first half of it.
    pub fn set_tables(&mut self, tables: Arc<Tables>) {
        let variant = tables.variant();
        self.tables[variant as usize] = Some(tables);
        self.clear();
    }

    /// Searches with other margins than the tuned ones.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.tt.clear();
        self.threads.iter_mut().for_each(ThreadData::clear);
    }

    /// Finds the best lines, or `None` if there is no move to consider. It blocks until one of the
    /// `limits` is met.
    ///
    /// The search knows the game's repetitions and move counts. A game that a draw rule has
    /// already ended is searched as if its counts began now.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Option<Analysis> {
        self.run(game, limits, Handicap::NONE, None)
    }

    /// As [`Engine::search`], calling `progress` each time that a depth is finished.
    pub fn search_with_progress(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.run(game, limits, Handicap::NONE, Some(&mut progress))
    }

    pub(crate) fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        handicap: Handicap,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let tables = self.tables[game.position().variant() as usize].clone();
        let Some(tables) = tables.as_deref().filter(|_| !handicap.ignores_tables) else {
            return self.run_search(game, limits, handicap, None, progress);
        };
        // A search that only its flag ends, such as pondering, must not wait while a file is derived.
        // Any timeout tells the tables that.
        let is_endless = limits.nodes == u64::MAX && limits.depth == MAX_DEPTH;
        let timeout = limits.time_for_tables().or(is_endless.then_some(Duration::from_secs(3600)));
        let (started, tables) = (Instant::now(), tables.prober(timeout));
        let search_draws = |limits: &Limits| {
            // Scores found with the tables and without them must not mix.
            self.tt.clear();
            let found = self.run_search(game, limits, handicap, None, None);
            self.tt.clear();
            found
        };
        endgame_root::analyse(tables, game, limits, search_draws).or_else(|| {
            let (before, limits) = (started.elapsed(), limits.clone());
            let found =
                self.run_search(game, &limits.after(before), handicap, Some(tables), progress)?;
            Some(Analysis { elapsed: before + found.elapsed, ..found })
        })
    }

    fn run_search(
        &mut self,
        game: &Game,
        limits: &Limits,
        handicap: Handicap,
        tables: Option<Prober<'_>>,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        self.tt.prepare(limits.max_nodes(self.threads.len()), self.megabytes << 20);
        let evaluation = if handicap.built_in_eval { Evaluation::BuiltIn } else { self.evaluation };
        let variant = game.position().variant();
        let weights = (evaluation == Evaluation::Learned)
            .then(|| self.weights[variant as usize].clone().or_else(|| Weights::embedded(variant)));
        let (tt, weights) = (&self.tt, weights.as_ref().and_then(Option::as_ref));
        let tuning = if weights.is_some() { self.tuning } else { Tuning::BUILT_IN };
        let task = search::Task { game, limits, handicap, tuning, tt, evaluation, weights, tables };
        search::run(task, &mut self.threads, progress)
    }
}
