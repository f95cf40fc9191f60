//! The move generator, compiled once for each variant.

use std::hint::select_unpredictable;

use crate::{Bitboard, Direction, Move, MoveList, Position, Variant, capture};

/// Other crates cannot name this trait, and so cannot implement [`Rules`].
pub trait Sealed {}

/// A variant as a type, so that a hot loop is compiled with its rules as constants. Get one from
/// [`with_rules!`](crate::unstable::with_rules). Positions passed in must be of [`Rules::VARIANT`].
pub trait Rules: Sealed + Copy + Send + Sync + 'static {
    /// The variant that this type stands for.
    const VARIANT: Variant;

    /// Replaces `moves` with the legal moves.
    #[inline(always)]
    fn legal_moves(position: &Position, moves: &mut MoveList) {
        moves.clear();
        match capture::single_jumps::<Self>(position) {
            Some([a, b, c, d]) if (a | b | c | d).is_empty() => steps::<Self>(position, moves),
            Some(jumpers) => single_jumps(jumpers, moves),
            None => long_captures::<Self>(position, moves),
        }
    }

    /// The number of legal moves, without listing them where that can be avoided.
    #[inline(always)]
    fn count_moves(position: &Position) -> usize {
        let Some([a, b, c, d]) = capture::single_jumps::<Self>(position) else {
            if let Some(count) = capture::count_double_jumps::<Self>(position) {
                return count as usize;
            }
            let mut moves = MoveList::new();
            long_captures::<Self>(position, &mut moves);
            return moves.len();
        };
        let jumps = a.count() + b.count() + c.count() + d.count();
        select_unpredictable(jumps > 0, jumps, count_steps::<Self>(position)) as usize
    }

    /// Whether the side to move, having no capture, has no step either.
    #[inline(always)]
    fn is_blocked(position: &Position) -> bool {
        let (empty, kings) = (empty_squares::<Self>(position), position.ours & position.kings);
        let mut ends = Bitboard::EMPTY;
        for direction in Direction::forwards(position.turn) {
            ends |= position.ours.shift(direction) | kings.shift(direction.opposite());
        }
        (ends & empty).is_empty()
    }

    /// As [`Position::must_capture`].
    #[inline(always)]
    fn must_capture(position: &Position) -> bool {
        capture::capturers::<Self>(position).any()
    }

    /// As [`Position::play_unchecked`].
    #[inline(always)]
    fn play_unchecked(position: &Position, mv: Move) -> Position {
        let (from, to) = (Bitboard::from(mv.from()), Bitboard::from(mv.to()));
        let mut crowning = position.kings & from | to & Self::VARIANT.crowning_row(position.turn);
        if Self::VARIANT.crowns_in_passing() {
            crowning |= mv.victims() & Self::VARIANT.row_before_crowning(position.turn);
        }
        let king = if crowning.any() { to } else { Bitboard::EMPTY };
        Position {
            ours: position.theirs & !mv.victims(),
            theirs: position.ours & !from | to,
            kings: position.kings & !(from | mv.victims()) | king,
            turn: !position.turn,
            variant: Self::VARIANT,
        }
    }
}

#[inline(always)]
pub(crate) fn empty_squares<R: Rules>(position: &Position) -> Bitboard {
    R::VARIANT.squares() & !position.occupied()
}

#[inline(always)]
fn single_jumps(jumpers: [Bitboard; 4], moves: &mut MoveList) {
    for (jumpers, direction) in jumpers.into_iter().zip(Direction::ALL) {
        for from in jumpers {
            let victim = Bitboard::from(from).shift(direction);
            moves.push(Move::new(from, victim.shift(direction).lowest(), victim));
        }
    }
}

#[inline(always)]
fn long_captures<R: Rules>(position: &Position, moves: &mut MoveList) {
    let capturers = capture::capturers::<R>(position);
    let mut collector = capture::MoveCollector::<R>::new(position, moves);
    capture::walk::<R>(position, capturers, &mut collector);
}

/// Where `kings` can go in one direction without capturing.
#[inline(always)]
fn king_steps<R: Rules>(kings: Bitboard, direction: Direction, empty: Bitboard) -> Bitboard {
    if R::VARIANT.kings_fly() {
        kings.slide(direction, empty)
    } else {
        kings.shift(direction) & empty
    }
}

#[inline(always)]
fn steps<R: Rules>(position: &Position, moves: &mut MoveList) {
    let empty = empty_squares::<R>(position);
    let men = position.ours & !position.kings;
    for direction in Direction::forwards(position.turn) {
        let ends = men.shift(direction) & empty;
        for (from, to) in ends.shift(direction.opposite()).into_iter().zip(ends) {
            moves.push(Move::new(from, to, Bitboard::EMPTY));
        }
    }
    for from in position.ours & position.kings {
        let ends = Direction::ALL.into_iter().fold(Bitboard::EMPTY, |ends, direction| {
            ends | king_steps::<R>(from.into(), direction, empty)
        });
        for to in ends {
            moves.push(Move::new(from, to, Bitboard::EMPTY));
        }
    }
}

/// In one direction no two pieces reach the same square, so counting the ends counts the moves.
#[inline(always)]
fn count_steps<R: Rules>(position: &Position) -> u32 {
    let empty = empty_squares::<R>(position);
    let (men, kings) = (position.ours & !position.kings, position.ours & position.kings);
    let [left, right] = Direction::forwards(position.turn);
    let mut count = (men.shift(left) & empty).count() + (men.shift(right) & empty).count();
    if kings.any() {
        for direction in Direction::ALL {
            count += king_steps::<R>(kings, direction, empty).count();
        }
    }
    count
}
