#![doc = include_str!("../README.md")]
//!
//! Begin with [`Coach`].

mod best_play;
mod chances;
mod coach;
mod concession;
mod exchange;
mod game_review;
mod geometry;
mod hint;
mod idea;
mod prover;
#[cfg(feature = "unstable")]
mod puzzle;
mod reason;
mod review;
mod scoring;
mod tactic;
#[cfg(feature = "view")]
#[doc(hidden)]
pub mod view;
mod warning;
mod weakness;

pub use chances::{Curve, Mark};
pub use coach::Coach;
pub use concession::Concession;
pub use game_review::{GameReview, ReviewedMove};
pub use hint::Hint;
pub use idea::Idea;
pub use reason::Reason;
pub use review::Verdict;
pub use tactic::{Motif, Tactic};
pub use weakness::Weakness;

/// Items for Naname's lab, which also uses [`Coach::puzzle`]. All may change in any
/// release.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::{exchange::is_quiet, puzzle::material_lead};
}
