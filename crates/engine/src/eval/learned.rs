//! Computes the evaluation that [`layout`](super::layout) describes, in integers, so that every
//! platform gets the same score. The loops are shaped for the compiler to vectorise.

use std::array;

use naname_rules::{Bitboard, Color, Position, Variant, unstable::Rules};

use super::{
    file::Parameters,
    layout::{self, BALANCES, FILLINGS, HIDDEN, INPUTS, LOGIT, ON, OUTPUT, PATTERNS, STAGES, View},
};
use crate::score::MAX_EVAL;

/// An accumulator holds the hidden units, then the index into each pattern's table. Both are sums
/// over the pieces, so one vector update serves both.
const LANES: usize = HIDDEN + PATTERNS.next_multiple_of(32);
/// The lanes that fit in the processor's registers at once.
const TILE: usize = if cfg!(target_family = "wasm") { 64 } else { 128 };
/// Tables are padded to powers of two, so that a mask replaces a bounds check.
const PADDED_FILLINGS: usize = FILLINGS.next_power_of_two();
const ROWS: usize = 256;
/// A row of zeros, for an empty square.
const EMPTY_ROW: usize = ROWS - 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; LANES]);

/// [`Parameters`], arranged for speed.
pub(crate) struct Model {
    pub(super) variant: Variant,
    hundredths: i64,
    prices: [i32; 2],
    balances: Box<[i16; BALANCES]>,
    /// The late phase's weight is in the upper 16 bits, so that one addition sums both phases.
    patterns: Box<[i32; PATTERNS * PADDED_FILLINGS]>,
    blends: [[i16; 2]; STAGES],
    rows: Box<[Row; ROWS]>,
    outputs: Box<[Row; STAGES]>,
}

impl Model {
    /// `None` if a table has the wrong size.
    pub(super) fn new(parameters: Parameters) -> Option<Self> {
        let Parameters { variant, hundredths, prices, balances, patterns, blends, hidden, outputs } =
            parameters;
        let mut rows = vec![Row([0; LANES]); ROWS];
        for (row, weights) in rows.iter_mut().zip(hidden.chunks_exact(HIDDEN)) {
            row.0[..HIDDEN].copy_from_slice(weights);
        }
        for (row, digits) in rows.iter_mut().zip(layout::digits(variant)) {
            row.0[HIDDEN..][..PATTERNS].copy_from_slice(&digits.map(u16::cast_signed));
        }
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
        self.update::<R>(accumulator, view, position.turn());
        let (units, fillings) = accumulator.lanes.0.split_at(HIDDEN);
        let stage = view.stage(R::VARIANT) % STAGES;

        let mut packed = 0i32;
        for (table, &filling) in self.patterns.chunks_exact(PADDED_FILLINGS).zip(fillings) {
            packed = packed.wrapping_add(table[filling as usize % PADDED_FILLINGS]);
        }
        let (early, late) = (packed as i16, packed.wrapping_add(1 << 15) >> 16);
        let [early_share, late_share] = self.blends[stage].map(i64::from);
        let patterns = i64::from(early) * early_share + i64::from(late) * late_share;

        let mut net = 0i32;
        for (&unit, &weight) in units.iter().zip(&self.outputs[stage].0) {
            // The activation is a squared clipped ReLU.
            let active = unit.clamp(0, ON as i16);
            net = net.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active));
        }

        let ([men, kings], balance) = (view.lead(), self.balances[view.balance() % BALANCES]);
        let material = men * self.prices[0] + kings * self.prices[1] + i32::from(balance);
        let logits = i64::from(material + net / (ON * ON * OUTPUT / LOGIT));
        let score = (logits * i64::from(LOGIT) + patterns) * self.hundredths;
        (score / i64::from(LOGIT * LOGIT)).clamp(-i64::from(MAX_EVAL), MAX_EVAL.into()) as i32
    }

    /// Updates the accumulator lazily, from the position that it last evaluated to `view`. The two
    /// usually differ in a few squares, and positions that are never evaluated cost nothing.
    #[inline(always)]
    fn update<R: Rules>(&self, accumulator: &mut Accumulator, view: View, turn: Color) {
        let old = std::mem::replace(&mut accumulator.view, view);
        let changed: Bitboard =
            (old.ours ^ view.ours) | (old.theirs ^ view.theirs) | (old.kings ^ view.kings);
        let mut changes = [[0u8; 2]; 64];
        let mut count = 0;
        for bit in changed.into_iter().map(|square| square.index()) {
            let square =
                if turn == Color::White { bit } else { layout::last_bit(R::VARIANT) - bit };
            let row = |view: &View| {
                let occupied = (view.ours | view.theirs).bits() >> bit & 1 == 1;
                std::hint::select_unpredictable(occupied, view.input(bit, square), EMPTY_ROW) as u8
            };
            changes[count % 64] = [row(&old), row(&view)];
            count += 1;
        }
        for (index, tile) in accumulator.lanes.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut lanes = *tile;
            for change in changes.iter().take(count) {
                let [removed, added] =
                    change.map(|row| &self.rows[usize::from(row)].0[index * TILE..]);
                for lane in 0..TILE {
                    lanes[lane] = lanes[lane].wrapping_sub(removed[lane]).wrapping_add(added[lane]);
                }
            }
            *tile = lanes;
        }
    }
}

#[derive(Clone, Copy)]
struct Accumulator {
    lanes: Row,
    view: View,
}

/// For each side to move, the accumulator of the position last evaluated.
pub(crate) struct Accumulators([Accumulator; 2]);

impl Accumulators {
    /// Starts from the empty board, where only the bias counts.
    pub(super) fn new(model: Option<&Model>) -> Self {
        let lanes = model.map_or(Row([0; LANES]), |model| model.rows[INPUTS]);
        Self([Accumulator { lanes, view: View::default() }; 2])
    }
}
