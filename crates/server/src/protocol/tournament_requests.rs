//! What clients send about tournaments.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::common::{Outcome, TimeControl, variant_schema};
use crate::identity::GameId;

/// Players are numbered from 1, in the order in which they joined.
pub type PlayerNumber = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
    Arena,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct NewTournament {
    #[schema(max_length = 80)]
    pub name: String,
    pub system: System,
    /// The most rounds. By default it follows from the number of players.
    #[schema(minimum = 1, maximum = 50)]
    pub rounds: Option<u32>,
    /// How long an arena pairs players. The default is 30.
    #[schema(minimum = 1, maximum = 720)]
    pub minutes: Option<u32>,
    #[schema(schema_with = variant_schema)]
    pub variant: Option<String>,
    /// Untimed by default.
    pub clock: Option<TimeControl>,
    /// The days allowed for each move, instead of a clock.
    #[schema(minimum = 1, maximum = 14)]
    pub days: Option<u32>,
    /// Whether each pairing is two games, with the sides swapped.
    pub double: Option<bool>,
    /// The position that every game starts from.
    pub fen: Option<String>,
    /// Positions to start from, such as those of ballots. Each round takes the next.
    #[schema(max_items = 50)]
    pub fens: Option<Vec<String>>,
    /// The seconds that a player has for their first move. The default is 180, or 60 in an arena.
    #[schema(minimum = 1, maximum = 86400)]
    pub no_show: Option<u32>,
    /// With this, each round after the first starts by itself, so many seconds after the one before.
    #[schema(maximum = 86400)]
    pub round_break: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPlayer {
    #[schema(max_length = 40)]
    pub name: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewRound {
    /// From 1.
    pub round: u32,
}

/// What the organiser can do. A player may `pause` and `resume` themselves.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentAction {
    /// Starts a game now if a round is being played, and otherwise reserves it for the next.
    Pair {
        white: usize,
        black: usize,
    },
    /// Cancels a player's reserved pairing.
    Unpair {
        player: usize,
    },
    /// Sets or corrects a result, and ends the game if it is still being played.
    SetResult {
        board: usize,
        result: Outcome,
    },
    Rename {
        player: usize,
        name: String,
    },
    /// Leaves a player out of the rounds to come.
    Pause {
        player: usize,
    },
    Resume {
        player: usize,
    },
    /// As `pause`, but only the organiser can undo it, and the player loses any game in progress.
    Remove {
        player: usize,
    },
    SetEntry {
        open: bool,
    },
    /// Null means that the organiser starts each round.
    SetRoundBreak {
        seconds: Option<u32>,
    },
    /// Finishes now. Games in progress are called off.
    End,
}

/// What a tournament's socket takes.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum TournamentRequest {
    /// Asks for the boards of these games, in place of those asked for before.
    Watch {
        #[schema(value_type = Vec<String>, max_items = 500)]
        #[cfg_attr(test, ts(type = "string[]"))]
        games: Vec<GameId>,
    },
    Ping,
}
