//! Retrograde analysis: solves one ending, given the tables of those that it can turn into.
//!
//! A *conversion* is a capture or a crowning, and leads into another table. A *step* is any other
//! move. The first pass resolves the positions that conversions decide. Then results propagate
//! backwards through steps, one ply at a time: a position is won if a move leads to a loss, and
//! lost once all its moves lead to wins.
//!
//! Undoing a step moves only a piece of the side that is not to move. So the work on one row of
//! values touches only one row of move counts, and threads can share out the rows without locks.

use std::marker::PhantomData;

use naname_rules::{
    Bitboard, Color, MoveList, Position,
    unstable::{Cpu, Direction, Rules, with_cpu, with_rules},
};

use crate::{
    index::{Indexer, Placement, to_position},
    material::{Force, Material},
    parallel,
    store::Store,
    value::Value,
};

/// A position's move count is the number of its steps that are not yet known to lose, or one of
/// these two markers.
const UNCOUNTED: u8 = 0;
const RESOLVED: u8 = u8::MAX;

/// The entries that are scanned before their results are written to the table. This limits the
/// memory that pending results take.
const BATCH_ENTRIES: usize = 8 << 20;

/// A table that could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// It has more than [`Tables::most_pieces`](crate::Tables::most_pieces).
    #[error("the ending {0} has too many pieces for a table")]
    TooLarge(Material),
    /// The two bytes a position that building takes could not be allocated.
    #[error("there is not enough memory to build the table {0}")]
    Memory(Material),
    /// A table that it depends on is unreadable, or a win takes more than 254 plies.
    #[error("the table {0} could not be solved from the smaller ones")]
    Unsolved(Material),
}

/// The uncompressed table of `material`. `store` must hold every ending that it can turn into.
pub(crate) fn solve(store: &Store, material: Material) -> Result<Vec<u8>, BuildError> {
    if material.pieces() > Material::max_pieces(store.variant()) {
        return Err(BuildError::TooLarge(material));
    }
    with_rules!(store.variant(), R => solve_with::<R>(store, material))
}

fn solve_with<R: Rules>(store: &Store, material: Material) -> Result<Vec<u8>, BuildError> {
    let Material { strong, weak } = material;
    let mut halves = vec![Half::<R>::new(store, strong, weak)];
    halves.extend((strong != weak).then(|| Half::new(store, weak, strong)));
    let entries = Indexer::of(R::VARIANT).entries(material);
    let (mut values, mut move_counts) = (zeroes(entries, material)?, zeroes(entries, material)?);
    let unsolved = BuildError::Unsolved(material);

    let half_size = entries / halves.len();
    let mut largest_byte = 0;
    for (half, values) in halves.iter().zip(values.chunks_mut(half_size)) {
        largest_byte = half.initialize(values).ok_or(unsolved)?.max(largest_byte);
    }
    for byte in 1..=u8::MAX {
        if byte > largest_byte {
            break;
        }
        for (half, move_counts) in halves.iter().zip(move_counts.chunks_mut(half_size)) {
            largest_byte =
                half.propagate(byte, &mut values, move_counts).ok_or(unsolved)?.max(largest_byte);
        }
    }
    Ok(values)
}

fn zeroes(length: usize, material: Material) -> Result<Vec<u8>, BuildError> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).or(Err(BuildError::Memory(material)))?;
    bytes.resize(length, 0);
    Ok(bytes)
}

/// One half of a table: the positions in which a given side is to move. That side is taken to be
/// White.
struct Half<'a, R> {
    store: &'a Store,
    /// White's placement in each row.
    whites: Vec<Placement>,
    /// Black's placement in each column.
    blacks: Vec<Placement>,
    black_king_sets: usize,
    start: usize,
    /// The first entry of the half that holds the parents of these positions.
    parents_start: usize,
    rules: PhantomData<R>,
}

impl<'a, R: Rules> Half<'a, R> {
    fn new(store: &'a Store, mover: Force, other: Force) -> Self {
        let indexer = Indexer::of(R::VARIANT);
        Self {
            store,
            whites: indexer.list(mover).into_iter().map(|side| indexer.flipped(side)).collect(),
            blacks: indexer.list(other),
            black_king_sets: indexer.king_sets(other),
            start: indexer.half_start(mover, other),
            parents_start: indexer.half_start(other, mover),
            rules: PhantomData,
        }
    }

