//! The tournaments that this node has in memory, and all their I/O.

mod event_log;
mod export;
mod open;
mod service;

pub use service::TournamentService;
