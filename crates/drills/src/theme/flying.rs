//! The themes of the variants whose kings fly.

use naname_rules::{Bitboard, Color, DrawRule, Move, Position, Square, Variant};

use super::{ExpectedResult, Forces, Theme, forces};
use crate::{Drill, Side, candidate::Candidate};

const TWO_MEN: &[Forces] = &[forces((1, 0), (0, 2))];
const THREE_MEN: &[Forces] = &[forces((1, 0), (0, 3))];
const TWO_KINGS: &[Forces] = &[forces((2, 0), (1, 0))];
const TWO_PIECES: &[Forces] = &[forces((2, 0), (1, 0)), forces((1, 1), (1, 0))];
const AGAINST_ONE_MAN: &[Forces] = &[forces((2, 0), (0, 1)), forces((1, 1), (0, 1))];
const TWO_MEN_EACH: &[Forces] = &[forces((0, 2), (0, 2))];
const THREE_PIECES: &[Forces] = &[forces((2, 1), (1, 0)), forces((1, 2), (1, 0))];
const THREE_KINGS: &[Forces] = &[forces((3, 0), (1, 0))];

const SPARE_MOVES: u32 = 3;

pub(super) fn theme(drill: Drill, variant: Variant, side: Side) -> Option<Theme> {
    use {Drill::*, ExpectedResult::*, Side::*};
    let is_8x8 = variant.size() == 8;
    let (forces, expected, shows): (_, _, fn(&Candidate) -> bool) = match (drill, side) {
        (KingAgainstMen, Attack) => (TWO_MEN, Win(4..=9), stops_the_men),
        (KingAgainstMen, Defend) => (TWO_MEN, Draw, must_get_through),
        (KingAgainstThree, Attack) => (THREE_MEN, Win(6..=12), stops_the_men),
        (KingAgainstThree, Defend) => (THREE_MEN, Draw, must_get_through),
        (TrappingAKing, Attack) => (TWO_PIECES, Win(2..=4), |it| it.has_few_right_moves()),
        (TrappingAKing, Defend) => (TWO_KINGS, Draw, |it| it.is_hard_to_hold()),
        (NewKing, Attack) => (AGAINST_ONE_MAN, Win(3..=4), |it| {
            is_about_to_crown(it) && it.has_few_right_moves() && it.defender_crowns()
        }),
        (NewKing, Defend) => {
            (AGAINST_ONE_MAN, Draw, |it| is_about_to_crown(it) && it.has_pitfall())
        }
        (Opposition, Attack) => (TWO_MEN_EACH, Win(5..=8), |it| {
            are_facing(it)
                && it.depends_on_the_turn()
                && it.has_pitfall()
                && it.line().all(|position| kings(&position).is_empty())
        }),
        (Opposition, Defend) => (TWO_MEN_EACH, Draw, |it| are_facing(it) && it.is_hard_to_hold()),
        (LongDiagonal, Attack) if is_8x8 => (THREE_PIECES, Win(12..=16), |it| {
            (it.position.occupied() & diagonal(it)).is_empty() && needs_the_diagonal(it)
        }),
        (LongDiagonal, Defend) if is_8x8 => {
            (THREE_PIECES, Draw, |it| needs_the_diagonal(it) && it.is_hard_to_hold())
        }
        // On 10x10 even three kings do not win by force, so this drill is about the traps on the
        // diagonal.
        (LongDiagonal, Attack) => (THREE_PIECES, Win(3..=5), |it| {
            (it.defenders() & diagonal(it)).any() && it.has_few_right_moves()
        }),
        (LongDiagonal, Defend) => (THREE_PIECES, Draw, must_choose_on_the_diagonal),
        (Petrov, Attack) => (THREE_KINGS, Win(7..=longest_triangle(variant)), |it| {
            (it.attackers() & diagonal(it)).any()
                && it.line().skip(4).any(|position| is_triangle(position.kings(it.attacker)))
        }),
        (Petrov, Defend) => (THREE_KINGS, Loss(7..=12), |_| true),
        (ThreeKings, Attack) => (THREE_KINGS, Win(3..=6), |it| it.has_few_right_moves()),
        (ThreeKings, Defend) => (THREE_KINGS, Draw, |it| it.is_hard_to_hold()),
        _ => return None,
    };
    Some(Theme { forces, expected, shows })
}

/// The longest win of three kings that still lets the player waste a few moves before the draw.
fn longest_triangle(variant: Variant) -> u32 {
    use DrawRule::*;
    let rules = [KingMoves, LoneKingVsThreeKings, ThreeKingsVsOne, ThreeKingsOnLongDiagonal];
    let limit = rules.iter().filter_map(|rule| rule.moves(variant)).min().unwrap_or(u8::MAX);
    u32::from(limit).saturating_sub(SPARE_MOVES).clamp(8, 11)
}

fn diagonal(candidate: &Candidate) -> Bitboard {
    candidate.position.variant().long_diagonal()
}

fn kings(position: &Position) -> Bitboard {
    position.kings(position.turn()) | position.kings(!position.turn())
}

/// The rows of `pieces`, counted from 0 at the attacker's back row.
fn rows(candidate: &Candidate, pieces: Bitboard) -> impl Iterator<Item = u8> {
    let back_row = match candidate.attacker {
        Color::White => candidate.position.variant().size() - 1,
        Color::Black => 0,
    };
    pieces.into_iter().map(move |square| square.row().abs_diff(back_row))
}

/// The steps that the defender's foremost man needs to be crowned.
fn steps_to_crown(candidate: &Candidate) -> u8 {
    rows(candidate, candidate.defenders()).min().unwrap_or(0)
}

fn stops_the_men(candidate: &Candidate) -> bool {
    candidate.has_few_right_moves() && candidate.has_pitfall() && !candidate.defender_crowns()
}

fn must_get_through(candidate: &Candidate) -> bool {
    steps_to_crown(candidate) >= 3 && candidate.is_hard_to_hold()
}

fn is_about_to_crown(candidate: &Candidate) -> bool {
    steps_to_crown(candidate) <= 2
}

/// No man has got past an opposing one.
fn are_facing(candidate: &Candidate) -> bool {
    rows(candidate, candidate.attackers()).max() < rows(candidate, candidate.defenders()).min()
}

fn needs_the_diagonal(candidate: &Candidate) -> bool {
    candidate.right_moves().iter().all(|mv| diagonal(candidate).contains(mv.to()))
}

/// The lone king has both a safe square and a fatal one on the long diagonal.
fn must_choose_on_the_diagonal(candidate: &Candidate) -> bool {
    let stays = |mv: &Move| diagonal(candidate).contains(mv.to());
    (candidate.defenders() & diagonal(candidate)).any()
        && candidate.right_moves().iter().any(stays)
        && candidate.pitfalls().iter().any(stays)
        && candidate.is_hard_to_hold()
}

/// Whether the kings stand in Petrov's triangle, which can face any of the four edges.
fn is_triangle(kings: Bitboard) -> bool {
    let triangles =
        [["c3", "e3", "d6"], ["c3", "c5", "f4"], ["f6", "d6", "e3"], ["f6", "f4", "c5"]];
    triangles.iter().any(|names| {
        let squares = names.iter().filter_map(|name| Square::parse(Variant::Russian, name).ok());
        squares.collect::<Bitboard>() == kings
    })
}
