//! Finds the best set of pairs, by Edmonds' blossom algorithm.

use std::convert::Infallible;

use rustworkx_core::{
    max_weight_matching::max_weight_matching,
    petgraph::graph::{NodeIndex, UnGraph},
};

use super::Pair;
use crate::protocol::PlayerNumber;

/// Stands for the bye in a list of players, who are numbered from 1.
pub const BYE: PlayerNumber = 0;
/// A cost of this much or more is worth avoiding even by a pair of very unequal players.
pub const UNFAIR: i64 = 1 << 40;
/// How many neighbours in the list a player is first offered. Offering everyone is slow in a large
/// field, and seldom changes the result.
const FIRST_REACH: usize = 12;

/// As many pairs as can be made, at the least total cost, in the order of `players`. `cost` is
/// `None` for two who may not meet. [`BYE`], if it is listed, must come last.
pub fn best_pairs(players: &[PlayerNumber], cost: impl Fn(Pair) -> Option<i64>) -> Vec<Pair> {
    let mut reach = FIRST_REACH;
    loop {
        let pairs = best_pairs_within(reach, players, &cost);
        let is_fair = pairs.iter().all(|&pair| cost(pair).is_some_and(|cost| cost < UNFAIR));
        if reach >= players.len() || (is_fair && pairs.len() == players.len() / 2) {
            return pairs;
        }
        reach *= 4;
    }
}

fn best_pairs_within(
    reach: usize,
    players: &[PlayerNumber],
    cost: impl Fn(Pair) -> Option<i64>,
) -> Vec<Pair> {
    let mut graph = UnGraph::<(), i64>::default();
    let nodes: Vec<NodeIndex> = players.iter().map(|_| graph.add_node(())).collect();
    for (second, &player) in players.iter().enumerate() {
        let nearest = if player == BYE { 0 } else { second.saturating_sub(reach) };
        for first in nearest..second {
            if let Some(cost) = cost([players[first], player]) {
                graph.add_edge(nodes[first], nodes[second], cost);
            }
        }
    }
    // The library maximises, and wants positive weights.
    let weight = |cost: i64| Ok::<_, Infallible>(i128::from(i64::MAX - cost));
    let Ok(matching) = max_weight_matching(&graph, true, |edge| weight(*edge.weight()), false);
    let mut places: Vec<_> = matching.into_iter().map(|(a, b)| [a.min(b), a.max(b)]).collect();
    places.sort_unstable();
    places.into_iter().map(|pair| pair.map(|place| players[place])).collect()
}
