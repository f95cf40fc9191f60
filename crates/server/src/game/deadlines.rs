//! What happens to a game when time runs out.

use super::{
    event::{Event, Millis},
    state::OnlineGame,
};
use crate::protocol::Status;

impl Event {
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Flagged | Self::NoShow | Self::Expired)
    }
}

impl OnlineGame {
    /// The event that is due because time has run out.
    pub fn overdue(&self, played: Millis, wall: Millis) -> Option<Event> {
        let now = self.setup.time(played, wall);
        if self.status == Status::Waiting {
            (wall >= self.setup.expiry).then_some(Event::Expired)
        } else if self.no_show_time().is_some_and(|time| now >= time) {
            Some(Event::NoShow)
        } else {
            self.clock.as_ref()?.has_flagged(now).then(|| self.timeout())
        }
    }

    /// The event for a fallen flag. In a game of days the clock also runs for the first moves, and
    /// a game that never began is not lost on time.
    pub(super) fn timeout(&self) -> Event {
        match self.setup.tournament {
            _ if self.setup.days.is_none() || self.both_have_moved() => Event::Flagged,
            Some(_) => Event::NoShow,
            None => Event::Expired,
        }
    }

    /// When the side to move forfeits a tournament's game, unless it makes its first move.
    pub(super) fn no_show_time(&self) -> Option<Millis> {
        let tag = self.setup.tournament.as_ref().filter(|_| self.setup.days.is_none())?;
        let is_awaited = self.status == Status::Playing && !self.both_have_moved();
        is_awaited.then_some(self.turn_began + tag.no_show)
    }

    /// A time before which a game in play cannot run out of time, whatever is played.
    pub(super) fn earliest_timeout(&self, now: Millis) -> Option<Millis> {
        let no_show = self.no_show_time();
        let clock = self.clock.as_ref().filter(|clock| clock.is_running() || no_show.is_some());
        no_show.into_iter().chain(clock.map(|clock| clock.earliest_flag_fall(now))).min()
    }
}
