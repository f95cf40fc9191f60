//! Counts what the captures on the board come to, with no evaluation and no quiet moves.

use naname_rules::{Bitboard, Color, Move, Position};

/// The pieces that `side` is ahead by. A flying king counts as three men, and a short king as one.
pub(crate) fn material_lead(position: &Position, side: Color) -> i32 {
    let extra = if position.variant().kings_fly() { 2 } else { 0 };
    let worth =
        |color| (position.pieces(color).count() + extra * position.kings(color).count()) as i32;
    worth(side) - worth(!side)
}

/// The pieces that `side` is ahead by, whatever their kind.
pub(crate) fn piece_lead(position: &Position, side: Color) -> i32 {
    position.pieces(side).count() as i32 - position.pieces(!side).count() as i32
}

/// The piece lead of the side to move, once both sides have made their best captures.
fn after_captures(position: &Position) -> i32 {
    if !position.must_capture() {
        return piece_lead(position, position.turn());
    }
    let outcomes =
        position.legal_moves().into_iter().map(|mv| -after_captures(&position.play_unchecked(mv)));
    outcomes.max().unwrap_or_default()
}

/// Whether the captures that follow `mv` leave its player no worse off in pieces.
pub(crate) fn is_safe(position: &Position, mv: Move) -> bool {
    -after_captures(&position.play_unchecked(mv)) >= piece_lead(position, position.turn())
}

/// `position` with `side` to move.
pub(crate) fn with_turn(position: &Position, side: Color) -> Position {
    if position.turn() == side { *position } else { position.with_turn_passed() }
}

/// Whether neither side could capture, if it were its move.
pub fn is_quiet(position: &Position) -> bool {
    !position.must_capture() && !position.with_turn_passed().must_capture()
}

/// The moves that `side` could make in a quiet position without losing a piece.
pub(crate) struct SafeMoves {
    pub(crate) count: usize,
    /// The pieces that have such a move.
    pub(crate) movers: Bitboard,
    /// The pieces that can move, but only at a loss.
    pub(crate) pinned: Bitboard,
}

impl SafeMoves {
    pub(crate) fn of(position: &Position, side: Color) -> Self {
        let position = with_turn(position, side);
        let (mut count, mut movers, mut mobile) = (0, Bitboard::EMPTY, Bitboard::EMPTY);
        for mv in position.legal_moves() {
            mobile |= mv.from().into();
            if is_safe(&position, mv) {
                count += 1;
                movers |= mv.from().into();
            }
        }
        Self { count, movers, pinned: mobile & !movers }
    }
}
