//! Games and files in the form that Naname's page uses. It may change in any release.

mod file;
mod tree;

pub use file::{Batch, Explored, GameFile, Opened};
pub use tree::{Tree, TreeError};
