#![doc = include_str!("../README.md")]

mod config;
mod error;
mod game;
mod http;
mod identity;
mod live;
mod metrics;
mod problem;
mod protocol;
mod server;
mod store;

pub use config::Config;
#[doc(hidden)]
pub use error::BackupError;
pub use error::StartError;
pub use http::site::{File, Site};
pub use server::Server;
#[doc(hidden)]
pub use store::{Restored, backup, restore};
