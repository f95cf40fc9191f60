//! The JSON of the routes and the socket. Clients depend on its field names and values, so those
//! never change.

mod common;
mod requests;
mod responses;
#[cfg(test)]
mod typescript;

pub use common::*;
pub use requests::*;
pub use responses::*;
