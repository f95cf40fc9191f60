//! The themes of the variants with short kings. Squares have the numbers of English draughts, as
//! they are when Black attacks.

use naname_rules::{Bitboard, Color, Position, Square, Variant};

use super::{ExpectedResult, Forces, Theme, forces};
use crate::{
    Drill, Side,
    candidate::{Candidate, distances, min_distance},
};

const ONE_EACH: &[Forces] =
    &[forces((1, 0), (1, 0)), forces((1, 0), (0, 1)), forces((0, 1), (0, 1))];
const ONE_MAN: &[Forces] = &[forces((1, 0), (0, 1)), forces((0, 1), (0, 1))];
const ONE_KING_EACH: &[Forces] = &[forces((1, 0), (1, 0))];
const TWO_KINGS: &[Forces] = &[forces((2, 0), (1, 0))];
const KING_AND_MAN: &[Forces] = &[forces((1, 1), (1, 0))];
const TWO_KINGS_EACH: &[Forces] = &[forces((2, 0), (2, 0))];
const THREE_AGAINST_TWO: &[Forces] = &[forces((3, 0), (2, 0))];
const FIRST_POSITION: &[Forces] = &[forces((2, 0), (1, 1))];

pub(super) fn theme(drill: Drill, side: Side) -> Option<Theme> {
    use {Drill::*, ExpectedResult::*, Side::*};
    let (forces, expected, shows): (_, _, fn(&Candidate) -> bool) = match (drill, side) {
        (TheMove, Attack) => (ONE_EACH, Win(3..=5), |it| {
            has_the_move(it) && it.depends_on_the_turn() && it.has_pitfall()
        }),
        (TheMove, Defend) => (ONE_MAN, Draw, |it| it.has_pitfall()),
        (TwoKings, Attack) => {
            (TWO_KINGS, Win(5..=7), |it| !it.line().any(|position| in_double_corner(&position)))
        }
        (TwoKings, Defend) => (TWO_KINGS, Loss(10..=17), |it| !in_double_corner(&it.position)),
        (DoubleCorner, Attack) => (TWO_KINGS, Win(9..=15), |it| in_double_corner(&it.position)),
        (DoubleCorner, Defend) => {
            (ONE_KING_EACH, Draw, |it| !in_double_corner(&it.position) && it.has_pitfall())
        }
        (KingAndMan, Attack) => (KING_AND_MAN, Win(10..=20), |it| it.has_pitfall()),
        (KingAndMan, Defend) => (KING_AND_MAN, Draw, |it| it.is_hard_to_hold()),
        (Exchange, Attack) => (TWO_KINGS_EACH, Win(5..=7), |it| {
            it.has_pitfall() && it.line().take(7).any(|position| is_one_each(&position))
        }),
        (Exchange, Defend) => (TWO_KINGS_EACH, Draw, |it| it.is_hard_to_hold()),
        (ThreeAgainstTwo, Attack) => (THREE_AGAINST_TWO, Win(14..=24), both_near_double_corners),
        (ThreeAgainstTwo, Defend) => {
            (THREE_AGAINST_TWO, Loss(12..=22), |it| min_distance(&it.position) <= 3)
        }
        (FirstPosition, Attack) => (FIRST_POSITION, Win(24..=32), is_first_position),
        (FirstPosition, Defend) => {
            (FIRST_POSITION, Draw, |it| is_first_position(it) && it.is_hard_to_hold())
        }
        _ => return None,
    };
    Some(Theme { forces, expected, shows })
}

fn squares(numbers: &[u8]) -> Bitboard {
    numbers.iter().filter_map(|&number| Square::from_number(Variant::English, number)).collect()
}

pub(crate) fn double_corners() -> Bitboard {
    squares(&[1, 5, 28, 32])
}

/// Whether the defender has a king in a double corner.
fn in_double_corner(position: &Position) -> bool {
    (position.kings(Side::Defend.color(position.variant())) & double_corners()).any()
}

/// Whether an even number of rows lies between two pieces. Where a man cannot capture a king, the
/// king also wins in ways that the lesson does not teach.
fn has_the_move(candidate: &Candidate) -> bool {
    candidate.position.occupied().into_iter().map(Square::row).sum::<u8>() % 2 == 1
}

fn is_one_each(position: &Position) -> bool {
    Color::ALL.into_iter().all(|color| position.pieces(color).count() == 1)
}

/// Whether both defenders are in or beside a double corner, and every attacker is within three
/// steps of one.
fn both_near_double_corners(candidate: &Candidate) -> bool {
    (candidate.defenders() & !squares(&[1, 5, 6, 9, 24, 27, 28, 32])).is_empty()
        && distances(&candidate.position, candidate.attacker).all(|steps| steps <= 3)
}

/// Whether this is First Position: the defender's king is in or beside a double corner, its man is
/// on the edge that leads there, and the result depends on who is to move.
fn is_first_position(candidate: &Candidate) -> bool {
    let turned = |number| if candidate.attacker == Color::Black { number } else { 33 - number };
    let (corner, edge) = ([1, 5, 6, 9].map(turned), [21, 25, 29, 30].map(turned));
    (candidate.position.kings(candidate.defender) & squares(&corner)).any()
        && (candidate.position.men(candidate.defender) & squares(&edge)).any()
        && candidate.depends_on_the_turn()
}
