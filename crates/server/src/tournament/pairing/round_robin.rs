//! The round robin: everyone meets everyone.
//!
//! Those who were there at the start follow a Berger table. Whoever it leaves free, such as a
//! latecomer, is paired with someone they have yet to meet, in extra rounds if need be.

use super::{History, Pair, Round, matching::best_pairs};
use crate::protocol::PlayerNumber;

/// The rounds in which this many players can all meet.
pub fn rounds_for(players: usize) -> u32 {
    u32::try_from(players.next_multiple_of(2).saturating_sub(1)).unwrap_or(u32::MAX)
}

/// Pairs the round numbered `round`, from 1. `field` were there at the start, `free` can be paired
/// now, and `fixed` are the organiser's pairs. A pair may include players who are away.
pub fn pair(
    history: &History,
    field: &[PlayerNumber],
    round: u32,
    mut free: Vec<PlayerNumber>,
    fixed: &[Pair],
) -> Round {
    let mut pairs = berger_round(field, round);
    let is_fixed = |player: &PlayerNumber| fixed.as_flattened().contains(player);
    pairs.retain(|&pair| !history.have_met(pair) && !pair.iter().any(is_fixed));
    free.retain(|player| !pairs.as_flattened().contains(player));

    // Those with the most games behind them are the ones to sit out.
    let games =
        |[one, other]: Pair| (history[one].opponents.len() + history[other].opponents.len()) as i64;
    let extra = best_pairs(&free, |pair| (!history.have_met(pair)).then(|| games(pair)));
    free.retain(|player| !extra.as_flattened().contains(player));
    pairs.extend(extra.into_iter().map(|pair| history.allot_colours(pair)));
    Round { pairs, byes: free }
}

/// All places but the last stand in a circle, and two meet in the round that is their sum. The one
/// left over meets the last place, which is empty if the players are odd in number.
fn berger_round(field: &[PlayerNumber], round: u32) -> Vec<Pair> {
    if round > rounds_for(field.len()) {
        return Vec::new();
    }
    let (circle, sum) = (rounds_for(field.len()) as usize, round as usize - 1);
    let pair_of = |low: usize| {
        let places = match (sum + circle - low) % circle {
            high if high < low => return None,
            high if high == low && 2 * low < circle => [low, circle],
            high if high == low => [circle, low],
            high if (low + high) % 2 == 1 => [low, high],
            high => [high, low],
        };
        Some([*field.get(places[0])?, *field.get(places[1])?])
    };
    (0..circle).filter_map(pair_of).collect()
}
