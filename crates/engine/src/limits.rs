use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use naname_rules::Move;

/// The deepest that a search goes.
pub(crate) const MAX_DEPTH: u8 = 100;

/// When a search ends, and what it looks for. It ends at the first limit that it meets, or once
/// the result is certain. Depth 1 is finished whatever the limit on nodes.
///
/// ```
/// use std::time::Duration;
///
/// use naname_engine::Limits;
///
/// let three_best_moves = Limits::new().time(Duration::from_secs(2)).lines(3);
/// let same_on_every_machine = Limits::new().nodes(100_000);
/// let on_a_clock = Limits::new().clock(Duration::from_secs(180), Duration::from_secs(2), None);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    /// With a clock: the time for an ordinary move, after which no new depth is started.
    pub(crate) soft_time: Option<Duration>,
    pub(crate) stop: Option<Arc<AtomicBool>>,
    pub(crate) lines: usize,
    pub(crate) only: Vec<Move>,
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl Limits {
    /// One line, and no limit yet: add one, or the search of most positions never ends.
    pub fn new() -> Self {
        let (time, soft_time, stop) = (None, None, None);
        Self {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            time,
            soft_time,
            stop,
            lines: 1,
            only: Vec::new(),
        }
    }

    /// Ends after this depth, from 1 to 100 plies.
    pub fn depth(self, plies: u8) -> Self {
        Self { depth: plies.clamp(1, MAX_DEPTH), ..self }
    }

    /// Ends after this many positions.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Ends after this long.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |other| other.min(time))), ..self }
    }

    /// Shares out a clock that shows `remaining` and gains `increment` after each move.
    /// `moves_to_go` counts the moves until more time is given, if it ever is.
    pub fn clock(self, remaining: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        // Kept back for the delay between the engine and whoever keeps the clock.
        let usable = remaining - (remaining / 10).min(Duration::from_millis(200));
        let moves = moves_to_go.unwrap_or(u32::MAX).clamp(1, 24);
        let soft_time = (usable / moves).saturating_add(increment / 4 * 3);
        let hard_time =
            soft_time.saturating_mul(3).min(if moves == 1 { usable } else { usable / 3 * 2 });
        Self { soft_time: Some(soft_time.min(hard_time)), ..self.time(hard_time) }
    }

    /// An upper bound on the nodes that `threads` will visit within these limits.
    pub(crate) fn max_nodes(&self, threads: usize) -> u64 {
        const NODES_PER_SECOND: f64 = 20e6;
        let in_time = |time: Duration| time.as_secs_f64() * NODES_PER_SECOND * threads as f64;
        self.time.map_or(self.nodes, |time| self.nodes.min(in_time(time) as u64))
    }

    /// The limits that remain once some time has been `spent`.
    pub(crate) fn after(self, spent: Duration) -> Self {
        let less = |time: Option<Duration>| Some(time?.saturating_sub(spent));
        Self { time: less(self.time), soft_time: less(self.soft_time), ..self }
    }

    /// How long endgame tables are waited for. The rest is kept for searching without them.
    pub(crate) fn time_for_tables(&self) -> Option<Duration> {
        Some(self.time?.min(self.soft_time.unwrap_or(Duration::MAX)) / 2)
    }

    /// Ends soon after another thread sets `flag`.
    pub fn stop_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Finds this many best lines, each with an exact score.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Considers only these first moves, as when judging the move that a player chose. An
    /// empty list means all moves.
    pub fn only(self, moves: &[Move]) -> Self {
        Self { only: moves.to_vec(), ..self }
    }
}
