//! Stores games in SQLite or PostgreSQL. Both run the same statements.

mod advice;
mod batch;
mod checkpoint;
mod connection;
mod files;
mod handle;
mod heartbeat;
mod latency;
mod migrate;
mod notifications;
mod open_error;
mod playing_time;
mod postgres_url;
mod reader;
mod reconnect;
mod retention;
mod shared;
mod sqlite;
mod target;
#[cfg(test)]
mod tests;
mod transaction;
mod writer;

pub use batch::Change;
pub use handle::{Store, Unavailable};
pub use playing_time::Now;
pub use retention::TOUCH_INTERVAL;
pub use shared::Notice;
pub use sqlite::{Restored, backup, restore};
