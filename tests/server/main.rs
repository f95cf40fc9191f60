//! The real binary as a server, with real sockets and databases, on loopback.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::panic, reason = "test helpers")]

mod backups;
mod clocks;
mod crashes;
mod hosting;
mod limits;
mod nodes;
mod postgres_settings;
mod routes;
mod running;
mod slow_database;
mod sockets;
mod sqlite_files;
mod support;
mod versions;
