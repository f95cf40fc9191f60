//! The stored form of a tournament. Every event ever written must stay readable, so never change
//! these types, only add to them. An addition needs a migration.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Millis, Terms},
    identity::{GameId, TokenHash},
    protocol::{Attendance, Outcome, PlayerNumber, System},
};

/// Boards are numbered from 1, through the whole tournament.
pub type BoardNumber = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counts from 1.
    pub seq: u32,
    /// Unix time.
    pub at: Millis,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Created(Box<Settings>, TokenHash),
    Joined(String, TokenHash),
    RoundStarted(Vec<NewBoard>),
    /// More boards in the present round.
    Paired(Vec<NewBoard>),
    /// White and Black are to meet in the next round.
    Reserved([PlayerNumber; 2]),
    Unreserved(PlayerNumber),
    ResultSet(BoardNumber, Outcome),
    Renamed(PlayerNumber, String),
    TokenReplaced(PlayerNumber, TokenHash),
    AttendanceSet(PlayerNumber, Attendance),
    EntrySet(bool),
    RoundBreakSet(Option<u32>),
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    pub system: System,
    pub terms: Terms,
    pub rounds: Option<u32>,
    /// An arena's length.
    pub minutes: Option<u32>,
    pub double: bool,
    pub fens: Vec<String>,
    /// In seconds.
    pub no_show: u32,
    /// In seconds.
    pub round_break: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewBoard {
    pub white: PlayerNumber,
    /// `None` in a bye.
    pub black: Option<PlayerNumber>,
    pub decider: Decider,
    /// In the second game of a pairing, the first.
    pub return_of: Option<BoardNumber>,
}

/// Where a board's result comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decider {
    Game(GameId),
    /// A bye, or a forfeit by a player who is not present.
    Unplayed(Outcome),
}
