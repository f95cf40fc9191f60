//! Flags that several commands share.

pub mod book;
pub mod database;
pub mod pdn;
pub mod position;
pub mod public_url;
pub mod tables;
