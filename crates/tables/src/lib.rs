#![doc = include_str!("../README.md")]
//!
//! Begin with [`Tables`].

#[cfg(feature = "folder")]
mod atomic_write;
mod check;
#[cfg(feature = "folder")]
mod disk;
mod file;
#[cfg(feature = "folder")]
mod folder;
mod index;
mod material;
mod parallel;
mod prober;
mod retrograde;
mod store;
mod table;
mod tables;
mod value;
mod verdict_search;

#[cfg(feature = "folder")]
pub use disk::cache::Cache;
pub use file::FileError;
#[cfg(feature = "folder")]
pub use folder::{Folder, Progress};
pub use material::{Material, UnknownMaterial};
pub use retrograde::BuildError;
pub use tables::Tables;
pub use value::{Value, Verdict};

/// Items for Naname's other crates. Like every hidden item, they may change in any release.
#[doc(hidden)]
pub mod unstable {
    #[cfg(feature = "folder")]
    pub use crate::{atomic_write::write_atomically, folder::warn_on_stderr};
    pub use crate::{
        prober::Prober,
        value::Wdl,
        verdict_search::{VerdictSearch, shortest_draw_limit},
    };
}
