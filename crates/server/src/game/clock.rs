//! A Fischer clock, or one that allows a fixed time for each move. It does not run until it is first pressed.
//!
//! Each side has a quota from which its network lag is refunded. The quota grows with each move.

use super::event::{DAY, Millis};
use crate::protocol::{Side, TimeControl, Times};

const QUOTA_AT_START: Millis = 3000;
const QUOTA_GAIN: Millis = 1000;
const QUOTA_LIMIT: Millis = 7000;
/// Extra lag, beyond that of the player's previous move, to wait for before a flag falls.
const JITTER: Millis = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    increment: Millis,
    /// Both sides get this much afresh at the start of each turn.
    per_move: Option<Millis>,
    left: [Millis; 2],
    quota: [Millis; 2],
    /// The lag of each side's latest move.
    lag: [Millis; 2],
    /// Whose time runs, and since when.
    running: Option<(Side, Millis)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self {
            increment: Millis::from(control.increment) * 1000,
            per_move: None,
            left: [Millis::from(control.base) * 1000; 2],
            quota: [QUOTA_AT_START; 2],
            lag: [0; 2],
            running: None,
        }
    }

    pub fn days_a_move(days: u32) -> Self {
        let time = Millis::from(days) * DAY;
        let untimed = Self::new(TimeControl { base: 0, increment: 0 });
        Self { per_move: Some(time), left: [time; 2], ..untimed }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Never negative: an outage sets the playing time back to the last heartbeat, so `now` may be
    /// earlier than the start of the turn.
    fn spent(&self, side: Side, now: Millis) -> Millis {
        self.running
            .filter(|(mover, _)| *mover == side)
            .map_or(0, |(_, since)| (now - since).max(0))
    }

    pub fn left(&self, side: Side, now: Millis) -> Millis {
        (self.left[side] - self.spent(side, now)).max(0)
    }

    pub fn times(&self, now: Millis) -> Times {
        let [white, black] = Side::BOTH.map(|side| self.left(side, now));
        Times { white, black, running: self.running.map(|(side, _)| side) }
    }

    /// Whether a move that arrives now, with this lag, was made too late.
    pub fn is_late(&self, now: Millis, lag: Millis) -> bool {
        self.running.is_some_and(|(side, _)| {
            self.spent(side, now) - lag.min(self.quota[side]) >= self.left[side]
        })
    }

    /// Whether the time is up, even allowing for a move that is still in transit.
    pub fn has_flagged(&self, now: Millis) -> bool {
        self.running.is_some_and(|(side, _)| self.is_late(now, self.lag[side] + JITTER))
    }

    /// A time before which neither flag can fall, whatever is played. It stays valid after a move,
    /// so moves need not update the stored deadline.
    pub fn earliest_flag_fall(&self, now: Millis) -> Millis {
        now + self.left(Side::White, now).min(self.left(Side::Black, now))
    }

    /// For a move made before the clock starts.
    pub fn add_increment(&mut self, side: Side) {
        self.left[side] += self.increment;
    }

    pub fn press(&mut self, side: Side, now: Millis, lag: Millis) {
        let spent = self.spent(side, now);
        let forgiven = lag.min(self.quota[side]).min(spent);
        self.quota[side] = (self.quota[side] - forgiven + QUOTA_GAIN).min(QUOTA_LIMIT);
        self.lag[side] = lag;
        self.left[side] = (self.left[side] - spent + forgiven).max(0) + self.increment;
        self.start(!side, now);
    }

    /// Charges the time spent so far, and runs the clock of `side`.
    pub fn switch_to(&mut self, side: Side, now: Millis) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        self.start(side, now);
    }

    pub fn stop(&mut self, now: Millis) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        self.running = None;
    }

    fn start(&mut self, side: Side, now: Millis) {
        self.left = self.per_move.map_or(self.left, |time| [time; 2]);
        self.running = Some((side, self.running.map_or(now, |(_, since)| since.max(now))));
    }
}
