//! Remembers recent evaluations. A search meets the same leaves again at each depth, and by other
//! orders of moves.

/// Small enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 15;
const SCORE_BITS: u64 = 0xFFFF;

/// An entry holds a score in its low 16 bits, and the rest of the position's key.
pub(crate) struct EvalCache(Box<[u64]>);

impl EvalCache {
    pub(crate) fn new() -> Self {
        Self(vec![0; ENTRIES].into())
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The score that is stored for `key`, or else that of `evaluate`, which must fit 16 bits.
    #[inline(always)]
    pub(super) fn get_or_insert_with(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let entry = &mut self.0[key as usize % ENTRIES];
        if (*entry ^ key) & !SCORE_BITS != 0 {
            *entry = key & !SCORE_BITS | u64::from(evaluate() as u16);
        }
        i32::from(*entry as i16)
    }
}
