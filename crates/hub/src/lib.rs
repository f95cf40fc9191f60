#![doc = include_str!("../README.md")]

mod book;
mod event_queue;
mod level;
mod memory;
mod message;
mod notation;
mod params;
mod report;
mod search;
mod session;

use message::Message;
pub use session::run;

/// The protocol's messages and notation, for clients such as Naname's match runner. They may change
/// in any release.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::{message::Message, notation::*};
}
