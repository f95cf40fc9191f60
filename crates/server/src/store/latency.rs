//! Tracks the database's latency, and decides when it is too slow to keep the game clocks right.

use std::time::Duration;

/// With a database that answers at once, a longer gap between heartbeats is an outage.
const OUTAGE_GAP: Duration = Duration::from_secs(1);
/// The longest round trip at which a node serves games.
pub const MAX_ROUND_TRIP: Duration = Duration::from_millis(750);
/// This many round trips in a row must agree, so that a single pause changes nothing.
const SAMPLES: usize = 3;
/// This many outages in eight heartbeats mean that the playing time is steadily falling behind.
const FREQUENT_OUTAGES: u32 = 3;

#[derive(Default)]
pub struct Latency {
    /// The latest round trips, oldest first.
    round_trips: Vec<Duration>,
    /// A bit for each of the latest heartbeats, set if it came after an outage.
    outages: u8,
    too_slow: bool,
}

impl Latency {
    pub fn record(&mut self, round_trip: Duration, after_outage: bool) {
        if self.round_trips.len() == SAMPLES {
            self.round_trips.remove(0);
        }
        self.round_trips.push(round_trip);
        self.outages = self.outages << 1 | u8::from(after_outage);
        let is_full = self.round_trips.len() == SAMPLES;
        if self.too_slow {
            self.too_slow = !is_full || self.round_trips.iter().any(|time| *time > MAX_ROUND_TRIP);
        } else if (is_full && self.baseline() > MAX_ROUND_TRIP)
            || self.outages.count_ones() >= FREQUENT_OUTAGES
        {
            *self = Self { too_slow: true, ..Self::default() };
        }
    }

    /// The shortest of the latest round trips.
    fn baseline(&self) -> Duration {
        self.round_trips.iter().copied().min().unwrap_or_default()
    }

    /// The longest gap between heartbeats that does not count as an outage. It allows for two round
    /// trips: that of the heartbeat, and that of a batch of moves.
    pub fn longest_gap(&self) -> Duration {
        OUTAGE_GAP + 2 * self.baseline().min(MAX_ROUND_TRIP)
    }

    pub fn is_too_slow(&self) -> bool {
        self.too_slow
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each heartbeat is its round trip in milliseconds, and whether it came after an outage.
    fn after(heartbeats: &[(u64, bool)]) -> Latency {
        let mut latency = Latency::default();
        for &(millis, after_outage) in heartbeats {
            latency.record(Duration::from_millis(millis), after_outage);
        }
        latency
    }

    #[test]
    fn steady_latency_lengthens_the_allowed_gap_but_one_pause_does_not() {
        assert_eq!(after(&[(250, false); 3]).longest_gap(), Duration::from_millis(1500));
        let paused = after(&[(0, false), (4000, false), (0, true)]);
        assert_eq!((paused.longest_gap(), paused.is_too_slow()), (OUTAGE_GAP, false));
    }

    #[test]
    fn a_database_is_too_slow_until_it_has_been_quick_for_a_while() {
        let (slow, quick) = ((751, false), (750, false));
        assert!(!after(&[slow, slow, quick, slow, slow]).is_too_slow());
        assert!(after(&[slow, slow, slow]).is_too_slow());
        assert!(after(&[slow, slow, slow, quick, quick, slow, quick, quick]).is_too_slow());
        assert!(!after(&[slow, slow, slow, quick, quick, quick]).is_too_slow());
    }

    #[test]
    fn frequent_outages_are_too_slow_though_each_round_trip_is_quick() {
        let (lost, kept) = ((1, true), (1, false));
        assert!(after(&[lost, kept, lost, kept, lost]).is_too_slow());
        assert!(!after(&[lost, kept, kept, kept].repeat(9)).is_too_slow());
    }
}