    /// The first pass. Returns the largest byte written.
    fn initialize(&self, values: &mut [u8]) -> Option<u8> {
        let rows = self.whites.iter().zip(values.chunks_mut(self.blacks.len()));
        let largest = parallel::map(
            rows,
            |(&white, row)| with_cpu!(cpu => cpu.run(#[inline(always)] || self.initialize_row(white, row))),
        );
        largest.into_iter().try_fold(0, |largest, byte| Some(byte?.max(largest)))
    }

    #[inline(always)]
    fn initialize_row(&self, white: Placement, row: &mut [u8]) -> Option<u8> {
        let (mut moves, mut largest) = (MoveList::new(), 0);
        for (&black, byte) in self.blacks.iter().zip(row) {
            let Some(position) = to_position(R::VARIANT, Color::White, white, black) else {
                continue;
            };
            let can_step = !R::must_capture(&position) && has_step::<R>(&position);
            if can_step && crownings::<R>(&position) == 0 {
                continue;
            }
            let value = self.best_conversion(&position, &mut moves)?;
            // If there are steps, one may turn out better than the conversion, so only a win is
            // stored now. A quicker win may overwrite it later.
            if !can_step || matches!(value, Value::Win(_)) {
                *byte = value.to_byte()?;
                largest = largest.max(*byte);
            }
        }
        Some(largest)
    }

    /// The value of the best conversion, or `Loss(0)` if there is none.
    #[inline(always)]
    fn best_conversion(&self, position: &Position, moves: &mut MoveList) -> Option<Value> {
        R::legal_moves(position, moves);
        let (men, mut best) = (position.men(position.turn()), Value::Loss(0));
        let crowning_row = R::VARIANT.crowning_row(position.turn());
        for &mv in moves.iter() {
            if mv.is_capture() || men.contains(mv.from()) && crowning_row.contains(mv.to()) {
                let after = self.store.look_up(&R::play_unchecked(position, mv), None)?;
                best = best.max(after.a_ply_earlier());
            }
        }
        Some(best)
    }

    /// Updates the parents of every position whose value is `byte`. Returns the largest byte
    /// written.
    fn propagate(&self, byte: u8, values: &mut [u8], move_counts: &mut [u8]) -> Option<u8> {
        let width = self.blacks.len();
        let mut rows = move_counts.chunks_mut(width).enumerate().peekable();
        let mut largest = 0;
        while rows.peek().is_some() {
            let batch = rows.by_ref().take(BATCH_ENTRIES.div_ceil(width).max(16));
            let resolved = parallel::map(batch, |(row, move_counts)| {
                let values = &values[self.start + row * width..][..width];
                with_cpu!(cpu => {
                    cpu.run(#[inline(always)] || self.propagate_row(byte, row, values, move_counts))
                })
            });
            for row in resolved {
                for (entry, byte) in row? {
                    let stored = &mut values[entry as usize];
                    *stored = if *stored == 0 { byte } else { byte.min(*stored) };
                    largest = largest.max(byte);
                }
            }
        }
        Some(largest)
    }

    /// Returns the parent entries that this row resolves, with their bytes.
    #[inline(always)]
    fn propagate_row(
        &self,
        byte: u8,
        row: usize,
        values: &[u8],
        move_counts: &mut [u8],
    ) -> Option<Vec<(u32, u8)>> {
        let (white, indexer) = (self.whites[row], Indexer::of(R::VARIANT));
        let parent_value = Value::from_byte(byte).a_ply_earlier();
        let (mut resolved, mut moves) = (Vec::new(), MoveList::new());
        for column in memchr::memchr_iter(byte, values) {
            let black = self.blacks[column];
            let empty = R::VARIANT.squares() & !(white.pieces() | black.pieces());
            let king_rank = indexer.rank(black.kings);
            for from in black.pieces() {
                let (piece, is_king) = (Bitboard::from(from), black.kings.contains(from));
                for origin in origins::<R>(piece, is_king, empty) {
                    let step = piece | origin.into();
                    let (black, column) = if is_king {
                        let kings = black.kings ^ step;
                        (Placement { kings, ..black }, column - king_rank + indexer.rank(kings))
                    } else {
                        let men = black.men ^ step;
                        let column = indexer.rank(men) * self.black_king_sets + king_rank;
                        (Placement { men, ..black }, column)
                    };
                    let move_count = &mut move_counts[column];
                    if *move_count == RESOLVED {
                        continue;
                    }
                    let wins = matches!(parent_value, Value::Win(_));
                    if *move_count > 1 && !wins {
                        *move_count -= 1;
                        continue;
                    }
                    let position = to_position(R::VARIANT, Color::Black, white, black)?;
                    if let Some(value) =
                        self.update_parent(&position, parent_value, move_count, &mut moves)?
                    {
                        let entry = self.parents_start + column * self.whites.len() + row;
                        resolved.push((entry as u32, value.to_byte()?));
                    }
                }
            }
        }
        Some(resolved)
    }

    /// Records that one of the steps of `position` has the value `step`. The inner option is the
    /// position's value, if that resolves it. The outer one is `None` if a table is unreadable.
    #[inline(always)]
    fn update_parent(
        &self,
        position: &Position,
        step: Value,
        move_count: &mut u8,
        moves: &mut MoveList,
    ) -> Option<Option<Value>> {
        let uncounted = std::mem::replace(move_count, RESOLVED) == UNCOUNTED;
        if uncounted && R::must_capture(position) {
            return Some(None);
        } else if matches!(step, Value::Win(_)) {
            return Some(Some(step));
        }
        let crownings = crownings::<R>(position);
        let others = if uncounted { R::count_moves(position) - crownings - 1 } else { 0 };
        if others > 0 {
            *move_count = others as u8;
            return Some(None);
        }
        let best =
            if crownings > 0 { self.best_conversion(position, moves)?.max(step) } else { step };
        Some(matches!(best, Value::Loss(_)).then_some(best))
    }
}

/// The squares from which Black's `piece` can have stepped.
#[inline(always)]
fn origins<R: Rules>(piece: Bitboard, is_king: bool, empty: Bitboard) -> Bitboard {
    let mut origins = Bitboard::EMPTY;
    for direction in Direction::ALL {
        if is_king && R::VARIANT.kings_fly() {
            origins |= piece.slide(direction, empty);
        } else if is_king || Direction::forwards(Color::White).contains(&direction) {
            origins |= piece.shift(direction) & empty;
        }
    }
    origins
}

/// The number of moves that crown a man, given that there is no capture.
#[inline(always)]
fn crownings<R: Rules>(position: &Position) -> usize {
    let free = R::VARIANT.crowning_row(position.turn()) & !position.occupied();
    let [left, right] = Direction::forwards(position.turn());
    let men = position.men(position.turn());
    ((men.shift(left) & free).count() + (men.shift(right) & free).count()) as usize
}

/// Whether the side to move has a step, given that it has no capture.
#[inline(always)]
fn has_step<R: Rules>(position: &Position) -> bool {
    match crownings::<R>(position) {
        0 => !R::is_blocked(position),
        crownings => R::count_moves(position) > crownings,
    }
}
