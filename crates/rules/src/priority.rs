//! Which captures a player may choose from. Each route gets a rank, and only those of the highest
//! rank are legal. Routes are ranked before equal ones are merged, because in Italian draughts a
//! circle can be legal in one direction only.

use crate::{Bitboard, Move, Refusal, Variant};

/// A route's rank. From the top, its bits hold the variant's criteria in the order in which they
/// apply, so that each only breaks the ties of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u64);

const PIECES_SHIFT: u32 = 48;
const BY_KING_SHIFT: u32 = 40;
const KINGS_SHIFT: u32 = 32;

impl Rank {
    /// `kings` are those of both sides. `order` has a bit for each victim, set for a king, with the
    /// last victim in the lowest bit.
    #[inline(always)]
    pub fn of(variant: Variant, kings: Bitboard, capture: Move, order: u32) -> Self {
        let priority = &variant.spec().priority;
        let part = |counts: bool, value: u32, shift: u32| {
            if counts { u64::from(value) << shift } else { 0 }
        };
        Self(
            part(priority.most_pieces, capture.victims().count(), PIECES_SHIFT)
                | part(priority.by_king, kings.contains(capture.from()).into(), BY_KING_SHIFT)
                | part(priority.most_kings, (capture.victims() & kings).count(), KINGS_SHIFT)
                | part(priority.kings_first, order, 0),
        )
    }

    /// The first criterion by which `best` outranks this.
    pub fn refusal(self, best: Self) -> Refusal {
        match (self.0 ^ best.0).checked_ilog2() {
            None | Some(PIECES_SHIFT..) => Refusal::LongerCapture,
            Some(BY_KING_SHIFT..) => Refusal::KingMustCapture,
            Some(KINGS_SHIFT..) => Refusal::MoreKings,
            Some(_) => Refusal::KingsFirst,
        }
    }
}
