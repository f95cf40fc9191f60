//! Finds the steps that do not offer a piece. Running out of them is how zugzwang comes, and a net
//! with one hidden layer cannot work them out from the pieces alone.

use naname_rules::{Bitboard, Variant, unstable::Direction};

/// A step along each diagonal. White's men go this way, and Black's the opposite way.
const UP: [Direction; 2] = [Direction::UpLeft, Direction::UpRight];
const DOWN: [Direction; 2] = [UP[0].opposite(), UP[1].opposite()];

/// For each diagonal, the pieces of both sides that can step along it to a square where they cannot
/// be taken. A step that leaves another piece open to capture still counts as safe.
#[inline(always)]
pub fn safe_steps(
    variant: Variant,
    [white, black]: [Bitboard; 2],
    kings: Bitboard,
) -> [Bitboard; 2] {
    // Most positions have no kings, and the compiler makes that case much shorter.
    let both = |kings| {
        (
            steps_of_side(variant, [white, black], kings, [UP, DOWN]),
            steps_of_side(variant, [black, white], kings, [DOWN, UP]),
        )
    };
    let (white, black) = if kings.is_empty() { both(Bitboard::EMPTY) } else { both(kings) };
    [white[0] | black[0], white[1] | black[1]]
}

#[inline(always)]
fn steps_of_side(
    variant: Variant,
    [ours, theirs]: [Bitboard; 2],
    kings: Bitboard,
    directions: [[Direction; 2]; 2],
) -> [Bitboard; 2] {
    let empty = variant.squares() & !(ours | theirs);
    let safe = steps_safe_from(variant, [ours, theirs], kings, empty, directions);
    if variant.men_capture_kings() {
        return safe;
    }
    let of_kings =
        steps_safe_from(variant, [ours & kings, theirs & kings], kings, empty, directions);
    [safe[0] | of_kings[0], safe[1] | of_kings[1]]
}

/// Those of `ours` that can step along each diagonal to where none of `theirs` can take them.
#[inline(always)]
fn steps_safe_from(
    variant: Variant,
    [ours, theirs]: [Bitboard; 2],
    kings: Bitboard,
    empty: Bitboard,
    [forwards, backwards]: [[Direction; 2]; 2],
) -> [Bitboard; 2] {
    // The squares that one of `attackers` could jump over in this direction, given room to land.
    let attacked = |attackers: Bitboard, direction: Direction| {
        let flights = if variant.kings_fly() {
            (theirs & kings).slide(direction, empty)
        } else {
            Bitboard::EMPTY
        };
        (attackers | flights).shift(direction)
    };
    let from_behind = if variant.men_capture_backwards() { theirs } else { theirs & kings };
    let attacked_from_front = [attacked(theirs, backwards[0]), attacked(theirs, backwards[1])];
    let attacked_from_behind =
        [attacked(from_behind, forwards[0]), attacked(from_behind, forwards[1])];
    let along = |diagonal: usize| {
        let other = 1 - diagonal;
        let taken_across = attacked_from_front[other] & empty.shift(forwards[other])
            | attacked_from_behind[other] & empty.shift(backwards[other]);
        let free = empty & !taken_across;
        // A head-on capture always has room to land, on the square that the piece has just left.
        (free & !attacked_from_front[diagonal]).shift(backwards[diagonal]) & ours
            | (free & !attacked_from_behind[diagonal]).shift(forwards[diagonal]) & ours & kings
    };
    [along(0), along(1)]
}
