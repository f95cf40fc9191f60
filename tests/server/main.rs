//! The server, with real sockets and databases, on loopback. Most tests run the real binary. Those
//! that must move its clock run the same server in their own process.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::panic, reason = "test helpers")]

mod backups;
mod challenges;
mod clocks;
mod commands;
mod copies;
mod crashes;
mod database_latency;
mod limits;
mod nodes;
mod postgres_settings;
mod previews;
mod public_url;
mod push;
mod routes;
mod running;
mod sockets;
mod sqlite_files;
mod support;
mod tournament_nodes;
mod tournament_support;
mod tournaments;
mod versions;
