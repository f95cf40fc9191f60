#![doc = include_str!("../README.md")]

mod api_error;
mod config;
mod error;
mod game;
mod http;
mod identity;
mod live;
mod metrics;
mod protocol;
mod server;
mod store;
mod time;

pub use config::Config;
#[doc(hidden)]
pub use error::BackupError;
pub use error::StartError;
#[doc(hidden)]
pub use http::preview::{BOARD_PICTURE, GameSummary, Previews, Stage};
pub use http::site::{File, Site};
pub use server::Server;
#[doc(hidden)]
pub use store::{Restored, backup, restore};
#[doc(hidden)]
pub use time::TestClock;
