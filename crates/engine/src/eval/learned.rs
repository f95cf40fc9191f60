//! Computes the evaluation that [`layout`](super::layout) describes, in integers, so that every
//! platform gets the same score. The loops are shaped for the compiler to vectorise.

use std::array;

use naname_rules::{Bitboard, Color, Position, Variant, unstable::Rules};

use super::{
    file::Parameters,
    layout::{
        self, BALANCES, FILLINGS, HIDDEN, INPUTS, LOGIT, ON, OUTPUT, PATTERNS, PIECES, SQUARES,
        STAGES, View,
    },
    mobility::safe_steps,
    output::weighted_sum,
};
use crate::score::MAX_EVAL;

/// An accumulator holds the hidden units, then the index into each pattern's table. Both are sums
/// over the pieces, so one vector update serves both.
const LANES: usize = HIDDEN + PATTERNS.next_multiple_of(32);
/// The lanes that fit in the processor's registers at once.
const TILE: usize = if cfg!(target_family = "wasm") { 64 } else { 128 };
/// Tables are padded to powers of two, so that a mask replaces a bounds check.
const PADDED_FILLINGS: usize = FILLINGS.next_power_of_two();
/// A row is the sum of all the inputs of one piece. Its index is the piece's [`Pieces::state`], and
/// then its square in six bits. A bit that is no square has a row of zeros.
const ROWS: usize = 16 * 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; LANES]);

impl Row {
    fn add(&mut self, first_lane: usize, weights: &[i16]) {
        for (lane, &weight) in self.0[first_lane..].iter_mut().zip(weights) {
            *lane = lane.wrapping_add(weight);
        }
    }
}

/// [`Parameters`], arranged for speed.
pub(crate) struct Model {
    pub(super) variant: Variant,
    hundredths: i64,
    prices: [i32; 2],
    balances: Box<[i16; BALANCES]>,
    /// The late phase's weight is in the upper 16 bits, so that one addition sums both phases.
    patterns: Box<[i32; PATTERNS * PADDED_FILLINGS]>,
    blends: [[i16; 2]; STAGES],
    biases: Row,
    rows: Box<[Row; ROWS]>,
    outputs: Box<[Row; STAGES]>,
}

impl Model {
    /// `None` if a table has the wrong size.
    pub(super) fn new(parameters: Parameters) -> Option<Self> {
        let Parameters { variant, hundredths, prices, balances, patterns, blends, hidden, outputs } =
            parameters;
        let (inputs, digits) = (hidden.as_chunks::<HIDDEN>().0, layout::digits(variant));
        let mut rows = vec![Row([0; LANES]); ROWS];
        for (index, row) in rows.iter_mut().enumerate() {
            let (state, square) = (index / 64, index % 64);
            if variant.squares().bits() >> square & 1 == 1 {
                let piece = state % 4 * SQUARES + square;
                row.add(0, inputs.get(piece)?);
                row.add(HIDDEN, &digits[piece].map(u16::cast_signed));
                for diagonal in (0..2).filter(|diagonal| state >> 2 >> diagonal & 1 == 1) {
                    row.add(0, inputs.get((1 + diagonal) * PIECES + piece)?);
                }
            }
        }
        let mut biases = Row([0; LANES]);
        biases.add(0, inputs.get(INPUTS)?);
        let pack = |&[early, late]: &[i16; 2]| (i32::from(late) << 16).wrapping_add(early.into());
        let padded = patterns.chunks(FILLINGS).flat_map(|table| {
            (0..PADDED_FILLINGS).map(move |filling| table.get(filling).map_or(0, pack))
        });
        let outputs = outputs.chunks(HIDDEN).map(|weights| {
            Row(array::from_fn(|unit| weights.get(unit).map_or(0, |&weight| weight.into())))
        });
        Some(Self {
            variant,
            hundredths: hundredths.into(),
            prices: prices.map(i32::from),
            balances: balances.try_into().ok()?,
            patterns: padded.collect::<Vec<_>>().try_into().ok()?,
            blends: blends.try_into().ok()?,
            biases,
            rows: rows.try_into().ok()?,
            outputs: outputs.collect::<Vec<_>>().try_into().ok()?,
        })
    }

