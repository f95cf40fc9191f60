#![doc = include_str!("../README.md")]

mod book;
mod choice;
#[cfg(feature = "books")]
mod embedded;
mod file;
mod open;
#[cfg(feature = "unstable")]
mod writer;

pub use book::{Book, BookMove};
pub use file::BookError;
