//! The types that both requests and responses use.

use std::ops::{Index, IndexMut, Not};

use naname_pdn::GameResult;
use naname_rules::{Color, Variant};
use serde::{Deserialize, Serialize};
use utoipa::{ToSchema, openapi::ObjectBuilder, openapi::Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub fn name(self) -> &'static str {
        Color::from(self).name()
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        (!Color::from(self)).into()
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        if color == Color::White { Self::White } else { Self::Black }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        if side == Side::White { Self::White } else { Self::Black }
    }
}

/// One value for each side.
impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A result: the winner, a draw, or `none` if neither side scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    White,
    Black,
    Draw,
    #[serde(rename = "none")]
    Void,
}

impl Outcome {
    pub fn won_by(side: Side) -> Self {
        if side == Side::White { Self::White } else { Self::Black }
    }

    /// 2 for a win and 1 for a draw, so that scores are whole numbers.
    pub fn half_points(self, side: Side) -> u32 {
        if self == Self::Draw { 1 } else { 2 * u32::from(self == Self::won_by(side)) }
    }

    pub fn for_pdn(self) -> Option<GameResult> {
        match self {
            Self::White => Some(GameResult::Win(Color::White)),
            Self::Black => Some(GameResult::Win(Color::Black)),
            Self::Draw => Some(GameResult::from_winner(None)),
            Self::Void => None,
        }
    }
}

/// A Fischer clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeControl {
    /// Seconds that each side starts with.
    #[schema(minimum = 1, maximum = 86400)]
    pub base: u32,
    /// Seconds added after each move.
    #[serde(default)]
    #[schema(maximum = 3600)]
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

/// What a player can say. Each reader sees it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
}

pub(super) fn variant_schema() -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(Variant::ALL.iter().map(|variant| variant.name())))
}
