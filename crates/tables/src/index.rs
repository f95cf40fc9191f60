//! The index of a position in its table. This is part of the file format.
//!
//! Each side's placements are numbered as if that side were Black, so one table serves both
//! colours. A table has two halves: the positions with the stronger side to move, then those with
//! the weaker. Each half has a row for every placement of the side to move, and a column for every
//! placement of the other side.
//!
//! Impossible positions, in which pieces overlap, keep their entries. That wastes a few per cent,
//! and lets an index be computed in a few additions.

use naname_rules::{Bitboard, Color, Position, Square, Variant};

use crate::material::{Force, Material};

const MAX_PIECES: usize = Material::MAX_PIECES as usize;

/// `BINOMIAL[k][n]`: the ways to choose `k` squares of `n`.
const BINOMIAL: [[u32; 64]; MAX_PIECES + 1] = {
    let mut binomial = [[0; 64]; MAX_PIECES + 1];
    binomial[0] = [1; 64];
    let mut cell = 64;
    while cell < 64 * (MAX_PIECES + 1) {
        let (k, n) = (cell / 64, cell % 64);
        if n > 0 {
            binomial[k][n] = binomial[k][n - 1] + binomial[k - 1][n - 1];
        }
        cell += 1;
    }
    binomial
};

/// One side's pieces on the board.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub(crate) men: Bitboard,
    pub(crate) kings: Bitboard,
}

impl Placement {
    #[inline(always)]
    pub(crate) fn pieces(self) -> Bitboard {
        self.men | self.kings
    }
}

/// `None` if pieces overlap.
#[inline(always)]
pub(crate) fn to_position(
    variant: Variant,
    turn: Color,
    white: Placement,
    black: Placement,
) -> Option<Position> {
    let kings = white.kings | black.kings;
    if ((white.men | black.men) & kings).any() {
        return None;
    }
    Position::from_bitboards(variant, turn, white.pieces(), black.pieces(), kings).ok()
}

/// Numbers the placements on a board of one size.
pub(crate) struct Indexer {
    variant: Variant,
    squares: usize,
    /// A man never stands on the last row.
    squares_for_men: usize,
    /// `rank_terms[i][bit]` is what the `i`th piece of a set adds to the set's rank if it stands on
    /// `bit`.
    rank_terms: [[u32; 64]; MAX_PIECES],
}

impl Indexer {
    #[inline(always)]
    pub(crate) fn of(variant: Variant) -> &'static Self {
        // Only the size of the board matters here, so one variant of each size serves all.
        static SMALL: Indexer = Indexer::new(Variant::English);
        static LARGE: Indexer = Indexer::new(Variant::International);
        if variant.size() == 8 { &SMALL } else { &LARGE }
    }

    const fn new(variant: Variant) -> Self {
        let mut rank_terms = [[0; 64]; MAX_PIECES];
        let mut cell = 0;
        while cell < 64 * MAX_PIECES {
            let (place, bit) = (cell / 64, cell % 64);
            let squares_before = (variant.squares().bits() & ((1 << bit) - 1)).count_ones();
            rank_terms[place][bit] = BINOMIAL[place + 1][squares_before as usize];
            cell += 1;
        }
        let squares = variant.squares().count() as usize;
        Self {
            variant,
            squares,
            squares_for_men: squares - variant.size() as usize / 2,
            rank_terms,
        }
    }

    /// The index of a set among all the sets of its size, in colexicographic order.
    #[inline(always)]
    pub(crate) fn rank(&self, set: Bitboard) -> usize {
        let pieces = set.into_iter().zip(&self.rank_terms);
        pieces.map(|(square, terms)| terms[square.index()]).sum::<u32>() as usize
    }

    #[inline(always)]
    pub(crate) fn king_sets(&self, force: Force) -> usize {
        BINOMIAL[usize::from(force.kings)][self.squares] as usize
    }

    #[inline(always)]
    pub(crate) fn placements(&self, force: Force) -> usize {
        BINOMIAL[usize::from(force.men())][self.squares_for_men] as usize * self.king_sets(force)
    }

    /// The entries in the table of `material`.
    pub(crate) fn entries(&self, material: Material) -> usize {
        let halves = if material.strong == material.weak { 1 } else { 2 };
        halves * self.placements(material.strong) * self.placements(material.weak)
    }

    /// The first entry of the half in which `mover` is to move.
    #[inline(always)]
    pub(crate) fn half_start(&self, mover: Force, other: Force) -> usize {
        if mover < other { self.placements(mover) * self.placements(other) } else { 0 }
    }

    /// The entry of `position`, in which `mover` is to move against `other`.
    #[inline(always)]
    pub(crate) fn entry(&self, position: &Position, mover: Force, other: Force) -> usize {
        let number = |color: Color, force: Force| {
            let placement = Placement { men: position.men(color), kings: position.kings(color) };
            let Placement { men, kings } =
                if color == Color::White { self.flipped(placement) } else { placement };
            self.rank(men) * self.king_sets(force) + self.rank(kings)
        };
        let (row, column) = (number(position.turn(), mover), number(!position.turn(), other));
        self.half_start(mover, other) + row * self.placements(other) + column
    }

    /// The placement rotated by half a turn, which is how the other colour would have it.
    #[inline(always)]
    pub(crate) fn flipped(&self, placement: Placement) -> Placement {
        let unused_bits = self.variant.squares().bits().leading_zeros();
        let turn = |set: Bitboard| Bitboard::from_bits(set.bits().reverse_bits() >> unused_bits);
        Placement { men: turn(placement.men), kings: turn(placement.kings) }
    }

    /// Every placement of `force` for Black, in the order of their numbers.
    pub(crate) fn list(&self, force: Force) -> Vec<Placement> {
        let kings = self.sets(force.kings, self.squares);
        let with_kings = |men| kings.iter().map(move |&kings| Placement { men, kings });
        self.sets(force.men(), self.squares_for_men).into_iter().flat_map(with_kings).collect()
    }

    /// Every set of `size` squares among the first `squares` of the board, in order of rank.
    fn sets(&self, size: u8, squares: usize) -> Vec<Bitboard> {
        let Some(rest) = size.checked_sub(1) else { return vec![Bitboard::EMPTY] };
        let smaller = self.sets(rest, squares);
        let last_squares = self.variant.squares().into_iter().take(squares);
        let ending_with = |(before, last): (usize, Square)| {
            let below = smaller.iter().take(BINOMIAL[usize::from(rest)][before] as usize);
            below.map(move |&set| set | last.into())
        };
        last_squares.enumerate().flat_map(ending_with).collect()
    }
}
