//! Tells a game's sockets, and the other nodes, which players have come or gone.

use super::{audience::Audience, ledger::Ledger};
use crate::{
    game::Millis,
    protocol::{Presence, Push, Side},
    store::Change,
};

pub struct Roll {
    /// What the database says of each side's sockets here; `None` if that is not known.
    recorded: [Option<bool>; 2],
    enrolment: u32,
    /// The forfeit times that the sockets were last told.
    forfeits: [Option<Millis>; 2],
}

impl Roll {
    pub fn new(enrolment: u32) -> Self {
        Self { recorded: [Some(false); 2], enrolment, forfeits: [None; 2] }
    }

    pub fn is_recorded(&self, audience: &Audience) -> bool {
        self.recorded == Side::BOTH.map(|side| Some(audience.is_here(side)))
    }

    pub async fn call(&mut self, ledger: &mut Ledger) {
        self.announce(ledger);
        self.record(ledger).await;
    }

    pub fn presence(&self, ledger: &Ledger) -> Push {
        let [white, black] = Side::BOTH.map(|side| Presence {
            connected: ledger.audience.gone_since(side).is_none(),
            forfeit: self.forfeits[side].map(|time| (time - ledger.now()).max(0)),
        });
        Push::Presence { white, black }
    }

    fn announce(&mut self, ledger: &mut Ledger) {
        let now = ledger.now();
        let Ledger { games, game: Some(game), audience, .. } = ledger else { return };
        let changed = audience.count(now);
        let forfeits = Side::BOTH
            .map(|side| game.forfeit_time(side, audience.gone_since(side)?, games.claim_after));
        if changed || forfeits != self.forfeits {
            self.forfeits = forfeits;
            ledger.audience.tell_all(&self.presence(ledger));
        }
    }

    async fn record(&mut self, Ledger { games, id, audience, .. }: &Ledger) {
        let enrolment = games.store.enrolment();
        if std::mem::replace(&mut self.enrolment, enrolment) != enrolment {
            self.recorded = self.recorded.map(|recorded| recorded.filter(|here| !here));
        }
        for side in Side::BOTH {
            let here = audience.is_here(side);
            if self.recorded[side] != Some(here) {
                // A lone node has nobody to tell, and one that stops drops all its records at once.
                let stored = !games.store.is_shared()
                    || games.is_stopping()
                    || games.store.write(*id, Change::Presence(side, here)).await == Ok(true);
                self.recorded[side] = stored.then_some(here);
            }
        }
    }
}
