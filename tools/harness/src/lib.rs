//! Real servers and databases on loopback, and clients for them, for tests and the load benchmark.

mod client;
mod node;
mod postgres;
mod relay;
mod socket;
mod sqlite;

pub use client::{Client, Response};
pub use node::Node;
pub use postgres::Postgres;
pub use relay::DelayRelay;
pub use socket::Socket;
pub use sqlite::run_sqlite;
