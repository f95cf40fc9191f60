//! What the learned evaluation looks at. Naname's trainer shares it. A change here needs a new
//! version of the weight file.
//!
//! A quiet position is worth the sum of three parts, in logits of the share of points:
//! - material: a price for a man and for a king, and a correction for each balance;
//! - patterns: a table for each of 25 windows of 4x4, indexed by the men in it, in two phases;
//! - a net with one hidden layer, for what no window shows: kings, tempo, mobility, the whole
//!   board.
//!
//! The position's stage chooses the net's output layer and the blend of the two phases.

use naname_rules::{Bitboard, Position, Square, Variant};

/// The units in the net's hidden layer.
pub const HIDDEN: usize = 224;
/// The windows.
pub const PATTERNS: usize = 25;
/// The ways to fill a window's eight squares with men.
pub const FILLINGS: usize = 6561;
/// The bits that a square may have.
pub const SQUARES: usize = 54;
/// Our men, their men, our kings and their kings, on each square.
pub const PIECES: usize = 4 * SQUARES;
/// The net's inputs: each of the [`PIECES`], and then again for each diagonal along which the piece
/// has a safe step.
pub const INPUTS: usize = 3 * PIECES;
/// The stages of a game.
pub const STAGES: usize = 32;
/// The balances of material.
pub const BALANCES: usize = 1 << 14;

/// One logit, in a weight of material or of a pattern, and one whole in a blend.
pub const LOGIT: i32 = 256;
/// The hidden unit that is fully on.
pub const ON: i32 = 255;
/// One logit, in a weight of the output layer.
pub const OUTPUT: i32 = 64;

/// A position as the side to move sees it: flipped for Black, so that it always plays up the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The pieces of the side to move.
    pub ours: Bitboard,
    /// The other side's pieces.
    pub theirs: Bitboard,
    /// Both sides' kings.
    pub kings: Bitboard,
}

impl View {
    /// What the side to move sees.
    #[cfg(feature = "unstable")]
    pub fn of(position: &Position) -> Self {
        let Self { ours, theirs, kings } = Self::unflipped(position);
        let flip = |squares: Bitboard| match position.turn() {
            naname_rules::Color::White => squares,
            naname_rules::Color::Black => Bitboard::from_bits(
                squares.bits().reverse_bits() >> (63 - last_bit(position.variant())),
            ),
        };
        Self { ours: flip(ours), theirs: flip(theirs), kings: flip(kings) }
    }

    #[inline(always)]
    pub(super) fn unflipped(position: &Position) -> Self {
        let (us, them) = (position.turn(), !position.turn());
        let kings = position.kings(us) | position.kings(them);
        Self { ours: position.pieces(us), theirs: position.pieces(them), kings }
    }

    /// The net's inputs that are on.
    #[cfg(feature = "unstable")]
    #[inline(always)]
    pub fn for_each_input(&self, variant: Variant, mut visit: impl FnMut(usize)) {
        let [left, right] =
            super::mobility::safe_steps(variant, [self.ours, self.theirs], self.kings);
        for (group, pieces) in [self.ours | self.theirs, left, right].into_iter().enumerate() {
            for square in pieces {
                let kind = usize::from(self.theirs.contains(square))
                    + 2 * usize::from(self.kings.contains(square));
                visit(group * PIECES + kind * SQUARES + square.index());
            }
        }
    }

    /// How many more men, and how many more kings, the side to move has.
    #[inline(always)]
    pub fn lead(&self) -> [i32; 2] {
        let lead = |kind| (self.ours & kind).count() as i32 - (self.theirs & kind).count() as i32;
        [lead(!self.kings), lead(self.kings)]
    }

    /// Below [`BALANCES`].
    #[inline(always)]
    pub fn balance(&self) -> usize {
        let side = |pieces: Bitboard| {
            (pieces & self.kings).count().min(7) << 4 | (pieces & !self.kings).count().min(15)
        };
        (side(self.ours) << 7 | side(self.theirs)) as usize
    }

    /// Below [`STAGES`]: four times how full the board is, plus which sides have a king.
    #[inline(always)]
    pub fn stage(&self, variant: Variant) -> usize {
        let pieces = (self.ours | self.theirs).count().saturating_sub(2);
        let fullness = (pieces / if variant.size() == 8 { 3 } else { 5 }).min(7) as usize;
        let has_king = |pieces: Bitboard| usize::from((pieces & self.kings).any());
        4 * fullness + 2 * has_king(self.ours) + has_king(self.theirs)
    }
}

/// The bit of the board's last square. Flipping the board takes bit `b` to this less `b`.
#[inline(always)]
pub(super) const fn last_bit(variant: Variant) -> usize {
    6 * variant.size() as usize - 7
}

/// What each of the [`PIECES`] adds to each window's filling: a digit in base three, for a man inside it.
pub fn digits(variant: Variant) -> Vec<[u16; PATTERNS]> {
    let span = variant.size() - 3;
    let corners = (0..span * span).map(|corner| (corner / span, corner % span));
    // The large board has 49 windows. Every second one does nearly as well, in half the time.
    let corners = corners.filter(|(top, left)| variant.size() == 8 || (top + left) % 2 == 0);
    let mut digits = vec![[0; PATTERNS]; PIECES];
    for (window, (top, left)) in corners.enumerate() {
        let squares = (0..16).filter_map(|cell| Square::at(top + cell / 4, left + cell % 4));
        for (place, square) in (0..).zip(squares) {
            digits[square.index()][window] = 3u16.pow(place);
            digits[SQUARES + square.index()][window] = 2 * 3u16.pow(place);
        }
    }
    digits
}
