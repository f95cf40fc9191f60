//! An online game. Its state is a pure function of its events: it does no I/O and reads no clock.

mod clock;
mod event;
mod name;
mod referee;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use event::{Entry, Event, Millis, Seat, Setup};
pub use name::clean_name;
pub use referee::{ActionContext, Decision};
pub use state::{CorruptEvent, IndexRow, OnlineGame, pool_label};
