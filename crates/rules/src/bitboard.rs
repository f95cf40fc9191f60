use std::{
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not},
};

use crate::{Direction, Square};

/// A set of squares. Iterating over it yields them in numeric order.
///
/// `&`, `|` and `^` combine sets. `!set` also holds places that are off the board, so use it only
/// beside `&`.
///
/// ```
/// use naname_rules::{Color, Position, Variant};
///
/// let variant = Variant::English;
/// let position = Position::start(variant);
/// assert_eq!(position.men(Color::White).count(), 12);
///
/// let empty = variant.squares() & !position.occupied();
/// let numbers: Vec<u8> = empty.into_iter().map(|square| square.number(variant)).collect();
/// assert_eq!(numbers, [13, 14, 15, 16, 17, 18, 19, 20]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(
    /// A square's bit is `(11 * row + column - 1) / 2`. That leaves a spare bit after every second
    /// row, so that each diagonal step is one shift, by 5 or 6, and never wraps round an edge.
    pub(crate) u64,
);

impl Bitboard {
    /// No squares.
    pub const EMPTY: Self = Self(0);

    /// Whether the set has no squares.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has a square.
    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// The number of squares.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// The lowest-numbered square.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(self.lowest()) }
    }

    /// The set with these bits.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// A bit for each square, at its [`Square::index`].
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Every square moved one step. Intersect the result with a set of real squares, since a step
    /// off the board leaves a spare bit set.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn shift(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::UpLeft => self.0 >> 6,
            Direction::UpRight => self.0 >> 5,
            Direction::DownLeft => self.0 << 5,
            Direction::DownRight => self.0 << 6,
        })
    }

    /// The squares reached by sliding any distance over `free` squares.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn slide(self, direction: Direction, free: Self) -> Self {
        let mut reached = Self::EMPTY;
        let mut front = self.shift(direction) & free;
        while front.any() {
            reached |= front;
            front = front.shift(direction) & free;
        }
        reached
    }

    /// [`Self::first`], for a set known not to be empty.
    #[inline]
    pub(crate) const fn lowest(self) -> Square {
        Square(self.0.trailing_zeros() as u8 & 63)
    }

    /// The dark squares of rows `from..to` on a board of `size`.
    pub(crate) const fn rows(size: u8, from: u8, to: u8) -> Self {
        let mut bits = 0;
        let mut cell = from * size;
        while cell < to * size {
            if let Some(square) = Square::at(cell / size, cell % size) {
                bits |= 1 << square.0;
            }
            cell += 1;
        }
        Self(bits)
    }

    pub(crate) const fn long_diagonal(size: u8) -> Self {
        let mut bits = 0;
        let mut row = 0;
        while row < size {
            if let Some(square) = Square::at(row, size - 1 - row) {
                bits |= 1 << square.0;
            }
            row += 1;
        }
        Self(bits)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// The squares of a [`Bitboard`], in numeric order.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl FusedIterator for Squares {}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident) => {
        impl $Operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $operate(self, other: Self) -> Self {
                Self(self.0.$operate(other.0))
            }
        }

        impl $Assign for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);
