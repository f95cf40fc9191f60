//! Labelled positions, and their files.

use naname_engine::unstable::{SQUARES, View};
use naname_rules::Bitboard;

/// The size of a sample in a file: four little-endian words, for the three bitboards and the labels.
pub const BYTES: usize = 32;

/// A position with no capture due. Everything in it is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub view: View,
    /// The score of its own search, in hundredths of a man.
    pub score: i16,
    /// The TD(λ) return: a mean of the expected points by this search and by those that followed.
    /// [`u16::MAX`] is one point.
    pub td_return: u16,
    /// The game's result in half points, or [`Sample::NO_RESULT`].
    pub result: u8,
}

impl Sample {
    /// A random move was played later, so the game's result says nothing about this position.
    pub const NO_RESULT: u8 = u8::MAX;

    /// Whether its pieces can stand so. One from a damaged file would index past the model's tables.
    pub fn is_valid(&self) -> bool {
        let View { ours, theirs, .. } = self.view;
        (ours & theirs).is_empty() && (ours | theirs).bits() >> SQUARES == 0
    }

    pub fn to_bytes(self) -> [u8; BYTES] {
        let Self { view, score, td_return, result } = self;
        let labels =
            u64::from(score.cast_unsigned()) | u64::from(td_return) << 16 | u64::from(result) << 32;
        let words = [view.ours.bits(), view.theirs.bits(), view.kings.bits(), labels];
        std::array::from_fn(|at| words[at / 8].to_le_bytes()[at % 8])
    }

    pub fn from_bytes(bytes: &[u8; BYTES]) -> Self {
        let word = |at: usize| u64::from_le_bytes(bytes.as_chunks().0[at]);
        let [ours, theirs, kings] = [0, 1, 2].map(|at| Bitboard::from_bits(word(at)));
        let labels = word(3);
        Self {
            view: View { ours, theirs, kings },
            score: labels as i16,
            td_return: (labels >> 16) as u16,
            result: (labels >> 32) as u8,
        }
    }
}
