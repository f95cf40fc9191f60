#![doc = include_str!("../README.md")]
//!
//! Begin with [`Tables`].

mod access;
#[cfg(feature = "folder")]
mod cache;
mod check;
mod file;
#[cfg(feature = "folder")]
mod folder;
mod index;
mod material;
mod parallel;
mod proof;
mod retrograde;
#[cfg(feature = "folder")]
mod shelf;
mod tables;
mod value;

pub use file::FileError;
#[cfg(feature = "folder")]
pub use folder::{Folder, Progress};
pub use material::{Material, UnknownMaterial};
pub use tables::{BuildError, Tables};
pub use value::{Value, Verdict};

/// What Naname's other crates build on. Like all that is hidden, it may change in any release.
#[doc(hidden)]
pub mod unstable {
    #[cfg(feature = "folder")]
    pub use crate::folder::warn_on_stderr;
    pub use crate::{
        access::Access,
        proof::{Proof, shortest_count},
    };
}
