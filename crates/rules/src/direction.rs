use crate::Color;

/// A diagonal direction, as White sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards Black's side and White's left.
    UpLeft,
    /// Towards Black's side and White's right.
    UpRight,
    /// Towards White's side and White's left.
    DownLeft,
    /// Towards White's side and White's right.
    DownRight,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    /// The two directions in which the men of `color` step.
    #[inline]
    pub const fn forwards(color: Color) -> [Self; 2] {
        match color {
            Color::White => [Self::UpLeft, Self::UpRight],
            Color::Black => [Self::DownLeft, Self::DownRight],
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }
}
