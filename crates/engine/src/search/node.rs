//! A position in the search, with what depends on the moves that led to it.

use naname_rules::{
    Bitboard, Game, Move, Position,
    unstable::{DrawCounts, Rules, mix_bits},
};

use super::MAX_PAST;

/// With fewer plies than this left before a draw by count, the count affects a position's score.
pub(super) const NEAR_DRAW: u8 = 16;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) key: u64,
    /// Where the last move ended.
    pub(super) last_to: Bitboard,
    /// The plies since a man moved or a piece was taken.
    pub(super) reversible: u8,
    /// The plies until a draw by count.
    pub(super) plies_left: u8,
    /// Kept only while both sides have a king, as no count can run out otherwise.
    counts: Option<DrawCounts>,
}

impl Node {
    /// The game's current position. The keys of earlier ones that can recur go to the end of `past`.
    pub(super) fn root(game: &Game, past: &mut [u64]) -> Self {
        let position = *game.position();
        let earlier = game.history().rev().take_while(|&(before, mv)| before.is_reversible(mv));
        let mut reversible = 0;
        for (slot, (before, _)) in past.iter_mut().rev().zip(earlier) {
            *slot = before.key();
            reversible += 1;
        }
        let ran_out = plies_left(Some(game.draw_counts())) == 0;
        let counts = if ran_out { DrawCounts::new(&position) } else { game.draw_counts() };
        let counts = both_have_kings(&position).then_some(counts);
        let (key, plies_left) = (position.key(), plies_left(counts));
        Self { position, key, last_to: Bitboard::EMPTY, reversible, plies_left, counts }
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
            if self.position.is_reversible(mv) {
                reversible = (self.reversible + 1).min(MAX_PAST as u8);
            }
        }
        let (key, plies_left) = (position.key(), plies_left(counts));
        Self { position, key, last_to: mv.to().into(), reversible, plies_left, counts }
    }

    /// The key in the transposition table. Near a draw by count it includes the count.
    #[inline(always)]
    pub(super) fn tt_key(&self) -> u64 {
        if self.plies_left < NEAR_DRAW {
            mix_bits(self.key ^ u64::from(self.plies_left))
        } else {
            self.key
        }
    }

    /// Scales an evaluation down as a draw by count nears, so that the side ahead makes progress.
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
