//! Counts nodes, and decides when to stop.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use web_time::Instant;

use super::Claims;
use crate::Limits;

/// How many nodes pass between two polls of the clock and the stop flags.
const POLL_INTERVAL: u64 = 1024;

/// What the threads of one search share.
pub(super) struct Shared {
    started: Instant,
    nodes: AtomicU64,
    stopped: AtomicBool,
    pub(super) claims: Claims,
}

impl Shared {
    pub(super) fn new(threads: usize) -> Self {
        let (nodes, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
        Self { started: Instant::now(), nodes, stopped, claims: Claims::new(threads) }
    }

    /// Ends the search when dropped, so that helpers stop even if a caller's callback panics.
    pub(super) fn stop_on_drop(&self) -> impl Drop {
        struct Guard<'a>(&'a AtomicBool);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        Guard(&self.stopped)
    }
}

/// One thread's view of the limits.
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    shared: &'a Shared,
    /// This thread's nodes that `shared` does not count yet.
    pending: u64,
    next_poll: u64,
    node_limit: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limits: &'a Limits, shared: &'a Shared) -> Self {
        Self {
            limits,
            shared,
            pending: 0,
            next_poll: POLL_INTERVAL,
            node_limit: u64::MAX,
            spent: false,
        }
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.pending += 1;
        if self.pending >= self.next_poll {
            self.poll();
        }
    }

    /// Once this is true, scores mean nothing and the search only unwinds.
    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.spent
    }

    /// Starts to apply the limit on nodes. It is called after the first depth, which must finish.
    pub(super) fn apply_node_limit(&mut self) {
        self.node_limit = self.limits.nodes;
        self.poll();
    }

    pub(super) fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.pending
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.shared.started.elapsed()
    }

    /// Adds the pending nodes to the shared count, and checks every limit.
    #[cold]
    pub(super) fn poll(&mut self) {
        let nodes = self.shared.nodes.fetch_add(self.pending, Relaxed) + self.pending;
        self.pending = 0;
        self.next_poll = self.node_limit.saturating_sub(nodes).min(POLL_INTERVAL);
        self.spent |= nodes >= self.node_limit
            || self.shared.stopped.load(Relaxed)
            || self.limits.stop.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.limits.time.is_some_and(|time| self.elapsed() >= time);
    }
}
