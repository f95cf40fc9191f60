//! Inflated blocks of the largest tables, all of which would fill gigabytes.

use std::sync::RwLock;

/// A table, and a block of it.
pub(crate) type Key = (usize, usize);

type Slot = RwLock<Option<(Key, Box<[u8]>)>>;

/// Each block has one slot, and pushes out whichever was there.
pub(crate) struct Cache(Vec<Slot>);

impl Cache {
    pub(crate) fn new(blocks: usize) -> Self {
        Self((0..blocks).map(|_| Slot::default()).collect())
    }

    /// The byte at `offset` in a block, which `inflate` gives unless it is here.
    pub(crate) fn get(
        &self,
        key @ (table, block): Key,
        offset: usize,
        inflate: impl FnOnce() -> Box<[u8]>,
    ) -> Option<u8> {
        // The prime sets the tables apart, and a table's own blocks lie side by side.
        let slot = &self.0[(table * 7_919 + block) % self.0.len()];
        if let Some((held, bytes)) = &*slot.read().ok()?
            && *held == key
        {
            return bytes.get(offset).copied();
        }
        let bytes = inflate();
        let byte = bytes.get(offset).copied();
        *slot.write().ok()? = Some((key, bytes));
        byte
    }
}

#[cfg(test)]
mod tests {
    use super::Cache;

    #[test]
    fn a_block_is_kept_until_another_needs_its_slot() {
        let (cache, mut inflated) = (Cache::new(2), Vec::new());
        for (table, block) in [(0, 0), (0, 1), (0, 0), (0, 2), (0, 1), (0, 0), (2, 0), (2, 0)] {
            let byte = cache.get((table, block), 1, || {
                inflated.push((table, block));
                Box::new([0, (10 * table + block) as u8])
            });
            assert_eq!(byte, Some((10 * table + block) as u8));
        }
        assert_eq!(inflated, [(0, 0), (0, 1), (0, 2), (0, 0), (2, 0)]);
    }
}
