//! The regions of the board that positional ideas speak of, as one side sees them.

use naname_rules::{Bitboard, Color, Square, Variant};

/// The board from the side of one player.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    pub(crate) variant: Variant,
    pub(crate) side: Color,
}

impl Regions {
    /// How far `square` is from the player's back row, which is rank 0.
    pub(crate) fn rank(self, square: Square) -> u8 {
        match self.side {
            Color::White => self.variant.size() - 1 - square.row(),
            Color::Black => square.row(),
        }
    }

    /// The steps that the player's man on `square` needs to be crowned.
    pub(crate) fn steps_to_crown(self, square: Square) -> u8 {
        self.variant.size() - 1 - self.rank(square)
    }

    /// The first rank of the opponent's half.
    pub(crate) fn half(self) -> u8 {
        self.variant.size() / 2
    }

    pub(crate) fn opponent(self) -> Self {
        Self { side: !self.side, ..self }
    }

    pub(crate) fn back_row(self) -> Bitboard {
        self.variant.crowning_row(!self.side)
    }

    /// The middle four rows, without the two outer columns on each side.
    pub(crate) fn centre(self) -> Bitboard {
        let (half, size) = (self.half(), self.variant.size());
        self.select(|square| {
            (half - 2..half + 2).contains(&square.row()) && (2..size - 2).contains(&square.column())
        })
    }

    /// The left and the right half of the board.
    pub(crate) fn wings(self) -> [Bitboard; 2] {
        let left = self.select(|square| square.column() < self.half());
        [left, self.variant.squares() & !left]
    }

    /// The outer columns.
    pub(crate) fn edges(self) -> Bitboard {
        self.select(|square| square.column() == 0 || square.column() == self.variant.size() - 1)
    }

    /// The squares that the player's man on `from` could reach by steps, on an empty board.
    pub(crate) fn ahead_of(self, from: Square) -> Bitboard {
        self.select(|square| {
            self.rank(square) > self.rank(from)
                && square.column().abs_diff(from.column()) <= self.rank(square) - self.rank(from)
        })
    }

    /// The other squares that are at most `steps` rows and columns from `from`.
    pub(crate) fn around(self, from: Square, steps: u8) -> Bitboard {
        self.select(|square| (1..=steps).contains(&distance(from, square)))
    }

    pub(crate) fn select(self, wanted: impl Fn(Square) -> bool) -> Bitboard {
        filter(self.variant.squares(), wanted)
    }
}

pub(crate) fn filter(squares: Bitboard, wanted: impl Fn(Square) -> bool) -> Bitboard {
    squares.into_iter().filter(|&square| wanted(square)).collect()
}

/// The steps that a short king needs between two squares, on an empty board.
pub(crate) fn distance(a: Square, b: Square) -> u8 {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()))
}
