use std::fmt;

use crate::{Color, Direction, Variant, text::excerpt};

/// A dark square. The 8x8 board is the corner of the 10x10 board at Black's right, so a square's
/// row and column are the same in every variant, while its number and name are not. A mirrored
/// board differs only in those, and in its [files](Self::file).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square with this [`row`](Self::row) and [`column`](Self::column).
    #[doc(hidden)]
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row < 10 && column < 10 && (row + column) % 2 == 1 {
            Some(Self((11 * row + column - 1) / 2))
        } else {
            None
        }
    }

    /// The square with this number: 1 to 32, or 1 to 50.
    #[inline]
    pub fn from_number(variant: Variant, number: u8) -> Option<Self> {
        // Each pair of rows leaves bits unused: one on 10x10, and three on 8x8.
        let index = renumbered(variant, number.wrapping_sub(1));
        match variant.size() {
            8 => (index < 32).then(|| Self(index + index / 4 + index / 8)),
            _ => (index < 50).then(|| Self(index + index / 10)),
        }
    }

    /// Reads a number or, in either case, a name such as `c3`. Every variant accepts both.
    ///
    /// ```
    /// use naname_rules::{Square, Variant};
    ///
    /// let corner = Square::parse(Variant::Russian, "a1")?;
    /// assert_eq!(corner.name(Variant::English).to_string(), "29");
    /// # Ok::<(), naname_rules::SquareError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text names no dark square of that board.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, SquareError> {
        let off_board = || SquareError::OffBoard { text: excerpt(text), variant };
        match text.as_bytes() {
            [letter, digits @ ..] if letter.is_ascii_alphabetic() && are_digits(digits) => {
                let column = letter.to_ascii_lowercase() - b'a';
                let row = number(digits).and_then(|rank| variant.size().checked_sub(rank));
                let row =
                    row.filter(|&row| row.max(column) < variant.size()).ok_or_else(off_board)?;
                variant.square_at(row, column).ok_or_else(|| SquareError::Light(excerpt(text)))
            }
            digits if are_digits(digits) => {
                number(digits).and_then(|n| Self::from_number(variant, n)).ok_or_else(off_board)
            }
            _ => Err(SquareError::Malformed(excerpt(text))),
        }
    }

    /// The square's bit in a [`Bitboard`](crate::Bitboard): below 54, and rising from Black's back row.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from 0 at Black's back row.
    #[inline]
    pub const fn row(self) -> u8 {
        (2 * self.0 + 1) / 11
    }

    /// The column, counted from 0 at White's playing corner. That is White's left, unless the board
    /// is mirrored.
    #[inline]
    pub const fn column(self) -> u8 {
        (2 * self.0 + 1) % 11
    }

    /// The column as `variant` draws and letters it, counted from 0 at White's left.
    #[inline]
    pub const fn file(self, variant: Variant) -> u8 {
        if variant.is_mirrored() {
            (variant.size() - 1).saturating_sub(self.column())
        } else {
            self.column()
        }
    }

    /// The square's number, counted from 1 along the back row of [`Variant::numbered_from`].
    pub const fn number(self, variant: Variant) -> u8 {
        renumbered(variant, self.row() * (variant.size() / 2) + self.column() / 2) + 1
    }

    /// The square as `variant` writes it: `22` or `c3`.
    pub fn name(self, variant: Variant) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if variant.is_algebraic() {
                let rank = variant.size().saturating_sub(self.row());
                write!(f, "{}{rank}", char::from(b'a' + self.file(variant)))
            } else {
                write!(f, "{}", self.number(variant))
            }
        })
    }

    /// The direction and the number of steps to `other`, if they share a diagonal.
    pub(crate) fn diagonal_to(self, other: Self) -> Option<(Direction, u8)> {
        let steps = self.row().abs_diff(other.row());
        let direction = match (other.row() < self.row(), other.column() < self.column()) {
            (true, true) => Direction::UpLeft,
            (true, false) => Direction::UpRight,
            (false, true) => Direction::DownLeft,
            (false, false) => Direction::DownRight,
        };
        (steps > 0 && steps == self.column().abs_diff(other.column())).then_some((direction, steps))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square(row {}, column {})", self.row(), self.column())
    }
}

/// Converts a square's place in the bitboard's order to its number less one, and back.
#[inline]
const fn renumbered(variant: Variant, index: u8) -> u8 {
    // Only 8x8 is ever renumbered. There the two low bits are the place in the row, and the next
    // three the row.
    let mirror = if variant.is_mirrored() { 0b00011 } else { 0 };
    let half_turn = if matches!(variant.numbered_from(), Color::White) { 0b11111 } else { 0 };
    index ^ mirror ^ half_turn
}

fn are_digits(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().all(u8::is_ascii_digit)
}

fn number(digits: &[u8]) -> Option<u8> {
    digits.iter().try_fold(0_u8, |sum, digit| sum.checked_mul(10)?.checked_add(digit - b'0'))
}

/// Text that names no playable square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// Neither a number nor a letter and a number.
    #[error("`{0}` is not a square: write a number such as 22, or a name such as c3")]
    Malformed(String),
    /// Beyond the edge of this variant's board.
    #[error("square {text} is not on the {size}x{size} board of {variant} draughts", size = variant.size())]
    OffBoard {
        /// What was written.
        text: String,
        /// The variant it was read in.
        variant: Variant,
    },
    /// A light square.
    #[error("{0} is a light square, and play is on the dark ones")]
    Light(String),
}
