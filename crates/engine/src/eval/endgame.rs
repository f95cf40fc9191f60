//! Corrections for endings with kings, whose results lie far beyond a short search.

use naname_rules::{Color, Position, Square, unstable::Rules};

use super::built_in::count;

/// Scales `score` down where the weaker side has a flying king and can probably hold a draw.
#[inline(always)]
pub(super) fn scale_drawish<R: Rules>(position: &Position, score: i32) -> i32 {
    let ahead = if score > 0 { position.turn() } else { !position.turn() };
    if R::VARIANT.kings_fly() && position.kings(!ahead).any() {
        score * scale_factor::<R>(position, ahead) / 8
    } else {
        score
    }
}

/// Lowers a winning `score` while the other side's king is not yet cornered, so that a
/// short search still makes progress.
#[inline(always)]
pub(super) fn mop_up<R: Rules>(position: &Position, score: i32) -> i32 {
    let ahead = if score > 0 { position.turn() } else { !position.turn() };
    if position.kings(!ahead).is_empty() {
        return score;
    }
    let penalty = if !R::VARIANT.kings_fly() {
        chase_distance(position, ahead)
    } else if position.pieces(!ahead).count() == 1 {
        16 * safe_moves::<R>(position, !ahead)
    } else {
        0
    };
    score - score.signum() * penalty.min(score.abs() / 2)
}

/// How many moves `side` has, or would have on its turn, after which it cannot be captured.
#[inline(never)]
fn safe_moves<R: Rules>(position: &Position, side: Color) -> i32 {
    let position = if position.turn() == side { *position } else { position.with_turn_passed() };
    let moves = position.legal_moves();
    moves.iter().filter(|&&mv| !R::must_capture(&R::play_unchecked(&position, mv))).count() as i32
}

/// The scale factor, in eighths. One flying king holds a draw against several pieces.
#[inline(always)]
fn scale_factor<R: Rules>(position: &Position, ahead: Color) -> i32 {
    let (attackers, defenders) = (count(position.pieces(ahead)), count(position.pieces(!ahead)));
    let on_diagonal = |color| (position.kings(color) & R::VARIANT.long_diagonal()).any();
    match (R::VARIANT.size(), attackers, defenders) {
        (_, ..=2, _) | (10, 3, _) | (10, 4, 2..) => 1,
        // On 8x8 three kings catch one, if they hold the long diagonal.
        (8, 3, 1) if on_diagonal(!ahead) => 1,
        (8, 3, 1) if on_diagonal(ahead) => 6,
        (8, 3, _) => 2,
        (10, 4, _) => 4,
        (_, ..=5, _) if attackers - defenders <= 2 => 4,
        _ => 8,
    }
}

/// A penalty for each step between the stronger side's short kings and the nearest enemy piece.
fn chase_distance(position: &Position, ahead: Color) -> i32 {
    let defenders = position.pieces(!ahead);
    if position.pieces(ahead).count() <= defenders.count() || defenders.count() > 5 {
        return 0;
    }
    let steps = |from: Square, to: Square| {
        i32::from(from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())))
    };
    let nearest = |king| defenders.into_iter().map(|piece| steps(king, piece)).min().unwrap_or(0);
    position.kings(ahead).into_iter().map(|king| 3 * (nearest(king) - 2).max(0)).sum()
}
