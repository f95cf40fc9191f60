//! What can differ between variants.

use crate::{Color, DrawRule};

/// All the rules of one variant. The move generator is compiled once for each, with these as constants.
pub(crate) struct Spec {
    /// In lower case, as addresses, files and the command line write it.
    pub name: &'static str,
    /// The squares along one edge: 8 or 10. Men start on all rows but the middle two.
    pub size: u8,
    pub notation: Notation,
    pub first_mover: Color,
    pub men_capture_backwards: bool,
    /// Whether a king moves and captures at any distance.
    pub kings_fly: bool,
    pub priority: CapturePriority,
    pub crowning: Crowning,
    /// The counts that draw a game, each with the moves by each player that it allows.
    pub draws: &'static [(DrawRule, u8)],
}

/// How squares are written.
pub(crate) enum Notation {
    /// From 1, along Black's back row.
    Numeric,
    /// From `a1`, in White's left corner.
    Algebraic,
}

/// Which captures a player may choose from.
pub(crate) enum CapturePriority {
    Free,
    /// The majority rule. A king counts as one piece.
    MostPieces,
}

/// When a man that reaches the far row in a capture becomes a king.
pub(crate) enum Crowning {
    /// Only if the move ends there. A man that cannot capture backwards always stops there.
    AtEndOfMove,
    /// At once, so that it goes on capturing as a king.
    InPassing,
}
