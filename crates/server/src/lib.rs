#![doc = include_str!("../README.md")]

mod api_error;
mod config;
mod copies;
mod error;
mod game;
mod http;
mod identity;
mod live;
mod metrics;
mod protocol;
mod push;
mod server;
mod services;
mod store;
mod time;
mod tournament;

pub use config::Config;
#[doc(hidden)]
pub use error::BackupError;
pub use error::StartError;
#[doc(hidden)]
pub use http::encoding::gzip;
#[doc(hidden)]
pub use http::preview::{BOARD_PICTURE, GameSummary, Previews, Stage, Summary};
pub use http::site::{File, Site};
pub use server::Server;
#[doc(hidden)]
pub use store::{Restored, backup, restore};
#[doc(hidden)]
pub use time::TestClock;
