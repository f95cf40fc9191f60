//! An online game. Its state is a pure function of its events: it does no I/O and reads no clock.

mod clock;
mod deadlines;
mod event;
mod index_row;
mod name;
mod notifications;
mod referee;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod view;

pub use event::{DAY, Entry, Event, Millis, Seat, Setup, TournamentTag};
pub use index_row::{GameEnding, IndexRow, pool_label};
pub use name::{check_name, clean_name, comparable_name, numbered_name};
pub use referee::{ActionContext, Decision};
pub use state::{CorruptEvent, OnlineGame};
pub use terms::Terms;
