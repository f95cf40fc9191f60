//! The HTTP routes, the WebSockets and the static site.

pub mod admission;
mod api;
mod connection_limiter;
mod cookies;
mod copies;
pub mod encoding;
mod extract;
mod game_socket;
mod games;
mod headers;
mod language;
pub mod listen;
pub mod preview;
mod push;
pub mod router;
mod seat_cookie;
pub mod site;
pub mod state;
mod tournament_socket;
mod tournaments;
mod websocket;
