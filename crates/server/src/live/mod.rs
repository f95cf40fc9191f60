//! The games that this node has in memory. Each is owned by one task, its room, which handles one
//! request at a time.

mod challenges;
mod context;
mod event_log;
mod handle;
mod presence;
mod room;
mod seating;
mod service;
mod subscribers;
mod watchers;

pub use context::{Context, new_game_change};
pub use handle::{REQUEST_TIMEOUT, RoomHandle, RoomRequest};
pub use service::GameService;
pub use subscribers::{SocketId, encode};
pub use watchers::BoardFeed;
