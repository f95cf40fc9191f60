//! A game's row in the `games` table, by which the database finds it without reading its events.

use serde::{Deserialize, Serialize};

use super::{
    event::{Millis, Setup},
    state::{NO_SHOW, OnlineGame},
};
use crate::{
    identity::TournamentId,
    protocol::{Outcome, Status},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IndexRow {
    /// A unique key, by which pairing finds the game.
    pub label: Option<String>,
    /// The playing time at which to check for a fallen flag or a no-show.
    pub deadline: Option<Millis>,
    /// The Unix time at which to check an invitation or a game of days.
    pub expiry: Option<Millis>,
    pub tournament: Option<TournamentId>,
    /// Only a tournament's game has one.
    pub result: Option<GameEnding>,
}

/// How a tournament's game ended. It is stored, so never change it, only add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameEnding {
    pub outcome: Outcome,
    /// The loser never moved.
    pub no_show: bool,
    /// Unix time.
    pub ended: Millis,
}

/// The label of the game that waits for an opponent with this variant and time. Labels are unique,
/// so at most one such game waits. The space in it marks an open challenge.
pub fn pool_label(Setup { variant, clock, days, .. }: &Setup) -> String {
    let (base, increment) = clock.map_or((0, 0), |clock| (clock.base, clock.increment));
    match days {
        Some(days) => format!("{variant} {days} days"),
        None => format!("{variant} {base}+{increment}"),
    }
}

impl OnlineGame {
    /// The index row is written again only when this value changes.
    pub fn phase(&self) -> (Status, bool, bool) {
        (self.status, self.clock_runs(), self.no_show_time().is_some())
    }

    pub fn index_row(&self, played: Millis, wall: Millis) -> IndexRow {
        let waiting = self.status == Status::Waiting;
        let label = match &self.setup.guest {
            _ if !self.setup.paired => None,
            // If the guest repeats the request after a lost response, this label finds the game.
            Some(guest) => Some(guest.hash.as_str().to_owned()),
            None => waiting.then(|| pool_label(&self.setup)),
        };
        let timeout = self.earliest_timeout(self.setup.time(played, wall));
        let (deadline, expiry) = match self.setup.days {
            _ if waiting => (None, Some(self.setup.expiry)),
            Some(_) => (None, timeout),
            None => (timeout, None),
        };
        let tournament = self.setup.tournament.as_ref().map(|tag| tag.id);
        let no_show = self.reason == Some(NO_SHOW);
        let outcome = self.outcome().filter(|_| tournament.is_some());
        let result = outcome.map(|outcome| GameEnding { outcome, no_show, ended: wall });
        IndexRow { label, deadline, expiry, tournament, result }
    }
}
