use std::str::FromStr;

use naname_rules::{Color, Variant};

/// An ending to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drill {
    /// One piece each, where the side in zugzwang loses.
    TheMove,
    /// Two short kings against one that has not reached a double corner.
    TwoKings,
    /// Two short kings against one that has.
    DoubleCorner,
    /// A short king and a man against a king.
    KingAndMan,
    /// Two short kings each, where an exchange decides who has the move.
    Exchange,
    /// Two kings against a king in the double corner and a man held on the edge.
    FirstPosition,
    /// Three short kings against two.
    ThreeAgainstTwo,
    /// A flying king against two men.
    KingAgainstMen,
    /// A flying king against three men.
    KingAgainstThree,
    /// Two flying kings against one that is badly placed.
    TrappingAKing,
    /// A man that cannot be stopped, and is caught once it is crowned.
    NewKing,
    /// Two men each, where the side in zugzwang loses.
    Opposition,
    /// Three pieces against a lone king, with the long diagonal at stake.
    LongDiagonal,
    /// Three flying kings against one on 8x8, by Petrov's triangle.
    Petrov,
    /// Three flying kings against one on 10x10, where only a trap wins.
    ThreeKings,
}

impl Drill {
    /// The drills of `variant`, easiest first. They follow from its kings and its board.
    pub const fn of(variant: Variant) -> &'static [Self] {
        use Drill::*;
        if !variant.kings_fly() {
            &[TheMove, TwoKings, DoubleCorner, KingAndMan, Exchange, ThreeAgainstTwo, FirstPosition]
        } else if variant.size() == 8 {
            &[
                KingAgainstMen,
                TrappingAKing,
                NewKing,
                Opposition,
                KingAgainstThree,
                Petrov,
                LongDiagonal,
            ]
        } else {
            &[
                KingAgainstMen,
                TrappingAKing,
                NewKing,
                Opposition,
                KingAgainstThree,
                ThreeKings,
                LongDiagonal,
            ]
        }
    }

    /// A stable name for addresses and lessons, such as `first-position`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TheMove => "the-move",
            Self::TwoKings => "two-kings",
            Self::DoubleCorner => "double-corner",
            Self::KingAndMan => "king-and-man",
            Self::Exchange => "exchange",
            Self::FirstPosition => "first-position",
            Self::ThreeAgainstTwo => "three-against-two",
            Self::KingAgainstMen => "king-against-men",
            Self::KingAgainstThree => "king-against-three",
            Self::TrappingAKing => "trapping-a-king",
            Self::NewKing => "new-king",
            Self::Opposition => "opposition",
            Self::LongDiagonal => "long-diagonal",
            Self::Petrov => "petrov",
            Self::ThreeKings => "three-kings",
        }
    }
}

impl FromStr for Drill {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let mut all = Variant::ALL.iter().copied().flat_map(Self::of).copied();
        all.find(|drill| drill.name() == name).ok_or(UnknownName("drill"))
    }
}

/// The player's part in a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Plays to win.
    Attack,
    /// Plays to draw or, in a lost ending, to survive as long as possible.
    Defend,
}

impl Side {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Attack, Self::Defend];

    /// `"attack"` or `"defend"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Defend => "defend",
        }
    }

    /// The attacker always has the colour that opens a game, so that the squares match the lessons.
    pub fn color(self, variant: Variant) -> Color {
        match self {
            Self::Attack => variant.first_mover(),
            Self::Defend => !variant.first_mover(),
        }
    }
}

impl FromStr for Side {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::ALL.into_iter().find(|side| side.name() == name).ok_or(UnknownName("side"))
    }
}

/// Text that names no drill, or no side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such {0}")]
pub struct UnknownName(&'static str);
