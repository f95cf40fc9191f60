#![doc = include_str!("../README.md")]
//!
//! # Reading
//!
//! A [`Reader`] gives each game as an [`Entry`]: a [`Record`] of as much as could be read, and a
//! [`Finding`] for each fault or warning. A fault does not affect the other games. Sizes are bounded by
//! [`limits`].
//!
//! ```
//! use naname_pdn::Reader;
//!
//! let file = "[White \"Anna\"] 1. 32-28 19-23 2. 28×19 * [White \"Ben\"] 1. cd4 a7-b6 *";
//! let games: Vec<_> = Reader::new(file.as_bytes()).collect::<Result<_, _>>()?;
//!
//! let record = games[0].record().ok_or("another game, or a bad FEN")?;
//! assert_eq!(record.tags.get("White"), Some("Anna"));
//! assert_eq!(record.variant().name(), "international");
//! let moves: Vec<_> = record.moves().map(|(before, mv)| before.move_text(mv)).collect();
//! assert_eq!(moves, ["32-28", "19-23", "28x19"]);
//!
//! assert_eq!(
//!     games[1].faults[0].to_string(),
//!     "game 2, line 1, move 1... a7-b6: the landing square is occupied"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The tree
//!
//! A record's main [`Line`] is a list of [`Node`]s. Each has a move, its marks, a [`Comment`] that
//! also holds the clock, and the lines that could have been played instead.
//!
//! ```
//! use naname_pdn::{Reader, Step};
//!
//! let file = "1. 11-15 22-18 {The Single Corner} (23-19 2. 8-11) 2. 15x22 *";
//! let entry = Reader::new(file.as_bytes()).next().ok_or("no game")??;
//! let record = entry.record().ok_or("not read")?;
//!
//! let (before, node) = record.line.walk(record.start).nth(1).ok_or("no reply")?;
//! assert_eq!(node.comment.prose(), "The Single Corner");
//! assert_eq!(node.variations[0].nodes[0].step, Step::Move(before.parse_move("23-19")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Writing
//!
//! A record is written with [`Display`](std::fmt::Display).
//!
//! ```
//! use std::time::Duration;
//!
//! use naname_pdn::{GameResult, Record};
//! use naname_rules::{Color, Game, Position, Variant};
//!
//! let game = Game::replay(Position::start(Variant::English), ["11-15", "23-19"])?;
//! let mut record = Record::from_game(&game);
//! record.tags.set("Black", "Anna");
//! record.result = Some(GameResult::Win(Color::Black));
//! record.line.nodes[0].comment.set_clock(Duration::from_secs(299));
//! assert_eq!(
//!     record.to_string(),
//!     "[Black \"Anna\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n\
//!      1. 11-15 {[%clk 0:04:59]} 23-19 *\n"
//! );
//! # Ok::<(), naname_rules::ReplayError>(())
//! ```

mod comment;
mod finding;
mod game_type;
mod index;
pub mod limits;
mod read;
mod record;
mod result;
mod tags;
#[cfg(feature = "view")]
#[doc(hidden)]
pub mod view;
mod write;

pub use comment::Comment;
pub use finding::{Cause, Finding};
pub use read::{Basis, Encoding, Entry, MovesError, Reader, UnknownEncoding, read_moves};
pub use record::{Line, Node, Record, Step, Strength};
pub use result::GameResult;
pub use tags::Tags;

/// For Naname's own crates. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::{
        index::{
            BATCH_GAMES, BUCKETS, IndexBuilder, Visit, bucket_of, moves_hash, ranked_moves, visits,
        },
        read::detect::{GUESS_BYTES, NotText, check_is_text, guess_encoding, utf8_length},
    };
}
