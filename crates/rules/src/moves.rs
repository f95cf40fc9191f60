use std::{
    fmt,
    iter::FusedIterator,
    ops::{Deref, DerefMut},
};

use smallvec::SmallVec;

use crate::{Bitboard, Square};

/// A move: its start, its end and its victims. Captures that differ only in their
/// [`Route`](crate::Route) are the same move.
///
/// A move comes from its position, which also names it: see
/// [`Position::legal_moves`](crate::Position::legal_moves),
/// [`parse_move`](crate::Position::parse_move) and [`move_text`](crate::Position::move_text).
///
/// ```
/// use naname_rules::{Position, Variant};
///
/// let variant = Variant::English;
/// let mv = Position::from_fen(variant, "B:W18,26:B15")?.parse_move("15x31")?;
/// assert_eq!((mv.from().number(variant), mv.to().number(variant)), (15, 31));
/// assert_eq!(mv.victims().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move(u64);

impl Move {
    /// A victim never stands on an edge, so its bit is below 52 and all fits in one word.
    #[inline]
    pub(crate) const fn new(from: Square, to: Square, victims: Bitboard) -> Self {
        Self(from.0 as u64 | (to.0 as u64) << 6 | victims.0 << 12)
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square(self.0 as u8 & 63)
    }

    /// Where it ends. A capture may end where it began.
    #[inline]
    pub const fn to(self) -> Square {
        Square((self.0 >> 6) as u8 & 63)
    }

    /// The pieces it takes.
    #[inline]
    pub const fn victims(self) -> Bitboard {
        Bitboard(self.0 >> 12)
    }

    /// Whether it takes anything.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.victims().any()
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Move").field(&self.from()).field(&self.to()).field(&self.victims()).finish()
    }
}

/// The legal moves of a position, as a slice or an iterator. It allocates only for a composed
/// position with more moves than any game has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(SmallVec<Inline>);

type Inline = [Move; 128];

impl MoveList {
    /// An empty list.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves(smallvec::IntoIter<Inline>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
