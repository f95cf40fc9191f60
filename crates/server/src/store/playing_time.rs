//! The playing time: the clock by which all games run, and which stops during an outage.
//!
//! It is the single row of the `pulse` table. Each heartbeat adds the time since the previous one,
//! by the database's clock, unless the gap is so long that it counts as an outage. So no player
//! loses time in an outage, all nodes agree on the time, and recovery updates no game.

use std::time::Duration;

use tokio::time::Instant;

use crate::game::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The playing time.
    pub played: Millis,
    /// Unix time, by the database's clock.
    pub wall: Millis,
}

impl Now {
    /// Whether the playing time has stopped since `earlier`, for long enough to show on a clock.
    pub fn paused_since(self, earlier: Self) -> bool {
        (self.wall - earlier.wall) - (self.played - earlier.played) > 500
    }
}

/// The time at a heartbeat, from which a node extrapolates until the next.
#[derive(Clone, Copy)]
pub struct TimeSample {
    pub time: Now,
    pub taken: Instant,
    /// If the next heartbeat comes later than this, the whole gap is an outage.
    pub longest_gap: Duration,
    /// Whether every write since the heartbeat has succeeded.
    pub is_healthy: bool,
}

impl TimeSample {
    /// The time at `instant`, or `None` if an outage may have begun by then.
    pub fn extrapolate(&self, instant: Instant) -> Option<Now> {
        let age = instant - self.taken;
        let Now { played, wall } = self.time;
        let since = age.as_millis() as Millis;
        (age < self.longest_gap).then(|| Now { played: played + since, wall: wall + since })
    }

    /// The time that a heartbeat at `instant` will probably find.
    pub fn estimate(&self, instant: Instant) -> Now {
        let wall = self.time.wall + (instant - self.taken).as_millis() as Millis;
        self.extrapolate(instant).unwrap_or(Now { wall, ..self.time })
    }
}
