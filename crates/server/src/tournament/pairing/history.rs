//! What pairing needs to know of each player's earlier boards.

use std::ops::Index;

use super::Pair;
use crate::{
    game::Millis,
    protocol::{PlayerNumber, Side},
    tournament::state::Tournament,
};

/// Nobody should have one colour this many times more than the other, and then get it again.
const MAX_IMBALANCE: i32 = 2;

#[derive(Clone, Default)]
pub struct PlayerHistory {
    pub half_points: u32,
    /// Oldest first, and once for each pairing.
    pub opponents: Vec<PlayerNumber>,
    pub had_bye: bool,
    pub is_playing: bool,
    /// When their latest board ended.
    pub free_since: Millis,
    /// Games as White, less games as Black.
    balance: i32,
    /// Their latest two colours, latest first.
    colours: [Option<Side>; 2],
}

impl PlayerHistory {
    /// The colour without which they would have the other three times running, or too often.
    fn needs(&self) -> Option<Side> {
        match self.colours {
            _ if self.balance >= MAX_IMBALANCE => Some(Side::Black),
            _ if self.balance <= -MAX_IMBALANCE => Some(Side::White),
            [Some(latest), before] if before == Some(latest) => Some(!latest),
            _ => None,
        }
    }

    /// How strong their claim to White is. It is negative for a claim to Black.
    fn claim_to_white(&self) -> i32 {
        let sign = |side| if side == Side::White { 1 } else { -1 };
        // A need outweighs the balance, and the balance outweighs the latest colour.
        100 * self.needs().map_or(0, sign) - 2 * self.balance - self.colours[0].map_or(0, sign)
    }
}

/// By player's number.
pub struct History(Vec<PlayerHistory>);

impl Index<PlayerNumber> for History {
    type Output = PlayerHistory;

    fn index(&self, player: PlayerNumber) -> &PlayerHistory {
        &self.0[player]
    }
}

impl History {
    pub fn of(tournament: &Tournament) -> Self {
        let new = |half_points| PlayerHistory { half_points, ..PlayerHistory::default() };
        let mut records: Vec<_> = tournament.half_points().into_iter().map(new).collect();
        for board in tournament.boards() {
            for (player, side, opponent) in board.seats() {
                let record = &mut records[player];
                record.is_playing |= board.is_in_play();
                record.free_since = board.ending().map_or(record.free_since, |(_, at)| at);
                record.had_bye |= opponent.is_none();
                if board.return_of.is_none() && opponent.is_some() {
                    record.opponents.extend(opponent);
                    record.balance += if side == Side::White { 1 } else { -1 };
                    record.colours = [Some(side), record.colours[0]];
                }
            }
        }
        Self(records)
    }

    pub fn have_met(&self, [one, other]: Pair) -> bool {
        self[one].opponents.contains(&other)
    }

    /// How many of `players` this one has yet to meet.
    pub fn unmet(&self, player: PlayerNumber, players: &[PlayerNumber]) -> usize {
        players.iter().filter(|&&other| other != player && !self.have_met([player, other])).count()
    }

    pub fn score_gap(&self, [one, other]: Pair) -> i64 {
        self[one].half_points.abs_diff(self[other].half_points).into()
    }

    pub fn need_same_colour(&self, [one, other]: Pair) -> bool {
        self[one].needs().is_some() && self[one].needs() == self[other].needs()
    }

    pub fn prefer_same_colour(&self, [one, other]: Pair) -> bool {
        self[one].claim_to_white() * self[other].claim_to_white() > 0
    }

    /// Gives White to the player with the stronger claim, and otherwise keeps the order.
    pub fn allot_colours(&self, [one, other]: Pair) -> Pair {
        if self[other].claim_to_white() > self[one].claim_to_white() {
            [other, one]
        } else {
            [one, other]
        }
    }
}
