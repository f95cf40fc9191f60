//! Stores games, tournaments and players' data in SQLite or PostgreSQL. Both run the same statements.

mod advice;
mod batch;
mod checkpoint;
mod connection;
mod copies;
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
mod statement;
mod subscriptions;
mod target;
#[cfg(test)]
mod tests;
mod tournaments;
mod transaction;
mod writer;

pub use batch::Change;
pub use copies::stored_size;
pub use handle::{Store, Unavailable};
pub use playing_time::Now;
pub use retention::TOUCH_INTERVAL;
pub use shared::Notice;
pub use sqlite::{Restored, backup, restore};
