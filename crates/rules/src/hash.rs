//! Hashing of positions.

use crate::{Color, Position};

/// Spreads each bit of `bits` over the whole word. No two inputs give the same result.
#[inline(always)]
pub fn mix_bits(bits: u64) -> u64 {
    let product = (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}

/// Squares take the low 54 bits of a bitboard. The variant takes the next 8, then the side to move.
const VARIANT_SHIFT: u32 = 54;
const TURN_SHIFT: u32 = 62;

impl Position {
    /// A hash of the pieces, the side to move and the variant. It is the same on every machine and
    /// in every release, so files may store it.
    #[doc(hidden)]
    #[inline(always)]
    pub fn key(&self) -> u64 {
        // Any placement would do. This one keeps the keys that the engine's tuning was done with.
        let variant = u64::from((self.variant as u8).rotate_right(2)) << VARIANT_SHIFT;
        let turn = u64::from(self.turn == Color::White) << TURN_SHIFT;
        let sides = mix_bits(self.ours.0 | variant | turn) ^ self.theirs.0;
        mix_bits(mix_bits(sides) ^ self.kings.0)
    }
}
