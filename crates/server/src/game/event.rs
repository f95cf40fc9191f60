//! The stored form of a game. Every event ever written must stay readable, so never change these
//! types, only add to them. An addition needs a migration, so that older servers refuse the
//! database.

use naname_rules::Variant;
use serde::{Deserialize, Serialize};

use super::name::is_visible;
use crate::{
    identity::{GameId, TokenHash, TournamentId},
    protocol::{OfferKind, Outcome, Phrase, Side, TimeControl},
};

/// Milliseconds.
pub type Millis = i64;

pub const DAY: Millis = 86_400_000;

/// An event, with its place in the game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counts from 1.
    pub seq: u32,
    /// By [the game's own clock](Setup::time).
    pub at: Millis,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Created(Box<Setup>),
    Joined(Seat),
    /// The move, and the lag of the connection that brought it. It starts the opponent's clock.
    Moved(String, Millis),
    /// The first move of a timed game, which starts no clock. Schema 2 stored it as `Moved`.
    Opened(String),
    Offered(Side, OfferKind),
    /// The offer was withdrawn. Schema 2 also stored a rejection as this.
    Declined(OfferKind),
    /// The offerer's opponent declined the offer.
    Rejected(OfferKind),
    /// This side's latest move was taken back.
    TookBack(Side),
    Drawn,
    Rematched(GameId),
    Resigned(Side),
    /// This side was gone, and the other claimed the win.
    Abandoned(Side),
    /// The side to move ran out of time.
    Flagged,
    Aborted,
    Expired,
    Said(Side, Phrase),
    /// In a tournament, the side to move did not make its first move in time.
    NoShow,
    /// A tournament's organiser ended the game.
    Adjudicated(Outcome),
    /// A tournament's organiser gave this side a new name or a new token.
    Reseated(Side, Seat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    pub fen: Option<String>,
    pub clock: Option<TimeControl>,
    /// Unix time.
    pub created: Millis,
    /// The Unix time at which the game expires unless somebody has joined.
    pub expiry: Millis,
    pub paired: bool,
    /// The players were paired by a challenge or a tournament, in this game or in one that it is a
    /// rematch of.
    #[serde(default)]
    pub strangers: bool,
    /// The creator's side.
    pub side: Side,
    pub host: Seat,
    /// A rematch begins with both seats taken.
    pub guest: Option<Seat>,
    /// The days allowed for each move. Such a game has no `clock`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
    /// In a rematch, the half points of the host and of the guest in the games before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Box<TournamentTag>>,
}

impl Setup {
    /// Picks the time by which this game runs. That is the playing time, which stops during an
    /// outage. A game of days uses Unix time, as the playing time needs constant heartbeats.
    pub fn time(&self, played: Millis, wall: Millis) -> Millis {
        if self.days.is_some() { wall } else { played }
    }
}

/// What a game knows of its tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentTag {
    pub id: TournamentId,
    pub name: String,
    pub round: u32,
    /// How long each side may take over its first move.
    pub no_show: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub hash: TokenHash,
    pub name: Option<String>,
}

impl Seat {
    /// A name stored by an earlier release may be invisible.
    pub fn shown_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| is_visible(name))
    }
}
