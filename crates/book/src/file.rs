//! The book file: a signature, a little-endian version, and a [`Body`] in postcard's format,
//! compressed by zlib, which has a checksum.
//!
//! The file holds no positions and no moves. Its reader walks the tree of legal moves from the start,
//! and the file says of each move only whether the book goes on after it, or else its score. The
//! other scores follow from those by minimax. That makes a position cost about six bytes.

use std::{cmp::Reverse, collections::HashMap, slice};

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use naname_rules::{Move, Position, Variant, unstable::insertion_sort};
use serde::{Deserialize, Serialize};

use crate::{Book, BookMove};

pub(crate) const SIGNATURE: &[u8; 8] = b"NanameBk";
pub(crate) const VERSION: u16 = 1;
/// Enough for over a million positions.
const MAX_BODY: usize = 16 << 20;
/// No line is longer. This bounds the reader's recursion.
pub(crate) const MAX_PLIES: usize = 100;
/// In [`Body::moves`], a move whose position comes next in the file.
pub(crate) const GOES_ON: u8 = 0;

/// Bytes that are not a usable book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file does not begin as a book does.
    #[error("this is not a Naname opening book")]
    Foreign,
    /// The file has this version of the format, which a later release writes.
    #[error("the opening book is of version {0}, and this release reads version {VERSION}")]
    Version(u16),
    /// The file is cut short or altered.
    #[error("the opening book is damaged: it is cut short or altered")]
    Damaged,
}

/// The positions, in depth-first order. Each appears once, where the walk first reaches it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) variant: Variant,
    /// For each position, the highest [grade](score_of) among its moves that leave the book.
    pub(crate) tops: Vec<i8>,
    /// For each move in [`file_order`], unless it leads to a position that has already appeared:
    /// [`GOES_ON`], or one more than the number of grades by which it is below the top.
    pub(crate) moves: Vec<u8>,
}

/// The file keeps a score as a grade. Grades are 2 hundredths of a man apart near zero, and 10 apart
/// at a lead of one man, where less precision is needed.
pub(crate) fn score_of(grade: i32) -> i32 {
    2 * grade + grade * grade.abs() / 5
}

/// The legal moves, in an order that does not depend on the move generator.
pub(crate) fn file_order(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    insertion_sort(&mut moves, |mv| (mv.from(), mv.to(), mv.victims().bits()));
    moves
}

impl Book {
    /// Reads a book file.
    ///
    /// # Errors
    ///
    /// If the bytes are no book, a damaged one, or one of a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(BookError::Foreign)?;
        let (&version, packed) = rest.split_first_chunk().ok_or(BookError::Damaged)?;
        let version = u16::from_le_bytes(version);
        if version != VERSION {
            return Err(BookError::Version(version));
        }
        let body = decompress_to_vec_zlib_with_limit(packed, MAX_BODY).ok();
        let body = body.and_then(|body| postcard::from_bytes(&body).ok());
        body.as_ref().and_then(Self::from_body).ok_or(BookError::Damaged)
    }

    /// `None` if `body` does not describe a tree of legal moves.
    pub(crate) fn from_body(body: &Body) -> Option<Self> {
        let positions = HashMap::with_capacity(body.tops.len().min(body.moves.len()).min(1 << 16));
        let mut reader = Reader { tops: body.tops.iter(), moves: body.moves.iter(), positions };
        if !body.tops.is_empty() {
            reader.read(Position::start(body.variant), 0)?;
        }
        let is_whole = reader.tops.len() == 0 && reader.moves.len() == 0;
        is_whole.then_some(Self { variant: body.variant, positions: reader.positions })
    }
}

struct Reader<'a> {
    tops: slice::Iter<'a, i8>,
    moves: slice::Iter<'a, u8>,
    positions: HashMap<Position, Vec<BookMove>>,
}

impl Reader<'_> {
    /// Reads `position` and all that the file has after it. Returns its best move.
    fn read(&mut self, position: Position, ply: usize) -> Option<BookMove> {
        // Without kings no position can recur, so every line has an end.
        if ply >= MAX_PLIES || position.kings(!position.turn()).any() {
            return None;
        }
        let top = i32::from(*self.tops.next()?);
        let read_move = |mv: Move| {
            let after = position.play_unchecked(mv);
            let reply = match self.positions.get(&after) {
                Some(replies) => *replies.first()?,
                None => match *self.moves.next()? {
                    GOES_ON => self.read(after, ply + 1)?,
                    below => {
                        let score = score_of(top + 1 - i32::from(below));
                        return Some(BookMove { mv, score, plies: 0 });
                    }
                },
            };
            Some(BookMove { mv, score: -reply.score, plies: reply.plies + 1 })
        };
        let mut moves: Vec<_> =
            file_order(&position).into_iter().map(read_move).collect::<Option<_>>()?;
        insertion_sort(&mut moves, |entry| Reverse((entry.score, entry.plies)));
        let best = *moves.first()?;
        self.positions.insert(position, moves);
        Some(best)
    }
}
