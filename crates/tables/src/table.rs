//! One endgame table, in each of the forms in which it is held in memory.

#[cfg(feature = "folder")]
use std::sync::Arc;

use naname_rules::Variant;

#[cfg(feature = "folder")]
use crate::cache::BlockCache;
use crate::{
    file::{self, TableFile},
    material::Material,
};

pub(crate) enum Table {
    /// Solved by this process, and not compressed.
    Built(Vec<u8>),
    /// A file that keeps every block that it has inflated.
    Read(TableFile),
    /// A file too large for that, whose inflated blocks go into a cache of fixed size.
    #[cfg(feature = "folder")]
    Cached(TableFile, Arc<BlockCache>),
}

impl Table {
    /// The stored byte of the position with the index `entry`.
    #[inline(always)]
    pub(crate) fn get(&self, entry: usize) -> Option<u8> {
        match self {
            Self::Built(values) => values.get(entry).copied(),
            Self::Read(file) => file.get(entry),
            #[cfg(feature = "folder")]
            Self::Cached(file, cache) => file.get_cached(cache, entry),
        }
    }

    /// The table as a file.
    pub(crate) fn to_bytes(&self, variant: Variant, material: Material) -> Vec<u8> {
        match self {
            Self::Built(values) => file::write(variant, material, values),
            Self::Read(file) => file.bytes.clone(),
            #[cfg(feature = "folder")]
            Self::Cached(file, _) => file.bytes.clone(),
        }
    }
}
