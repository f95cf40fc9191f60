//! Where a position is in its table. This is part of the file format.
//!
//! Each side's placements are numbered as Black would stand, so colour does not matter. A table
//! has the positions with the stronger side to move, then those with the weaker. Each half has a
//! row for every placement of the side to move. Pieces that overlap keep their entries, which
//! costs a few per cent and makes numbering a handful of additions.

use naname_rules::{Bitboard, Color, Position, Square, Variant};

use crate::material::{Force, Material};

const MOST: usize = Material::MOST_PIECES as usize;

/// `CHOOSE[k][n]`: the ways to choose `k` squares of `n`.
const CHOOSE: [[u32; 64]; MOST + 1] = {
    let mut choose = [[0; 64]; MOST + 1];
    choose[0] = [1; 64];
    let mut cell = 64;
    while cell < 64 * (MOST + 1) {
        let (k, n) = (cell / 64, cell % 64);
        if n > 0 {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
        }
        cell += 1;
    }
    choose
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
pub(crate) fn set_up(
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
pub(crate) struct Numbering {
    variant: Variant,
    squares: usize,
    /// A man never stands on the last row.
    squares_for_men: usize,
    /// By a piece's place in its set and by its bit: what it adds to the set's number.
    shares: [[u32; 64]; MOST],
}

impl Numbering {
    #[inline(always)]
    pub(crate) fn of(variant: Variant) -> &'static Self {
        static SMALL: Numbering = Numbering::new(Variant::English);
        static LARGE: Numbering = Numbering::new(Variant::International);
        if variant.size() == 8 { &SMALL } else { &LARGE }
    }

    const fn new(variant: Variant) -> Self {
        let mut shares = [[0; 64]; MOST];
        let mut cell = 0;
        while cell < 64 * MOST {
            let (place, bit) = (cell / 64, cell % 64);
            let squares_before = (variant.squares().bits() & ((1 << bit) - 1)).count_ones();
            shares[place][bit] = CHOOSE[place + 1][squares_before as usize];
            cell += 1;
        }
        let squares = variant.squares().count() as usize;
        Self { variant, squares, squares_for_men: squares - variant.size() as usize / 2, shares }
    }

    /// The number of a set among those of its size, in colexicographic order.
    #[inline(always)]
    pub(crate) fn rank(&self, set: Bitboard) -> usize {
        let shares = set.into_iter().zip(&self.shares);
        shares.map(|(square, shares)| shares[square.index()]).sum::<u32>() as usize
    }

    #[inline(always)]
    pub(crate) fn king_sets(&self, force: Force) -> usize {
        CHOOSE[usize::from(force.kings)][self.squares] as usize
    }

    #[inline(always)]
    pub(crate) fn placements(&self, force: Force) -> usize {
        CHOOSE[usize::from(force.men())][self.squares_for_men] as usize * self.king_sets(force)
    }

    /// The entries in the table of `material`.
    pub(crate) fn entries(&self, material: Material) -> usize {
        let halves = if material.strong == material.weak { 1 } else { 2 };
        halves * self.placements(material.strong) * self.placements(material.weak)
    }

    /// Where the half with `mover` to move begins.
    #[inline(always)]
    pub(crate) fn half_start(&self, mover: Force, other: Force) -> usize {
        if mover < other { self.placements(mover) * self.placements(other) } else { 0 }
    }

    /// The entry of `position`, in which `mover` is to move against `other`.
    #[inline(always)]
    pub(crate) fn entry(&self, position: &Position, mover: Force, other: Force) -> usize {
        let number = |color: Color, force: Force| {
            let stands = Placement { men: position.men(color), kings: position.kings(color) };
            let Placement { men, kings } =
                if color == Color::White { self.turned(stands) } else { stands };
            self.rank(men) * self.king_sets(force) + self.rank(kings)
        };
        let (row, column) = (number(position.turn(), mover), number(!position.turn(), other));
        self.half_start(mover, other) + row * self.placements(other) + column
    }

    /// The same pieces as the other colour would have them.
    #[inline(always)]
    pub(crate) fn turned(&self, placement: Placement) -> Placement {
        let spare = self.variant.squares().bits().leading_zeros();
        let turn = |set: Bitboard| Bitboard::from_bits(set.bits().reverse_bits() >> spare);
        Placement { men: turn(placement.men), kings: turn(placement.kings) }
    }

    /// Every placement of `force` for Black, in the order of their numbers.
    pub(crate) fn list(&self, force: Force) -> Vec<Placement> {
        let kings = self.sets(force.kings, self.squares);
        let with_kings = |men| kings.iter().map(move |&kings| Placement { men, kings });
        self.sets(force.men(), self.squares_for_men).into_iter().flat_map(with_kings).collect()
    }

    /// The sets of `size` among the first so many `squares`, in the order of their ranks.
    fn sets(&self, size: u8, squares: usize) -> Vec<Bitboard> {
        let Some(rest) = size.checked_sub(1) else { return vec![Bitboard::EMPTY] };
        let smaller = self.sets(rest, squares);
        let last_squares = self.variant.squares().into_iter().take(squares);
        let ending_with = |(before, last): (usize, Square)| {
            let below = smaller.iter().take(CHOOSE[usize::from(rest)][before] as usize);
            below.map(move |&set| set | last.into())
        };
        last_squares.enumerate().flat_map(ending_with).collect()
    }
}
