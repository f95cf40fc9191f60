//! The arena: whoever is free is paired, until time is up.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{History, Pair, matching::best_pairs};
use crate::{game::Millis, protocol::PlayerNumber};

/// The time to see a result before the next game starts.
const REST: Millis = 8000;
/// Two who have just met wait this long for someone else to come free.
const REMATCH_WAIT: Millis = 30_000;
/// Those who have waited longer than this count as equally urgent.
const MAX_WAIT: Millis = 3_600_000;

// The costs of a second not yet waited, an earlier meeting, and half a point between the scores.
// A clash of preferred colours costs 1.
const WAIT_COST: i64 = 1000;
const MEETING_COST: i64 = 100;
const SCORE_GAP_COST: i64 = 4;

/// Pairs those of `present` who are free at `now`.
pub fn pair(history: &History, present: &[PlayerNumber], now: Millis, rng: &mut Rng) -> Vec<Pair> {
    let waited = |player: PlayerNumber| now - history[player].free_since;
    let mut free = present.to_vec();
    free.retain(|&player| !history[player].is_playing && waited(player) >= REST);
    rng.shuffle(&mut free);
    free.sort_by_key(|&player| Reverse(history[player].half_points));
    let cost = |pair @ [one, other]: Pair| {
        let opponents = &history[one].opponents;
        let have_just_met =
            opponents.last() == Some(&other) && history[other].opponents.last() == Some(&one);
        if have_just_met && present.len() > 2 && waited(one) < REMATCH_WAIT {
            return None;
        }
        let meetings = opponents.iter().filter(|&&opponent| opponent == other).count() as i64;
        // If one player must be left out, it is the one who has waited least.
        let patience = |player| (MAX_WAIT - waited(player)).max(0) / 1000;
        let colours = i64::from(history.prefer_same_colour(pair));
        Some(
            WAIT_COST * (patience(one) + patience(other))
                + MEETING_COST * meetings
                + SCORE_GAP_COST * history.score_gap(pair)
                + colours,
        )
    };
    best_pairs(&free, cost).into_iter().map(|pair| history.allot_colours(pair)).collect()
}

/// The next time after `now` at which waiting alone may allow a pair.
pub fn next_chance(history: &History, present: &[PlayerNumber], now: Millis) -> Option<Millis> {
    let free = present.iter().map(|&player| &history[player]).filter(|record| !record.is_playing);
    let times = free.flat_map(|record| [REST, REMATCH_WAIT].map(|wait| record.free_since + wait));
    times.filter(|&time| time > now).min()
}
