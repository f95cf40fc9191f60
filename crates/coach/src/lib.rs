#![doc = include_str!("../README.md")]
//!
//! Begin with [`Coach`].

mod chances;
mod coach;
mod hint;
mod prover;
#[cfg(feature = "unstable")]
mod puzzle;
mod review;
mod scoring;
mod tactic;
#[cfg(feature = "view")]
#[doc(hidden)]
pub mod view;
mod warning;

pub use chances::{Curve, Mark};
pub use coach::Coach;
pub use hint::{Hint, Idea};
pub use review::{Reason, Verdict};
pub use tactic::{Motif, Tactic};

/// Items for Naname's puzzle miner, which also uses [`Coach::puzzle`]. All may change in any
/// release.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::puzzle::material_lead;
}
