//! Who plays whom, in each system.

pub mod arena;
mod history;
mod matching;
pub mod round_robin;
pub mod swiss;

pub use history::History;

use crate::protocol::PlayerNumber;

/// White and Black.
pub type Pair = [PlayerNumber; 2];

#[derive(Debug, Default)]
pub struct Round {
    pub pairs: Vec<Pair>,
    pub byes: Vec<PlayerNumber>,
}
