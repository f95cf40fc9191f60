//! Tournaments. One's state is a pure function of its events and of its games' results. Only
//! [`live`] does I/O or reads a clock.

mod arbiter;
mod event;
mod games;
mod live;
mod pairing;
mod schedule;
mod settings;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use event::Entry;
pub use live::TournamentService;
