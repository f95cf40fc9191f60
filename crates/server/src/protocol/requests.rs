//! What clients send.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::common::{OfferKind, Phrase, TimeControl, variant_schema};

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    White,
    Black,
    Random,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct NewGame {
    #[schema(schema_with = variant_schema)]
    pub variant: Option<String>,
    /// Random by default.
    pub side: Option<SideChoice>,
    /// Untimed by default.
    pub clock: Option<TimeControl>,
    /// The days allowed for each move, instead of a clock.
    #[schema(minimum = 1, maximum = 14)]
    // Left out when absent, so that a request repeated across an upgrade gets the same seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
    /// The position to start from.
    pub fen: Option<String>,
    /// A nickname.
    #[schema(max_length = 40)]
    pub name: Option<String>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Join {
    /// A nickname.
    #[schema(max_length = 40)]
    pub name: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Pairing {
    #[schema(schema_with = variant_schema)]
    pub variant: Option<String>,
    /// Untimed by default.
    pub clock: Option<TimeControl>,
    /// The days allowed for each move, instead of a clock.
    #[schema(minimum = 1, maximum = 14)]
    // Left out when absent, so that a request repeated across an upgrade gets the same seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
    /// A nickname.
    #[schema(max_length = 40)]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MoveRequest {
    /// The number of moves played so far.
    pub ply: usize,
    #[serde(rename = "move")]
    #[schema(example = "11-15")]
    pub text: String,
    /// The game's `seq` when the move was chosen. A later takeback then refuses the move.
    pub seq: Option<u32>,
}

/// What a player can do.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    Move(MoveRequest),
    Resign,
    /// Calls the game off, until each side has moved.
    Abort,
    /// Wins a timed game, or one against a stranger, that the opponent has left.
    Claim,
    Offer {
        kind: OfferKind,
        /// The game's `seq` when this was chosen, which makes it safe to send late or again.
        #[cfg_attr(test, ts(optional))]
        seq: Option<u32>,
    },
    Accept {
        kind: OfferKind,
        /// The game's `seq` when this was chosen, which makes it safe to send late or again.
        #[cfg_attr(test, ts(optional))]
        seq: Option<u32>,
    },
    /// Declines the opponent's offer, or withdraws one's own.
    Decline {
        kind: OfferKind,
        /// The game's `seq` when this was chosen, which makes it safe to send late or again.
        #[cfg_attr(test, ts(optional))]
        seq: Option<u32>,
    },
    Say {
        phrase: Phrase,
    },
}

/// What a socket takes besides actions.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum SocketRequest {
    /// Plays the seat of this token from now on.
    Seat {
        token: String,
    },
    Ping,
}

impl Action {
    /// Its `type`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::Resign => "resign",
            Self::Abort => "abort",
            Self::Claim => "claim",
            Self::Offer { .. } => "offer",
            Self::Accept { .. } => "accept",
            Self::Decline { .. } => "decline",
            Self::Say { .. } => "say",
        }
    }
}
