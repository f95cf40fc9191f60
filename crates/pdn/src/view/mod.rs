//! Games and files in the form that Naname's page uses. It may change in any release.

mod game;
mod indexer;
mod tree;

pub use game::{Opened, StoredGame};
pub use indexer::{Indexer, Progress};
pub use tree::{Tree, TreeError};
