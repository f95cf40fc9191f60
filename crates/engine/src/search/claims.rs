//! Marks the positions that threads are searching now, so that other threads search something else
//! first. This is the ABDADA way of sharing a search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Below this depth a claim costs more than the work it saves.
const MIN_DEPTH: i32 = 3;
const SLOTS_PER_THREAD: usize = 256;

/// A small hash table of keys. It needs no locks, as a lost or stale claim only reorders work.
pub(super) struct Claims(Vec<AtomicU64>);

impl Claims {
    pub(super) fn new(threads: usize) -> Self {
        let slots = if threads > 1 { (threads * SLOTS_PER_THREAD).next_power_of_two() } else { 0 };
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    /// The slot for a position, or `None` at a low depth or with a single thread.
    #[inline(always)]
    pub(super) fn on(&self, key: u64, depth: i32) -> Option<Claim<'_>> {
        if depth < MIN_DEPTH {
            return None;
        }
        let slot = self.0.get(key as usize & self.0.len().wrapping_sub(1))?;
        Some(Claim { slot, key })
    }
}

pub(super) struct Claim<'a> {
    slot: &'a AtomicU64,
    key: u64,
}

impl Claim<'_> {
    #[inline(always)]
    pub(super) fn is_taken(&self) -> bool {
        self.slot.load(Relaxed) == self.key
    }

    #[inline(always)]
    pub(super) fn take(&self) {
        self.slot.store(self.key, Relaxed);
    }

    #[inline(always)]
    pub(super) fn release(&self) {
        self.slot.store(0, Relaxed);
    }
}
