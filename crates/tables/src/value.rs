//! What a position is worth to the side to move.

use std::{cmp::Ordering, fmt};

/// The result of best play, ignoring the draw rules. A better value compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The other side has no move after this many plies.
    Win(u16),
    /// Neither side can win.
    Draw,
    /// This side has no move after this many plies.
    Loss(u16),
}

impl Value {
    /// The plies until the loser has no move, or `None` for a draw.
    #[inline]
    pub const fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// The value of a move that leads here, to the side that makes it.
    #[inline]
    #[doc(hidden)]
    #[must_use]
    pub const fn a_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    /// A table stores 0 for a draw, and otherwise the plies plus one. The winner makes the last
    /// move, so the parity of the distance tells who wins.
    #[inline]
    pub(crate) const fn from_byte(byte: u8) -> Self {
        match byte {
            0 => Self::Draw,
            _ if byte.is_multiple_of(2) => Self::Win(byte as u16 - 1),
            _ => Self::Loss(byte as u16 - 1),
        }
    }

    /// `None` if the distance is too long for a byte.
    #[inline]
    pub(crate) fn to_byte(self) -> Option<u8> {
        self.plies().map_or(Some(0), |plies| (plies + 1).try_into().ok())
    }

    #[inline]
    fn sort_key(self) -> i32 {
        match self {
            Self::Win(plies) => i32::MAX - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::MIN + i32::from(plies),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `win in 3`, `draw` or `loss in 2`, counting that side's own moves.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win(plies) => f.pad(&format!("win in {}", plies.div_ceil(2))),
            Self::Draw => f.pad("draw"),
            Self::Loss(plies) => f.pad(&format!("loss in {}", plies / 2)),
        }
    }
}

/// A [`Value`] without its distance. The numbers are part of the format of win/draw/loss files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wdl {
    /// Neither side can win.
    Draw = 0,
    /// The side to move wins, unless a draw rule prevents it.
    Win = 1,
    /// The side to move loses, unless a draw rule prevents it.
    Loss = 2,
}

impl From<Value> for Wdl {
    #[inline]
    fn from(value: Value) -> Self {
        match value {
            Value::Win(_) => Self::Win,
            Value::Draw => Self::Draw,
            Value::Loss(_) => Self::Loss,
        }
    }
}

/// The result of best play in a game, with its draw counts and repetitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The other side has no move after this many plies, before any rule draws the game.
    Win(u16),
    /// Neither side can win, or not before a rule draws the game.
    Draw,
    /// This side has no move after this many plies, before any rule draws the game.
    Loss(u16),
    /// The tables have a winner, but a rule may draw the game first.
    Unproven,
}

impl Verdict {
    /// The result, unless it is unproven.
    pub const fn proven(self) -> Option<Value> {
        match self {
            Self::Win(plies) => Some(Value::Win(plies)),
            Self::Draw => Some(Value::Draw),
            Self::Loss(plies) => Some(Value::Loss(plies)),
            Self::Unproven => None,
        }
    }

    pub(crate) const fn from_value(value: Value) -> Self {
        match value {
            Value::Win(plies) => Self::Win(plies),
            Value::Draw => Self::Draw,
            Value::Loss(plies) => Self::Loss(plies),
        }
    }
}
