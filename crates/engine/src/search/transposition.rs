//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::{
    collections::TryReserveError,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::score::MAX_EVAL;

/// What a stored score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

/// From the lowest bit: score 16, move 12, depth 7, bound 2, age 3, and 24 of the key.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

const KEY_BITS: u64 = !0 << 40;
const AGES: u8 = 8;

impl Entry {
    /// A forced result is stored with its distance from the node, and returned with that from the root.
    #[inline(always)]
    pub(super) fn score(self, ply: usize) -> i32 {
        shift_result(i32::from(self.0 as i16), -(ply as i32))
    }

    /// The best move's [`move_id`](super::history::move_id), or 0.
    #[inline(always)]
    pub(super) fn move_id(self) -> u16 {
        (self.0 >> 16) as u16 & 0xFFF
    }

    #[inline(always)]
    pub(super) fn depth(self) -> i32 {
        (self.0 >> 28) as i32 & 0x7F
    }

    /// Whether the score is exact, or a bound of this kind.
    #[inline(always)]
    pub(super) fn is(self, bound: Bound) -> bool {
        self.0 >> 35 & bound as u64 != 0
    }

    #[inline(always)]
    fn age(self) -> u8 {
        (self.0 >> 37) as u8 % AGES
    }
}

#[inline(always)]
fn shift_result(score: i32, plies: i32) -> i32 {
    if score.abs() > MAX_EVAL { score + score.signum() * plies } else { score }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

#[derive(Default)]
pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    pub(crate) fn clear(&mut self) {
        self.buckets.clear();
        self.age = 0;
    }

    /// Allocates all that [`Self::prepare`] can ask for with the same `max_bytes`.
    pub(crate) fn reserve(&mut self, max_bytes: usize) -> Result<(), TryReserveError> {
        let max = max_bytes / size_of::<Bucket>();
        self.buckets.try_reserve_exact(max.saturating_sub(self.buckets.len()))
    }

    /// Readies the table for a search of `nodes`. It grows only as far as searches need, so a
    /// small one starts quickly and stays in the processor's cache.
    pub(crate) fn prepare(&mut self, nodes: u64, max_bytes: usize) {
        let max = max_bytes / size_of::<Bucket>();
        let wanted = (nodes / 2).next_power_of_two().clamp(256, max as u64) as usize;
        if self.buckets.len() < wanted {
            self.buckets.clear();
            // Only a caller that did not reserve the table can find memory short. It gets a smaller
            // table, with which the search is slower, but still right.
            let mut granted = wanted;
            while granted > 256 && self.buckets.try_reserve_exact(granted).is_err() {
                granted /= 2;
            }
            self.buckets.resize_with(granted, Bucket::default);
        }
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed));
        words.find(|word| (word ^ key) & KEY_BITS == 0).map(Entry)
    }

    /// Replaces the entry of the same position, or else the shallowest and oldest in the bucket.
    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, depth: i32, found: (i32, Bound, u16)) {
        let (score, bound, mut move_id) = found;
        let slots = &self.bucket(key).0;
        let (mut victim, mut lowest_priority) = (&slots[0], i32::MAX);
        for slot in slots {
            let old = Entry(slot.load(Relaxed));
            if (old.0 ^ key) & KEY_BITS == 0 {
                if old.depth() > depth + 2 && old.age() == self.age && bound != Bound::Exact {
                    return;
                }
                move_id = if move_id == 0 { old.move_id() } else { move_id };
                victim = slot;
                break;
            }
            let priority = old.depth() - 4 * i32::from(self.age.wrapping_sub(old.age()) % AGES);
            let priority = if old.0 == 0 { i32::MIN } else { priority };
            if priority < lowest_priority {
                (victim, lowest_priority) = (slot, priority);
            }
        }
        let word = u64::from(shift_result(score, ply as i32) as u16)
            | u64::from(move_id) << 16
            | (depth.min(0x7F) as u64) << 28
            | (bound as u64) << 35
            | u64::from(self.age) << 37;
        victim.store(key & KEY_BITS | word, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize]
    }
}
