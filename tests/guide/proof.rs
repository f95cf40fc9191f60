//! Two exhaustive searches: alpha-beta on material, and retrograde analysis of a small ending.

use std::collections::HashMap;

use naname_rules::{Color, Position};
use serde::Deserialize;

/// The score of a win, which exceeds any lead in pieces.
const WON: i32 = 100;

/// How many more pieces `side` has than its opponent.
pub fn lead(position: &Position, side: Color) -> i32 {
    position.pieces(side).count() as i32 - position.pieces(!side).count() as i32
}

/// The lead of `side` after `plies` of best play, extended while a capture is pending.
pub fn lead_after_best_play(position: &Position, side: Color, plies: usize) -> i32 {
    let lead = search(position, plies, -WON, WON);
    if position.turn() == side { lead } else { -lead }
}

fn search(position: &Position, plies: usize, mut alpha: i32, beta: i32) -> i32 {
    let moves = position.legal_moves();
    if plies == 0 && moves.first().is_some_and(|mv| !mv.is_capture()) {
        return lead(position, position.turn());
    }
    for &mv in &moves {
        let next = position.play_unchecked(mv);
        alpha = alpha.max(-search(&next, plies.saturating_sub(1), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// The winner of each decided position that is reachable from an ending. Draw rules that count
/// moves are ignored.
pub struct Solution(HashMap<Position, Color>);

impl Solution {
    pub fn of(start: Position) -> Self {
        assert!(start.occupied().count() <= 3, "a `result` is proved for up to three pieces");
        let mut parents = HashMap::from([(start, Vec::new())]);
        // How many of each position's moves are not yet known to lose.
        let mut hopes = HashMap::new();
        let mut unvisited = vec![start];
        while let Some(position) = unvisited.pop() {
            let moves = position.legal_moves();
            hopes.insert(position, moves.len());
            for child in moves.iter().map(|&mv| position.play_unchecked(mv)) {
                let discover = || {
                    unvisited.push(child);
                    Vec::new()
                };
                parents.entry(child).or_insert_with(discover).push(position);
            }
        }

        let lost = hopes.iter().filter(|&(_, &moves)| moves == 0);
        let mut winners: HashMap<_, _> = lost.map(|(&lost, _)| (lost, !lost.turn())).collect();
        let mut decided: Vec<Position> = winners.keys().copied().collect();
        while let Some(position) = decided.pop() {
            let winner = winners[&position];
            for &parent in &parents[&position] {
                let hope = hopes.get_mut(&parent).unwrap();
                *hope -= usize::from(parent.turn() != winner);
                if (parent.turn() == winner || *hope == 0)
                    && winners.insert(parent, winner).is_none()
                {
                    decided.push(parent);
                }
            }
        }
        Self(winners)
    }

    pub fn verdict(&self, position: &Position, side: Color) -> Verdict {
        match self.0.get(position) {
            None => Verdict::Draw,
            Some(&winner) if winner == side => Verdict::Win,
            Some(_) => Verdict::Loss,
        }
    }
}
