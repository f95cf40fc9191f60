//! A cache for the decompressed blocks of the largest tables, which would fill gigabytes if all
//! were kept.

use std::sync::RwLock;

/// The slot of a table, and the index of a block in it.
pub(crate) type Key = (usize, usize);

type Slot = RwLock<Option<(Key, Box<[u8]>)>>;

/// A direct-mapped cache: each block can go in only one slot, and evicts the block that was there.
pub(crate) struct BlockCache(Vec<Slot>);

impl BlockCache {
    pub(crate) fn new(blocks: usize) -> Self {
        Self((0..blocks).map(|_| Slot::default()).collect())
    }

    /// The byte at `offset` in a block. On a miss it calls `inflate` for the block.
    pub(crate) fn get(
        &self,
        key @ (table, block): Key,
        offset: usize,
        inflate: impl FnOnce() -> Box<[u8]>,
    ) -> Option<u8> {
        // Multiplying by a prime spreads the tables over the cache. The blocks of one table get
        // consecutive slots.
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
    use super::BlockCache;

    #[test]
    fn a_block_is_kept_until_another_needs_its_slot() {
        let (cache, mut inflated) = (BlockCache::new(2), Vec::new());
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
