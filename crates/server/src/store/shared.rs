//! The state that the store's tasks share, and the notices that they send.

use std::sync::{
    Arc,
    atomic::{AtomicI64, AtomicU32},
};

use parking_lot::RwLock;

use super::playing_time::{Now, TimeSample};
use crate::{
    identity::{GameId, TournamentId},
    metrics::Metrics,
    time::TimeSource,
};

/// Something that the store has noticed, and that rooms or tournaments must act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Another node has changed this game.
    Changed(GameId),
    /// Notifications may have been missed, so anything may have changed.
    AllChanged,
    /// A flag may have fallen in this game, or its invitation has expired.
    Overdue(GameId),
    /// Another node has changed this tournament.
    TournamentChanged(TournamentId),
    /// This tournament may have something to do, such as pairing a round.
    TournamentDue(TournamentId),
    /// This node cannot use the database, but other nodes may be able to.
    Disconnected,
    /// An outage has ended. The playing time stopped during it, so the clocks on pages are ahead.
    Resumed,
}

pub struct Shared {
    /// This node's random id.
    pub node: String,
    /// Whether other nodes may use the database.
    pub is_shared: bool,
    /// The time at the latest heartbeat.
    pub sample: RwLock<TimeSample>,
    pub registrations: AtomicU32,
    /// The sockets that the other nodes had open at the latest heartbeat.
    pub sockets_elsewhere: AtomicI64,
    pub notify: Box<dyn Fn(Notice) + Send + Sync>,
    pub metrics: Arc<Metrics>,
    pub time: TimeSource,
}

impl Shared {
    /// The current time, or `None` if a write has failed or an outage may have begun.
    pub fn now(&self) -> Option<Now> {
        let sample = *self.sample.read();
        sample.extrapolate(self.time.now()).filter(|_| sample.is_healthy)
    }

    /// The current time if it is known, or else the time at the latest heartbeat.
    pub fn latest(&self) -> Now {
        self.now().unwrap_or_else(|| self.sample.read().time)
    }
}
