//! Finds the weakness that one line has and a better one does not.

use std::ops::RangeInclusive;

use naname_rules::{Bitboard, Color, Move, Position};

use crate::{
    Weakness,
    best_play::BestPlay,
    exchange::{is_quiet, material_lead, piece_lead},
};

/// A weakness must last for this many plies. One that is gone a move later explains nothing.
const LASTS: usize = 4;
/// An exchange is charged to a move only if it is over within this many plies.
const EXCHANGE_PLIES: usize = 5;

/// A weakness that a move leads to with best play, and that the best move avoids.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Concession {
    /// What it is.
    pub weakness: Weakness,
    /// The moves after the one played, until the weakness is on the board. It may be there at once.
    pub line: Vec<Move>,
    /// The squares that show it, at the end of the line.
    pub squares: Bitboard,
}

impl Concession {
    /// The first of `weaknesses` that comes about in `played` within `plies`, and not in `better`.
    pub(crate) fn find(
        weaknesses: &[Weakness],
        played: &BestPlay,
        better: &BestPlay,
        plies: usize,
    ) -> Option<Self> {
        let start = played.positions.first()?;
        let mut named = weaknesses.iter().filter(|weakness| weakness.applies_to(start.variant()));
        named.find_map(|&weakness| {
            let (at, squares) = match weakness {
                Weakness::ExchangeWhenBehind => exchange_when_behind(played, better)?,
                _ => {
                    (1..=plies).find_map(|at| Some((at, appears(weakness, played, better, at)?)))?
                }
            };
            Some(Self { weakness, line: played.moves.get(1..at)?.to_vec(), squares })
        })
    }
}

/// The weakness's squares after `at` plies, if it lasts, and the better line is free of it meanwhile.
fn appears(
    weakness: Weakness,
    played: &BestPlay,
    better: &BestPlay,
    at: usize,
) -> Option<Bitboard> {
    let side = played.positions.first()?.turn();
    let squares = weakness.squares(played.positions.get(at)?, side)?;
    let (with, without) = count(weakness, side, played, at..=at + LASTS);
    let (with_better, without_better) = count(weakness, side, better, at..=at + LASTS);
    (with > without && with_better == 0 && without_better > 0).then_some(squares)
}

/// How many quiet positions in that part of the line have the weakness, and how many do not.
fn count(
    weakness: Weakness,
    side: Color,
    line: &BestPlay,
    plies: RangeInclusive<usize>,
) -> (usize, usize) {
    let quiet: Vec<&Position> = plies
        .filter_map(|ply| line.positions.get(ply))
        .filter(|position| is_quiet(position))
        .collect();
    let with = quiet.iter().filter(|position| weakness.squares(position, side).is_some()).count();
    (with, quiet.len() - with)
}

/// The plies until an even exchange is over, and the squares on which pieces were taken.
fn exchange_when_behind(played: &BestPlay, better: &BestPlay) -> Option<(usize, Bitboard)> {
    let start = played.positions.first()?;
    let side = start.turn();
    let own_lost = |now: &Position| start.pieces(side).count() - now.pieces(side).count();
    let (_, later) = better.settled().find(|&(ply, _)| ply >= EXCHANGE_PLIES)?;
    let (at, end) = played.settled().find(|&(_, now)| own_lost(now) > own_lost(later))?;
    let is_behind = material_lead(later, side) < 0 && material_lead(start, side) < 0;
    let is_even = piece_lead(end, side) == piece_lead(later, side);
    let victims = played.moves[..at].iter().fold(Bitboard::EMPTY, |all, mv| all | mv.victims());
    (is_behind && is_even && at <= EXCHANGE_PLIES).then_some((at, victims))
}
