//! A small evaluation that needs no weights: material, and what a beginner is taught.

use naname_rules::{Bitboard, Color, Position, Variant, unstable::Rules};

const MAN: i32 = 100;

/// The squares of each row from White's crowning row down, and of the board's regions.
struct Regions {
    rows: [Bitboard; 10],
    centre: Bitboard,
    left: Bitboard,
    right: Bitboard,
}

const fn regions(variant: Variant) -> Regions {
    let size = variant.size() as u32;
    let (mut rows, mut centre, mut left, mut right) = ([Bitboard::EMPTY; 10], 0, 0, 0);
    let mut squares = variant.squares().bits();
    while let Some(square) = Bitboard::from_bits(squares).first() {
        let (row, column) = (square.row() as u32, square.column() as u32);
        let bit = 1 << square.index();
        squares ^= bit;
        rows[row as usize] = Bitboard::from_bits(rows[row as usize].bits() | bit);
        if column < size / 2 - 1 {
            left |= bit;
        } else if column > size / 2 {
            right |= bit;
        }
        if row >= 2 && row < size - 2 && column >= 2 && column < size - 2 {
            centre |= bit;
        }
    }
    Regions {
        rows,
        centre: Bitboard::from_bits(centre),
        left: Bitboard::from_bits(left),
        right: Bitboard::from_bits(right),
    }
}

#[inline(always)]
pub(super) fn evaluate<R: Rules>(position: &Position) -> i32 {
    let (us, them) = (position.turn(), !position.turn());
    let (ours, theirs) = (material::<R>(position, us), material::<R>(position, them));
    // A lead counts for more as the board empties, so the side ahead exchanges.
    let lead = ours - theirs + 3 * MAN * (ours - theirs) / (ours + theirs).max(1);
    lead + placement::<R>(position, us) - placement::<R>(position, them)
}

/// The side to move's lead in material.
#[inline(always)]
pub(crate) fn material_lead<R: Rules>(position: &Position) -> i32 {
    material::<R>(position, position.turn()) - material::<R>(position, !position.turn())
}

#[inline(always)]
fn material<R: Rules>(position: &Position, color: Color) -> i32 {
    let kings = count(position.kings(color));
    let crowns = if R::VARIANT.kings_fly() { 210 * kings + 70 * kings.min(1) } else { 130 * kings };
    MAN * count(position.men(color)) + crowns
}

#[inline(always)]
fn placement<R: Rules>(position: &Position, color: Color) -> i32 {
    let regions = const { &regions(R::VARIANT) };
    let (men, kings) = (position.men(color), position.kings(color));
    let last = usize::from(R::VARIANT.size()) - 1;
    let men_at = |steps_to_crown: usize| {
        let row = if color == Color::White { steps_to_crown } else { last - steps_to_crown };
        count(men & regions.rows[row])
    };
    let mut score = 4 * count(men & regions.centre);
    score -= 2 * (count(men & regions.left) - count(men & regions.right)).abs();
    score += if R::VARIANT.kings_fly() {
        45 * men_at(1)
            + 20 * men_at(2)
            + 5 * men_at(3)
            + 20 * count(kings & R::VARIANT.long_diagonal()).min(1)
    } else {
        12 * men_at(1) + 6 * men_at(2) + 2 * men_at(3) + 8 * count(kings & regions.centre)
    };
    // The back row keeps the other side's men from crowning. With few of them left, men should run.
    if count(position.men(!color)) > 3 {
        score + 8 * men_at(last).min(3)
    } else {
        score - (4..=last).map(|steps| 2 * (steps as i32 - 3) * men_at(steps)).sum::<i32>()
    }
}

#[inline(always)]
pub(super) fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}
