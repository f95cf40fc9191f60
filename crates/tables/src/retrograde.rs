//! Solves one ending, given those that it can turn into.
//!
//! A first pass settles whatever a capture or a crowning decides. Then results spread backwards,
//! a ply at a time: a move into a loss wins, and a position loses once all its moves lead to wins.
//!
//! Taking back a move changes only the side that is not to move. So the work on one row of values
//! touches one row of tallies, and rows are shared among threads with no lock.

use std::marker::PhantomData;

use naname_rules::{
    Bitboard, Color, MoveList, Position,
    unstable::{Cpu, Direction, Rules, with_cpu},
};

use crate::{
    BuildError, Material, Tables, Value,
    index::{Numbering, Placement, set_up},
    material::Force,
    parallel,
};

/// A tally holds the steps that are not yet known to lose, or one of these.
const UNCOUNTED: u8 = 0;
const SETTLED: u8 = u8::MAX;

/// The entries looked at before what they settle is written down. It bounds the memory for that.
const BATCH: usize = 8 << 20;

/// The bytes of the table.
pub(crate) fn solve<R: Rules>(tables: &Tables, material: Material) -> Result<Vec<u8>, BuildError> {
    let Material { strong, weak } = material;
    let mut halves = vec![Half::<R>::new(tables, strong, weak)];
    halves.extend((strong != weak).then(|| Half::new(tables, weak, strong)));
    let entries = Numbering::of(R::VARIANT).entries(material);
    let (mut values, mut tallies) = (zeroes(entries, material)?, zeroes(entries, material)?);
    let unsolved = BuildError::Unsolved(material);

    let half_size = entries / halves.len();
    let mut last = 0;
    for (half, values) in halves.iter().zip(values.chunks_mut(half_size)) {
        last = half.begin(values).ok_or(unsolved)?.max(last);
    }
    for byte in 1..=u8::MAX {
        if byte > last {
            break;
        }
        for (half, tallies) in halves.iter().zip(tallies.chunks_mut(half_size)) {
            last = half.spread(byte, &mut values, tallies).ok_or(unsolved)?.max(last);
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

/// The positions with one of the two forces to move, which is taken to be White.
struct Half<'a, R> {
    tables: &'a Tables,
    /// By row.
    whites: Vec<Placement>,
    /// By column.
    blacks: Vec<Placement>,
    black_king_sets: usize,
    start: usize,
    /// Where the half begins that has the positions a ply earlier.
    earlier_start: usize,
    rules: PhantomData<R>,
}

impl<'a, R: Rules> Half<'a, R> {
    fn new(tables: &'a Tables, mover: Force, other: Force) -> Self {
        let numbering = Numbering::of(R::VARIANT);
        Self {
            tables,
            whites: numbering.list(mover).into_iter().map(|side| numbering.turned(side)).collect(),
            blacks: numbering.list(other),
            black_king_sets: numbering.king_sets(other),
            start: numbering.half_start(mover, other),
            earlier_start: numbering.half_start(other, mover),
            rules: PhantomData,
        }
    }

    /// The first pass. Gives the largest byte written.
    fn begin(&self, values: &mut [u8]) -> Option<u8> {
        let rows = self.whites.iter().zip(values.chunks_mut(self.blacks.len()));
        let largest = parallel::map(
            rows,
            |(&white, row)| with_cpu!(cpu => cpu.run(#[inline(always)] || self.begin_row(white, row))),
        );
        largest.into_iter().try_fold(0, |largest, byte| Some(byte?.max(largest)))
    }

    #[inline(always)]
    fn begin_row(&self, white: Placement, row: &mut [u8]) -> Option<u8> {
        let (mut moves, mut largest) = (MoveList::new(), 0);
        for (&black, byte) in self.blacks.iter().zip(row) {
            let Some(position) = set_up(R::VARIANT, Color::White, white, black) else { continue };
            let stepping = !R::must_capture(&position) && has_step::<R>(&position);
            if stepping && crownings::<R>(&position) == 0 {
                continue;
            }
            let value = self.best_way_out(&position, &mut moves)?;
            // A step may yet do better than this. A win stands until one does.
            if !stepping || matches!(value, Value::Win(_)) {
                *byte = value.to_byte()?;
                largest = largest.max(*byte);
            }
        }
        Some(largest)
    }

    /// The value of the best capture or crowning. With none, it is that of having no move.
    #[inline(always)]
    fn best_way_out(&self, position: &Position, moves: &mut MoveList) -> Option<Value> {
        R::legal_moves(position, moves);
        let (men, mut best) = (position.men(position.turn()), Value::Loss(0));
        let crowning_row = R::VARIANT.crowning_row(position.turn());
        for &mv in moves.iter() {
            if mv.is_capture() || men.contains(mv.from()) && crowning_row.contains(mv.to()) {
                let after = self.tables.look_up(&R::play_unchecked(position, mv), None)?;
                best = best.max(after.a_ply_earlier());
            }
        }
        Some(best)
    }

    /// Takes back each step into a position whose value is `byte`. Gives the largest byte written.
    fn spread(&self, byte: u8, values: &mut [u8], tallies: &mut [u8]) -> Option<u8> {
        let width = self.blacks.len();
        let mut rows = tallies.chunks_mut(width).enumerate().peekable();
        let mut largest = 0;
        while rows.peek().is_some() {
            let batch = rows.by_ref().take(BATCH.div_ceil(width).max(16));
            let settled = parallel::map(batch, |(row, tallies)| {
                let values = &values[self.start + row * width..][..width];
                with_cpu!(cpu => {
                    cpu.run(#[inline(always)] || self.spread_row(byte, row, values, tallies))
                })
            });
            for settled in settled {
                for (entry, byte) in settled? {
                    let stored = &mut values[entry as usize];
                    *stored = if *stored == 0 { byte } else { byte.min(*stored) };
                    largest = largest.max(byte);
                }
            }
        }
        Some(largest)
    }

    /// The entries that this settles, with their bytes.
    #[inline(always)]
    fn spread_row(
        &self,
        byte: u8,
        row: usize,
        values: &[u8],
        tallies: &mut [u8],
    ) -> Option<Vec<(u32, u8)>> {
        let (white, numbering) = (self.whites[row], Numbering::of(R::VARIANT));
        let earlier = Value::from_byte(byte).a_ply_earlier();
        let (mut settled, mut moves) = (Vec::new(), MoveList::new());
        for column in memchr::memchr_iter(byte, values) {
            let black = self.blacks[column];
            let empty = R::VARIANT.squares() & !(white.pieces() | black.pieces());
            let king_rank = numbering.rank(black.kings);
            for from in black.pieces() {
                let (piece, is_king) = (Bitboard::from(from), black.kings.contains(from));
                for origin in origins::<R>(piece, is_king, empty) {
                    let step = piece | origin.into();
                    let (black, column) = if is_king {
                        let kings = black.kings ^ step;
                        (Placement { kings, ..black }, column - king_rank + numbering.rank(kings))
                    } else {
                        let men = black.men ^ step;
                        let column = numbering.rank(men) * self.black_king_sets + king_rank;
                        (Placement { men, ..black }, column)
                    };
                    let tally = &mut tallies[column];
                    if *tally == SETTLED {
                        continue;
                    }
                    let wins = matches!(earlier, Value::Win(_));
                    if *tally > 1 && !wins {
                        *tally -= 1;
                        continue;
                    }
                    let position = set_up(R::VARIANT, Color::Black, white, black)?;
                    if let Some(value) = self.hear(&position, earlier, tally, &mut moves)? {
                        let entry = self.earlier_start + column * self.whites.len() + row;
                        settled.push((entry as u32, value.to_byte()?));
                    }
                }
            }
        }
        Some(settled)
    }

    /// Tells `position` that one of its steps is worth `step`. Gives its value if that decides it.
    #[inline(always)]
    fn hear(
        &self,
        position: &Position,
        step: Value,
        tally: &mut u8,
        moves: &mut MoveList,
    ) -> Option<Option<Value>> {
        let uncounted = std::mem::replace(tally, SETTLED) == UNCOUNTED;
        if uncounted && R::must_capture(position) {
            return Some(None);
        } else if matches!(step, Value::Win(_)) {
            return Some(Some(step));
        }
        let crownings = crownings::<R>(position);
        let others = if uncounted { R::count_moves(position) - crownings - 1 } else { 0 };
        if others > 0 {
            *tally = others as u8;
            return Some(None);
        }
        let best = if crownings > 0 { self.best_way_out(position, moves)?.max(step) } else { step };
        Some(matches!(best, Value::Loss(_)).then_some(best))
    }
}

/// Where Black's `piece` can have stepped from.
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

/// The steps that crown a man.
#[inline(always)]
fn crownings<R: Rules>(position: &Position) -> usize {
    let free = R::VARIANT.crowning_row(position.turn()) & !position.occupied();
    let [left, right] = Direction::forwards(position.turn());
    let men = position.men(position.turn());
    ((men.shift(left) & free).count() + (men.shift(right) & free).count()) as usize
}

/// Whether the side to move, having no capture, has a move that keeps the material as it is.
#[inline(always)]
fn has_step<R: Rules>(position: &Position) -> bool {
    match crownings::<R>(position) {
        0 => !R::is_blocked(position),
        crownings => R::count_moves(position) > crownings,
    }
}
