//! What the server sends about tournaments.

use naname_rules::Variant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    common::{Outcome, Side, TimeControl, variant_schema},
    responses::{Status, Times},
    tournament_requests::System,
};
use crate::identity::{GameId, TournamentId};

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentCreated {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: TournamentId,
    /// The organiser's secret.
    pub token: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entered {
    pub player: usize,
    /// With a number added, if another player had it.
    pub name: String,
    /// The player's secret. It is also the token of their seat in each of their games.
    pub token: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TournamentStatus {
    Open,
    Playing,
    Finished,
}

/// Only players who are present are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Attendance {
    Present,
    Paused,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    Buchholz,
    SonnebornBerger,
    Wins,
}

/// A tournament without its pairings and standings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentSummary {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: TournamentId,
    pub name: String,
    pub system: System,
    #[schema(schema_with = variant_schema)]
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    pub clock: Option<TimeControl>,
    pub days: Option<u32>,
    pub double: bool,
    /// How many starting positions the organiser gave. With 0, games begin as usual.
    pub positions: usize,
    pub no_show: u32,
    pub round_break: Option<u32>,
    /// An arena's length.
    pub minutes: Option<u32>,
    pub status: TournamentStatus,
    pub entry_open: bool,
    /// The latest round that has started, or 0.
    pub round: u32,
    /// Whether a game of that round is still to finish.
    pub round_in_play: bool,
    /// How many rounds there will be with the present players.
    pub planned_rounds: u32,
    /// The pairings that the organiser has made for the next round, as White and Black.
    #[schema(value_type = Vec<Vec<usize>>)]
    pub reserved: Vec<[usize; 2]>,
    /// The Unix milliseconds at which the next round starts by itself.
    pub next_round_at: Option<i64>,
    /// The Unix milliseconds at which an arena stops pairing.
    pub ends_at: Option<i64>,
    /// What decides between equal points, in order.
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[schema(as = Tournament)]
pub struct TournamentView {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// An arena has one round.
    pub rounds: Vec<Vec<PairingView>>,
    /// Best first.
    pub standings: Vec<Standing>,
}

/// A game, a bye, or a win by forfeit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PairingView {
    /// Counts from 1, through the whole tournament.
    pub board: usize,
    pub round: u32,
    pub white: usize,
    /// Null in a bye.
    pub black: Option<usize>,
    #[schema(value_type = Option<String>)]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub game: Option<GameId>,
    /// Null while the game is being played.
    pub result: Option<Outcome>,
    /// Whether the loser did not come.
    pub forfeit: bool,
    /// Whether the organiser set the result.
    pub adjudicated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub player: usize,
    pub name: String,
    /// Players who are equal in every tie-break share it. A removed player has none.
    pub rank: Option<usize>,
    pub points: f64,
    /// In the order of the tournament's `tie_breaks`.
    pub tie_breaks: Vec<f64>,
    /// Results against an opponent, so without byes.
    pub games: u32,
    pub attendance: Attendance,
}

/// What a token's holder is in a tournament.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    /// The tournament's name.
    pub name: String,
    pub status: TournamentStatus,
    /// Null for the organiser.
    pub player: Option<usize>,
    /// The game that the player is in.
    pub game: Option<GameSeat>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameSeat {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub id: GameId,
    pub side: Side,
}

/// As much of a game as a wall of boards shows.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    #[schema(value_type = String)]
    #[cfg_attr(test, ts(type = "string"))]
    pub game: GameId,
    /// The number of moves played.
    pub ply: usize,
    pub fen: String,
    pub last_move: Option<String>,
    pub status: Status,
    pub times: Option<Times>,
}

/// What a tournament's socket sends, besides `pong` and `error`.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum TournamentPush {
    /// The whole tournament: first of all, and whenever a pairing or a player has gone from it.
    Tournament {
        /// The server's time, in Unix milliseconds.
        now: i64,
        tournament: TournamentView,
    },
    /// The pairings and standings that are new or have changed.
    Changes {
        summary: TournamentSummary,
        pairings: Vec<PairingView>,
        standings: Vec<Standing>,
    },
    Board {
        board: BoardView,
    },
}
