//! The Swiss system: players with like scores meet, and no two meet twice.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    History, Pair, Round,
    matching::{BYE, UNFAIR, best_pairs},
};
use crate::protocol::PlayerNumber;

/// In a larger field there are too many opponents left for the pairings to run out.
const MAX_LOOKAHEAD_PLAYERS: usize = 24;
/// The search for later rounds gives up after this many steps, and assumes that they exist.
const LOOKAHEAD_STEPS: u32 = 20_000;

/// The cost of each half point that the player with the bye has. It outweighs any gap in scores.
const BYE_SCORE_COST: i64 = 1 << 20;
/// The cost of the squared gap in half points. A clash of preferred colours costs 1.
const SCORE_GAP_COST: i64 = 1000;

/// Enough rounds for a clear winner, and one more to sort the places below.
pub fn usual_rounds(players: usize) -> u32 {
    (players.next_power_of_two().ilog2() + 1).max(3)
}

/// Pairs `players`. `fixed` are the organiser's pairs in this round, and `rounds_after` is how many
/// rounds are to follow.
pub fn pair(
    history: &History,
    mut players: Vec<PlayerNumber>,
    fixed: &[Pair],
    rounds_after: u32,
    rng: &mut Rng,
) -> Round {
    // Nobody has a rating, so chance orders those with equal scores.
    rng.shuffle(&mut players);
    players.sort_by_key(|&player| Reverse(history[player].half_points));
    if players.len() % 2 == 1 {
        players.push(BYE);
    }
    let mut pairs = best_pairs_with_lookahead(history, &players, fixed, rounds_after);
    pairs.retain(|pair| !pair.contains(&BYE));
    // The matching counts the bye as a pair, so it may have given it to someone's last opponent.
    if let [real @ .., BYE] = &players[..]
        && pairs.len() < real.len() / 2
    {
        let games = best_pairs(real, |pair| may_meet(history, pair).then(|| cost(history, pair)));
        if games.len() > pairs.len() {
            pairs = games;
        }
    }
    // Once players have come and gone, more than one may have nobody left to meet.
    let is_unpaired = |player: &PlayerNumber| !pairs.iter().any(|pair| pair.contains(player));
    let byes = players
        .into_iter()
        .filter(|&it| it != BYE && !history[it].had_bye)
        .filter(is_unpaired)
        .collect();
    for (board, pair) in pairs.iter_mut().enumerate() {
        // Where the claims are equal, colours alternate down the boards.
        pair.rotate_left(board % 2);
        *pair = history.allot_colours(*pair);
    }
    Round { pairs, byes }
}

fn may_meet(history: &History, pair: Pair) -> bool {
    match pair {
        [player, BYE] | [BYE, player] => !history[player].had_bye,
        _ => !history.have_met(pair),
    }
}

/// Fair colours come before close scores, and close scores before alternating colours.
fn cost(history: &History, pair: Pair) -> i64 {
    if let [player, BYE] = pair {
        // It goes to the lowest score that can have it.
        return i64::from(history[player].half_points) * BYE_SCORE_COST;
    }
    i64::from(history.need_same_colour(pair)) * UNFAIR
        + history.score_gap(pair).pow(2) * SCORE_GAP_COST
        + i64::from(history.prefer_same_colour(pair))
}

/// In a small field the best pairs can be a dead end. If each of three players has met each of three
/// others, only odd groups are left, and the six cannot all be paired again.
fn best_pairs_with_lookahead(
    history: &History,
    players: &[PlayerNumber],
    fixed: &[Pair],
    rounds_after: u32,
) -> Vec<Pair> {
    let best_without = |banned: &[Pair]| {
        let is_allowed = |pair| may_meet(history, pair) && !banned.contains(&pair);
        best_pairs(players, |pair| is_allowed(pair).then(|| cost(history, pair)))
    };
    let best = best_without(&[]);
    let field = [players, fixed.as_flattened()].concat();
    if field.len() > MAX_LOOKAHEAD_PLAYERS {
        return best;
    }
    let (mut pairs, mut banned) = (best.clone(), Vec::new());
    while let Some(&lowest) = pairs.last().filter(|_| pairs.len() == players.len() / 2) {
        let is_left = |a, b| {
            let is_used = pairs.iter().chain(fixed).any(|pair| *pair == [a, b] || *pair == [b, a]);
            a != b && !is_used && may_meet(history, [a, b])
        };
        let opponents = |&a: &PlayerNumber| {
            (0..).zip(&field).filter(|&(_, &b)| is_left(a, b)).map(|(place, _)| 1u32 << place).sum()
        };
        let mut search = Lookahead { left: field.iter().map(opponents).collect(), steps: 0 };
        if search.can_pair(0, rounds_after) {
            return pairs;
        }
        banned.push(lowest);
        pairs = best_without(&banned);
    }
    best
}

/// A backtracking search for rounds in which everyone is paired.
struct Lookahead {
    /// For each player, a bit for each whom they may still meet.
    left: Vec<u32>,
    steps: u32,
}

impl Lookahead {
    /// Whether the players in `unpaired` can be paired, and then everyone in `rounds` more rounds.
    fn can_pair(&mut self, unpaired: u32, rounds: u32) -> bool {
        self.steps += 1;
        if self.steps > LOOKAHEAD_STEPS || (unpaired == 0 && rounds == 0) {
            return true;
        }
        if unpaired == 0 {
            return self.can_pair((1 << self.left.len()) - 1, rounds - 1);
        }
        let first = unpaired.trailing_zeros() as usize;
        let choices = self.left[first] & unpaired;
        (0..self.left.len()).filter(|second| choices >> second & 1 == 1).any(|second| {
            self.toggle(first, second);
            let found = self.can_pair(unpaired & !(1 << first | 1 << second), rounds);
            self.toggle(first, second);
            found
        })
    }

    fn toggle(&mut self, one: usize, other: usize) {
        self.left[one] ^= 1 << other;
        self.left[other] ^= 1 << one;
    }
}
