//! The HTTP routes, the WebSockets and the static site.

pub mod admission;
mod api;
mod connection_limiter;
mod encoding;
mod extract;
mod headers;
mod language;
pub mod listen;
pub mod preview;
pub mod router;
mod seat_cookie;
pub mod site;
mod socket;
pub mod state;
