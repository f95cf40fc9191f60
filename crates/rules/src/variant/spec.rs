//! What can differ between variants.

use crate::{Color, DrawRule};

/// All the rules of one variant. The move generator is compiled once for each, with these as constants.
pub(crate) struct Spec {
    /// In lower case, as addresses, files and the command line write it.
    pub name: &'static str,
    /// The squares along one edge: 8 or 10. Men start on all rows but the middle two.
    pub size: u8,
    /// Whether the playing corner is at each player's right. The generator's board is never mirrored:
    /// this changes only how squares are named and drawn.
    pub mirrored: bool,
    pub notation: Notation,
    pub first_mover: Color,
    pub men_capture_backwards: bool,
    pub men_capture_kings: bool,
    /// Whether a king moves and captures at any distance.
    pub kings_fly: bool,
    pub priority: CapturePriority,
    pub crowning: Crowning,
    /// The counts that draw a game, each with the moves by each player that it allows.
    pub draws: &'static [(DrawRule, u8)],
}

/// How squares are written.
pub(crate) enum Notation {
    /// From 1 along this side's back row, starting at that side's right.
    Numeric(Color),
    /// From `a1`, in White's left corner.
    Algebraic,
}

/// Which captures a player may choose from. Each criterion only breaks the ties of those above it.
pub(crate) struct CapturePriority {
    /// The majority rule. A king counts as one piece.
    pub most_pieces: bool,
    /// A king captures rather than a man.
    pub by_king: bool,
    pub most_kings: bool,
    /// Where two routes' victims first differ in kind, the one with the king.
    pub kings_first: bool,
}

impl CapturePriority {
    pub const FREE: Self =
        Self { most_pieces: false, by_king: false, most_kings: false, kings_first: false };
    pub const MOST_PIECES: Self = Self { most_pieces: true, ..Self::FREE };
}

/// When a man that reaches the far row in a capture becomes a king.
pub(crate) enum Crowning {
    /// Only if the move ends there. A man that cannot capture backwards always stops there.
    AtEndOfMove,
    /// At once, so that it goes on capturing as a king.
    InPassing,
}
