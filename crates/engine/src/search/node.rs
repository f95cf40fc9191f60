//! A position in the search, with what the path to it adds.

use naname_rules::{
    Bitboard, Color, Game, Move, Position,
    unstable::{DrawCounts, Rules},
};

use super::MAX_PAST;

/// With this few plies left to a draw by count, the count is part of what a position is worth.
pub(super) const NEAR_DRAW: u8 = 16;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) key: u64,
    /// Where the last move ended.
    pub(super) arrived: Bitboard,
    /// The plies since a man moved or a piece was taken.
    pub(super) reversible: u8,
    /// The plies until a draw by count.
    pub(super) plies_left: u8,
    /// Kept only while both sides have a king, as no count can run out otherwise.
    counts: Option<DrawCounts>,
}

impl Node {
    /// The game's present position. The keys of those before it go to the end of `past`.
    pub(super) fn root(game: &Game, past: &mut [u64]) -> Self {
        let position = *game.position();
        let earlier = game.history().rev().take_while(|&(before, mv)| is_reversible(before, mv));
        let mut reversible = 0;
        for (slot, (before, _)) in past.iter_mut().rev().zip(earlier) {
            *slot = key(before);
            reversible += 1;
        }
        let ran_out = plies_left(Some(game.draw_counts())) == 0;
        let counts = if ran_out { DrawCounts::new(&position) } else { game.draw_counts() };
        let counts = both_have_kings(&position).then_some(counts);
        let (key, plies_left) = (key(&position), plies_left(counts));
        Self { position, key, arrived: Bitboard::EMPTY, reversible, plies_left, counts }
    }

    #[inline(always)]
    pub(super) fn after<R: Rules>(&self, mv: Move) -> Self {
        let position = R::play_unchecked(&self.position, mv);
        let (mut counts, mut reversible) = (None, 0);
        if both_have_kings(&position) {
            counts = Some(match self.counts {
                Some(counts) => counts.after(&self.position, &position),
                None => DrawCounts::new(&position),
            });
            if is_reversible(&self.position, mv) {
                reversible = (self.reversible + 1).min(MAX_PAST as u8);
            }
        }
        let (key, plies_left) = (key(&position), plies_left(counts));
        Self { position, key, arrived: mv.to().into(), reversible, plies_left, counts }
    }

    /// The key under which the table keeps this node.
    #[inline(always)]
    pub(super) fn table_key(&self) -> u64 {
        if self.plies_left < NEAR_DRAW {
            scramble(self.key ^ u64::from(self.plies_left))
        } else {
            self.key
        }
    }

    /// Fades an evaluation as a draw by count nears, so that the side ahead gets on with it.
    #[inline(always)]
    pub(super) fn fade(&self, eval: i32) -> i32 {
        if self.plies_left < NEAR_DRAW {
            eval * i32::from(self.plies_left + NEAR_DRAW) / i32::from(2 * NEAR_DRAW)
        } else {
            eval
        }
    }
}

#[inline(always)]
fn plies_left(counts: Option<DrawCounts>) -> u8 {
    counts.and_then(|counts| counts.nearest()).map_or(u8::MAX, |countdown| countdown.plies_left)
}

#[inline(always)]
fn both_have_kings(position: &Position) -> bool {
    position.kings(position.turn()).any() && position.kings(!position.turn()).any()
}

#[inline(always)]
fn is_reversible(position: &Position, mv: Move) -> bool {
    !mv.is_capture() && position.kings(position.turn()).contains(mv.from())
}

#[inline(always)]
fn key(position: &Position) -> u64 {
    let turn = position.turn();
    let kings = position.kings(turn) | position.kings(!turn);
    // The top ten bits of a bitboard are free.
    let rest = (position.variant() as u64) << 60 | u64::from(turn == Color::White) << 62;
    let sides = scramble(position.pieces(turn).bits() | rest) ^ position.pieces(!turn).bits();
    scramble(scramble(sides) ^ kings.bits())
}

/// A one-to-one mix of the bits.
#[inline(always)]
pub(super) fn scramble(bits: u64) -> u64 {
    let product = (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}
