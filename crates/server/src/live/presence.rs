//! Tells a game's sockets, and the other nodes, which players have come or gone.

use super::{event_log::EventLog, subscribers::Subscribers};
use crate::{
    game::Millis,
    protocol::{Presence, Push, Side},
    store::Change,
};

pub struct PresenceTracker {
    /// For each side, whether the database lists it as connected to this node. `None` if that is
    /// unknown.
    recorded: [Option<bool>; 2],
    /// [`Store::registrations`](crate::store::Store::registrations) as last seen.
    registrations: u32,
    /// The forfeit times that the sockets were last told.
    forfeits: [Option<Millis>; 2],
}

impl PresenceTracker {
    pub fn new(registrations: u32) -> Self {
        Self { recorded: [Some(false); 2], registrations, forfeits: [None; 2] }
    }

    pub fn is_recorded(&self, subscribers: &Subscribers) -> bool {
        self.recorded == Side::BOTH.map(|side| Some(subscribers.is_on_this_node(side)))
    }

    pub async fn update(&mut self, log: &mut EventLog) {
        self.broadcast(log);
        self.record(log).await;
    }

    pub fn message(&self, log: &EventLog) -> Push {
        let [white, black] = Side::BOTH.map(|side| Presence {
            connected: log.subscribers.gone_since(side).is_none(),
            forfeit: self.forfeits[side].map(|time| (time - log.now()).max(0)),
        });
        Push::Presence { white, black }
    }

    fn broadcast(&mut self, log: &mut EventLog) {
        let now = log.now();
        let EventLog { context, game: Some(game), subscribers, .. } = log else { return };
        let changed = subscribers.update_presence(now);
        let forfeits = Side::BOTH.map(|side| {
            game.forfeit_time(side, subscribers.gone_since(side)?, context.claim_after)
        });
        if changed || forfeits != self.forfeits {
            self.forfeits = forfeits;
            log.subscribers.broadcast(&self.message(log));
        }
    }

    async fn record(&mut self, EventLog { context, id, subscribers, .. }: &EventLog) {
        let registrations = context.store.registrations();
        if std::mem::replace(&mut self.registrations, registrations) != registrations {
            // This node was taken for dead, and its presence rows were deleted.
            self.recorded = self.recorded.map(|recorded| recorded.filter(|here| !here));
        }
        for side in Side::BOTH {
            let here = subscribers.is_on_this_node(side);
            if self.recorded[side] != Some(here) {
                // With SQLite there is no other node to tell. A stopping node deletes all its rows
                // at once.
                let stored = !context.store.is_shared()
                    || context.is_stopping()
                    || context.store.write(*id, Change::Presence(side, here)).await == Ok(true);
                self.recorded[side] = stored.then_some(here);
            }
        }
    }
}
