//! What the server sends.

use naname_rules::Variant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::common::{OfferKind, Phrase, Side, TimeControl, variant_schema};
use crate::identity::{GameId, TournamentId};

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seated {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: GameId,
    pub side: Side,
    /// The seat's secret.
    pub token: String,
}

/// What a browser's cookie holds.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seats {
    #[schema(max_items = 50)]
    pub seats: Vec<Seated>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Joined {
    pub side: Side,
    /// The seat's secret.
    pub token: String,
}

/// `white` and `black` name the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    White,
    Black,
    Draw,
    Aborted,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[schema(as = Game)]
pub struct GameView {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: GameId,
    /// The number of the game's latest event.
    pub seq: u32,
    #[schema(schema_with = variant_schema)]
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    /// The position in which the game began.
    pub start: String,
    /// The position now.
    pub fen: String,
    pub moves: Vec<String>,
    pub status: Status,
    /// Why the game is over.
    pub reason: Option<&'static str>,
    /// Null while the seat is free.
    pub white: Option<Player>,
    /// Null while the seat is free.
    pub black: Option<Player>,
    pub clock: Option<TimeControl>,
    pub times: Option<Times>,
    pub offers: Vec<Offer>,
    /// The latest answer to an offer.
    pub answer: Option<Answer>,
    pub allowed: Allowed,
    /// The latest phrase.
    pub said: Option<Said>,
    /// The id of the next game, in which the same tokens play the other sides.
    #[schema(value_type = Option<String>)]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub rematch: Option<GameId>,
    /// Whether the game comes from "Play anyone".
    pub paired: bool,
    /// The days allowed for each move.
    pub days: Option<u32>,
    /// In a rematch, the points of all its players' games in a row. This one counts once it is over.
    pub score: Option<Score>,
    pub tournament: Option<InTournament>,
    /// The milliseconds left for the side to move to make its first move, in a tournament.
    pub no_show: Option<i64>,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    pub white: f64,
    pub black: f64,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InTournament {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: TournamentId,
    pub name: String,
    pub round: u32,
}

/// A game that waits for anyone to join.
#[derive(Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: GameId,
    #[schema(schema_with = variant_schema)]
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    pub clock: Option<TimeControl>,
    pub days: Option<u32>,
    /// The challenger's nickname.
    pub name: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenges {
    pub challenges: Vec<Challenge>,
    /// How many pages are playing, waiting or watching.
    pub online: i64,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub name: Option<String>,
}

/// The milliseconds left to each side as the message was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Times {
    pub white: i64,
    pub black: i64,
    pub running: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub kind: OfferKind,
    /// Who made it.
    pub side: Side,
}

/// An offer that the opponent accepted or declined. A withdrawal is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    pub seq: u32,
    pub kind: OfferKind,
    /// Who made the offer.
    pub side: Side,
    pub accepted: bool,
    /// The number of moves that it took back.
    pub plies: usize,
}

/// An action that a player may take. Moves, answers to offers and claims are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Permission {
    Abort,
    Resign,
    OfferDraw,
    OfferTakeback,
    OfferRematch,
    Say,
}

/// What each side may do now.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Allowed {
    pub white: Vec<Permission>,
    pub black: Vec<Permission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Said {
    pub seq: u32,
    pub side: Side,
    pub phrase: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presence {
    pub connected: bool,
    /// Milliseconds until the opponent may claim the win, if that is in prospect.
    pub forfeit: Option<i64>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ErrorDetail {
    /// A stable name, such as `capture_required`.
    pub code: &'static str,
    /// A sentence in English.
    pub message: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ErrorBody {
    pub error: ErrorDetail,
}

/// What a socket sends.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Push {
    /// The whole game: first of all, and after any change but a plain move.
    Game {
        game: Box<GameView>,
    },
    /// A stored move that ended neither the game nor an offer.
    Move {
        seq: u32,
        /// The number of moves before it.
        ply: usize,
        #[serde(rename = "move")]
        text: String,
        times: Option<Times>,
        /// Present if the move changed it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        allowed: Option<Allowed>,
        /// Present unless the game's `no_show` is now null.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        no_show: Option<i64>,
    },
    Seat {
        side: Side,
    },
    Presence {
        white: Presence,
        black: Presence,
    },
    Pong {
        /// Present while the clocks stand because the database cannot be written.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        paused: bool,
    },
    Error {
        /// The `type` of the refused message, if it could be read.
        request: Option<&'static str>,
        error: ErrorDetail,
    },
}