    #[inline(always)]
    pub(super) fn evaluate<R: Rules>(
        &self,
        position: &Position,
        accumulators: &mut Accumulators,
    ) -> i32 {
        let view = View::unflipped(position);
        let accumulator = &mut accumulators.0[usize::from(position.turn() == Color::White)];
        let sides = [position.pieces(Color::White), position.pieces(Color::Black)];
        let safe = safe_steps(R::VARIANT, sides, view.kings);
        self.update::<R>(accumulator, Pieces { view, safe }, position.turn());
        let (units, fillings) = accumulator.lanes.0.split_at(HIDDEN);
        let stage = view.stage(R::VARIANT) % STAGES;

        let mut packed = 0i32;
        for (table, &filling) in self.patterns.chunks_exact(PADDED_FILLINGS).zip(fillings) {
            packed = packed.wrapping_add(table[filling as usize % PADDED_FILLINGS]);
        }
        let (early, late) = (packed as i16, packed.wrapping_add(1 << 15) >> 16);
        let [early_share, late_share] = self.blends[stage].map(i64::from);
        let patterns = i64::from(early) * early_share + i64::from(late) * late_share;

        let net = weighted_sum(units, &self.outputs[stage].0);

        let ([men, kings], balance) = (view.lead(), self.balances[view.balance() % BALANCES]);
        let material = men * self.prices[0] + kings * self.prices[1] + i32::from(balance);
        let logits = i64::from(material + net / (ON * ON * OUTPUT / LOGIT));
        let score = (logits * i64::from(LOGIT) + patterns) * self.hundredths;
        (score / i64::from(LOGIT * LOGIT)).clamp(-i64::from(MAX_EVAL), MAX_EVAL.into()) as i32
    }

    /// Updates the accumulator lazily, from the position that it last evaluated to `new`. The two
    /// usually differ in a few pieces, and positions that are never evaluated cost nothing.
    #[inline(always)]
    fn update<R: Rules>(&self, accumulator: &mut Accumulator, new: Pieces, turn: Color) {
        let old = std::mem::replace(&mut accumulator.pieces, new);
        let changed = (old.view.ours ^ new.view.ours)
            | (old.view.theirs ^ new.view.theirs)
            | (old.view.kings ^ new.view.kings)
            | (old.safe[0] ^ new.safe[0])
            | (old.safe[1] ^ new.safe[1]);
        // Takes the lowest piece from `squares`. With none left it gives bit 63, which is no square.
        let next_row = |pieces: &Pieces, squares: &mut u64| {
            let bit = (*squares | 1 << 63).trailing_zeros();
            *squares &= squares.wrapping_sub(1);
            let flipped = (layout::last_bit(R::VARIANT) as u32).wrapping_sub(bit) % 64;
            (pieces.state(bit) * 64 + if turn == Color::White { bit } else { flipped }) as u16
        };
        let mut removed = (changed & (old.view.ours | old.view.theirs)).bits();
        let mut added = (changed & (new.view.ours | new.view.theirs)).bits();
        let (changes, mut count) = (&mut accumulator.changes, 0);
        while removed | added != 0 {
            changes[count % 64] = [next_row(&old, &mut removed), next_row(&new, &mut added)];
            count += 1;
        }
        for (index, tile) in accumulator.lanes.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut lanes = *tile;
            for change in &changes[..count.min(64)] {
                let [removed, added] =
                    change.map(|row| &self.rows[usize::from(row) % ROWS].0[index * TILE..]);
                for lane in 0..TILE {
                    lanes[lane] = lanes[lane].wrapping_sub(removed[lane]).wrapping_add(added[lane]);
                }
            }
            *tile = lanes;
        }
    }
}

/// All that the accumulator depends on.
#[derive(Clone, Copy, Default)]
struct Pieces {
    view: View,
    safe: [Bitboard; 2],
}

impl Pieces {
    /// From the lowest bit: whether the piece is theirs, is a king, and has each safe step.
    #[inline(always)]
    fn state(&self, bit: u32) -> u32 {
        let has = |squares: Bitboard| (squares.bits() >> bit & 1) as u32;
        has(self.view.theirs)
            | has(self.view.kings) << 1
            | has(self.safe[0]) << 2
            | has(self.safe[1]) << 3
    }
}

#[derive(Clone, Copy)]
struct Accumulator {
    lanes: Row,
    pieces: Pieces,
    /// Room for the rows to subtract and to add. Clearing a local array is slow in WebAssembly.
    changes: [[u16; 2]; 64],
}

/// For each side to move, the accumulator of the position last evaluated.
pub(crate) struct Accumulators([Accumulator; 2]);

impl Accumulators {
    /// Starts from the empty board, where only the bias counts.
    pub(super) fn new(model: Option<&Model>) -> Self {
        let lanes = model.map_or(Row([0; LANES]), |model| model.biases);
        Self([Accumulator { lanes, pieces: Pieces::default(), changes: [[0; 2]; 64] }; 2])
    }
}
