//! One endgame table, in each of the forms in which it is held.

use naname_rules::Variant;

#[cfg(feature = "folder")]
use crate::disk::{cache::Cached, distance_file::DistanceFile};
use crate::{
    file::{self, TableFile},
    material::Material,
};

pub(crate) enum Table {
    /// Solved by this process, and not compressed.
    Built(Vec<u8>),
    /// A file that keeps every block that it has inflated.
    Read(TableFile),
    /// A file that is left on disk, whose inflated blocks go into a cache of fixed size.
    #[cfg(feature = "folder")]
    OnDisk(Box<Cached<DistanceFile>>),
}

impl Table {
    /// The stored byte of the position with the index `entry`.
    #[inline(always)]
    pub(crate) fn get(&self, entry: usize) -> Option<u8> {
        match self {
            Self::Built(values) => values.get(entry).copied(),
            Self::Read(file) => file.get(entry),
            #[cfg(feature = "folder")]
            Self::OnDisk(file) => file.get(entry),
        }
    }

    /// The table as a file. `None` if its file on disk can no longer be read.
    pub(crate) fn to_bytes(&self, variant: Variant, material: Material) -> Option<Vec<u8>> {
        match self {
            Self::Built(values) => Some(file::write(variant, material, values)),
            Self::Read(file) => Some(file.bytes.clone()),
            #[cfg(feature = "folder")]
            Self::OnDisk(file) => file.read(DistanceFile::to_bytes),
        }
    }

    #[cfg(feature = "folder")]
    #[inline]
    pub(crate) fn on_disk(&self) -> Option<&Cached<DistanceFile>> {
        if let Self::OnDisk(file) = self { Some(file) } else { None }
    }
}
