#![doc = include_str!("../README.md")]

mod allowance;
mod inbox;
mod message;
mod notation;
mod params;
mod report;
mod search;
mod session;

use message::Message;
pub use session::run;

/// The client's end of the line, for Naname's match runner. It may change in any release.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::{message::Message, notation::*};
}
