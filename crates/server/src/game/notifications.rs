//! Decides whom an event is worth a push notification to.

use super::{
    event::{Entry, Event, Millis},
    state::OnlineGame,
};
use crate::{
    protocol::{Side, Status},
    push::{Kind, Notification},
};

/// In a game of days, a page may stay open unseen. So its player counts as watching only for this
/// long after their latest move.
const ATTENTION: Millis = 120_000;

impl OnlineGame {
    /// What to tell `side` of `entry`, which has just been applied.
    pub fn notification_for(
        &self,
        side: Side,
        entry: &Entry,
        is_connected: bool,
    ) -> Option<Notification> {
        let activity = self.activity[side];
        let is_watching = is_connected
            && (self.setup.days.is_none() || entry.at - activity.last_moved < ATTENTION);
        let is_over = self.status != Status::Playing;
        let made_the_offer = self.answer.is_some_and(|answer| answer.side == side);
        let opens_a_rematch = Side::from(self.board.start().turn()) != side;
        let kind = match entry.event {
            Event::Joined(_) if side == self.setup.side => Kind::Joined,
            Event::Created(_) if self.setup.tournament.is_some() => Kind::Round,
            _ if is_watching => return None,
            Event::Moved(..) | Event::Opened(_) if activity.latest_move != entry.seq => {
                if is_over {
                    Kind::Ended
                } else {
                    Kind::Move
                }
            }
            Event::TookBack(mover) if mover == side => Kind::Move,
            Event::Resigned(loser) if loser != side => Kind::Ended,
            Event::Abandoned(loser) if loser == side => Kind::Ended,
            Event::Drawn if made_the_offer => Kind::Ended,
            Event::Flagged | Event::NoShow | Event::Expired | Event::Adjudicated(_) => Kind::Ended,
            // It names this game, because the browser learns of its new seat from this game's page.
            Event::Rematched(_) if made_the_offer && opens_a_rematch => Kind::Move,
            _ => return None,
        };
        Some(Notification {
            holder: self.seat(side)?.hash.clone(),
            kind,
            game: self.id,
            opponent: self.seat(!side)?.shown_name().map(str::to_owned),
            tournament: self.setup.tournament.as_ref().map(|tag| tag.id),
        })
    }
}
