//! The variants, and the geometry of their boards.

mod generated;
mod list;
mod spec;

use std::{fmt, str::FromStr};

pub use generated::{KnownVariant, Variant, rule_types};
use spec::{Crowning, Notation};

use crate::{Bitboard, Color, Square};

impl Variant {
    /// The name in lower case, as [`FromStr`] reads it.
    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    /// The squares along one edge of the board: 8 or 10.
    #[inline]
    pub const fn size(self) -> u8 {
        self.spec().size
    }

    /// The side that opens the game.
    pub const fn first_mover(self) -> Color {
        self.spec().first_mover
    }

    /// Whether squares are written `a1` to `h8` rather than as numbers.
    pub const fn is_algebraic(self) -> bool {
        matches!(self.spec().notation, Notation::Algebraic)
    }

    /// Whether the playing corner is at each player's right, and not their left.
    #[inline]
    pub const fn is_mirrored(self) -> bool {
        self.spec().mirrored
    }

    /// The side on whose back row the squares' numbers start.
    #[inline]
    pub const fn numbered_from(self) -> Color {
        match self.spec().notation {
            Notation::Numeric(color) => color,
            Notation::Algebraic => Color::Black,
        }
    }

    /// Whether a man may also capture backwards.
    #[inline]
    pub const fn men_capture_backwards(self) -> bool {
        self.spec().men_capture_backwards
    }

    /// Whether a man may capture a king.
    #[inline]
    pub const fn men_capture_kings(self) -> bool {
        self.spec().men_capture_kings
    }

    /// Whether a king moves and captures at any distance.
    #[inline]
    pub const fn kings_fly(self) -> bool {
        self.spec().kings_fly
    }

    /// Whether a player must choose a capture that takes the most pieces.
    #[inline]
    pub const fn majority_rule(self) -> bool {
        self.spec().priority.most_pieces
    }

    /// Whether a king's capture comes before a man's. The majority rule, if there is one, comes first.
    #[inline]
    pub const fn king_must_capture(self) -> bool {
        self.spec().priority.by_king
    }

    /// Whether, of captures that are equal so far, one that takes the most kings must be chosen.
    #[inline]
    pub const fn takes_most_kings(self) -> bool {
        self.spec().priority.most_kings
    }

    /// Whether, of captures that are otherwise equal, one that takes a king soonest must be chosen.
    #[inline]
    pub const fn takes_kings_first(self) -> bool {
        self.spec().priority.kings_first
    }

    /// Whether a player may choose any capture.
    #[inline]
    pub const fn has_free_choice(self) -> bool {
        !(self.majority_rule()
            || self.king_must_capture()
            || self.takes_most_kings()
            || self.takes_kings_first())
    }

    /// Whether a man that meets the far row in a capture goes on as a king.
    #[inline]
    pub const fn crowns_in_passing(self) -> bool {
        matches!(self.spec().crowning, Crowning::InPassing)
    }

    /// The playable squares.
    #[inline]
    pub const fn squares(self) -> Bitboard {
        self.per_size(const { [Bitboard::rows(8, 0, 8), Bitboard::rows(10, 0, 10)] })
    }

    /// The playable squares in the order of their numbers.
    pub fn numbered_squares(self) -> impl Iterator<Item = Square> {
        (1..u8::MAX).map_while(move |number| Square::from_number(self, number))
    }

    /// `squares` in the order of their numbers, which on a mirrored board is not a bitboard's own.
    pub fn in_numeric_order(self, squares: Bitboard) -> impl Iterator<Item = Square> {
        self.numbered_squares().filter(move |&square| squares.contains(square))
    }

    /// The row on which the men of `color` are crowned.
    #[inline]
    pub const fn crowning_row(self, color: Color) -> Bitboard {
        self.per_size(match color {
            Color::White => const { [Bitboard::rows(8, 0, 1), Bitboard::rows(10, 0, 1)] },
            Color::Black => const { [Bitboard::rows(8, 7, 8), Bitboard::rows(10, 9, 10)] },
        })
    }

    /// The diagonal from one playing corner to the other.
    #[inline]
    pub const fn long_diagonal(self) -> Bitboard {
        self.per_size(const { [Bitboard::long_diagonal(8), Bitboard::long_diagonal(10)] })
    }

    /// The playable square in `row` (0 is Black's back row) and `file` (0 is White's left), as
    /// the board is drawn. [`Square::row`] and [`Square::file`] give them back.
    pub fn square_at(self, row: u8, file: u8) -> Option<Square> {
        let column = if self.is_mirrored() { (self.size() - 1).checked_sub(file)? } else { file };
        Square::at(row, column).filter(|&square| self.squares().contains(square))
    }

    /// Those of each side's pieces that stand on their crowning row.
    #[inline]
    pub(crate) fn crowned(self, white: Bitboard, black: Bitboard) -> Bitboard {
        white & self.crowning_row(Color::White) | black & self.crowning_row(Color::Black)
    }

    /// The row just before the crowning row. Jumping a piece there touches the crowning row.
    #[inline]
    pub(crate) const fn row_before_crowning(self, color: Color) -> Bitboard {
        self.per_size(match color {
            Color::White => const { [Bitboard::rows(8, 1, 2), Bitboard::rows(10, 1, 2)] },
            Color::Black => const { [Bitboard::rows(8, 6, 7), Bitboard::rows(10, 8, 9)] },
        })
    }

    /// Where the men of `color` stand at the start: all but the two middle rows are filled.
    pub(crate) const fn starting_squares(self, color: Color) -> Bitboard {
        let size = self.size();
        match color {
            Color::White => Bitboard::rows(size, size / 2 + 1, size),
            Color::Black => Bitboard::rows(size, 0, size / 2 - 1),
        }
    }

    #[inline]
    const fn per_size(self, [small, large]: [Bitboard; 2]) -> Bitboard {
        if self.size() == 8 { small } else { large }
    }
}

impl Default for Variant {
    /// English draughts.
    fn default() -> Self {
        Self::English
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no variant's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant `{0}`: choose {names}", names = names_to_choose_from())]
pub struct UnknownVariant(String);

/// Every name, as in `english, russian or brazilian`.
fn names_to_choose_from() -> String {
    let mut names: Vec<&str> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        Self::ALL
            .iter()
            .copied()
            .find(|variant| variant.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownVariant(crate::text::excerpt(name)))
    }
}
