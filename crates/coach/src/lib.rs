#![doc = include_str!("../README.md")]
//!
//! Begin with [`Coach`].

mod appraisal;
mod chances;
mod coach;
mod hint;
mod proof;
#[cfg(feature = "unstable")]
mod puzzle;
mod review;
mod tactic;
mod warning;

pub use chances::{Curve, Mark};
pub use coach::Coach;
pub use hint::{Hint, Idea};
pub use review::{Reason, Verdict};
pub use tactic::{Motif, Tactic};

/// What Naname's puzzle miner needs, beside [`Coach::puzzle`]. Both may change in any release.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::puzzle::lead;
}
