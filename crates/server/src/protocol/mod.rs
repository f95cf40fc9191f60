//! The JSON of the routes and the socket. Clients depend on its field names and values, so those
//! never change.

mod common;
mod players;
mod requests;
mod responses;
mod tournament_requests;
mod tournament_responses;
#[cfg(test)]
mod typescript;

pub use common::*;
pub use players::*;
pub use requests::*;
pub use responses::*;
pub use tournament_requests::*;
pub use tournament_responses::*;
