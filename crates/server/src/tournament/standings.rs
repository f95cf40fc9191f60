//! Points, tie-breaks and ranks. They are computed afresh from the boards, and never stored.

use std::cmp::Reverse;

use super::state::{Board, Tournament};
use crate::protocol::{Attendance, Side, Standing, System, TieBreak};

/// One player's totals. Points count in halves and tie-breaks in quarters, so all are exact.
#[derive(Clone, Copy, Default)]
struct Totals {
    buchholz: u32,
    sonneborn_berger: u32,
    wins: u32,
    games: u32,
    has_board: bool,
}

impl Totals {
    fn quarters(&self, tie_break: TieBreak) -> u32 {
        match tie_break {
            TieBreak::Buchholz => 2 * self.buchholz,
            TieBreak::SonnebornBerger => self.sonneborn_berger,
            TieBreak::Wins => 4 * self.wins,
        }
    }
}

impl Tournament {
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        match self.settings.system {
            System::Swiss => &[TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::Wins],
            // Everyone has the same opponents, so Buchholz would separate nobody.
            System::RoundRobin => &[TieBreak::SonnebornBerger, TieBreak::Wins],
            System::Arena => &[TieBreak::Wins, TieBreak::SonnebornBerger],
        }
    }

    /// By player's number, so the first entry is unused.
    pub fn half_points(&self) -> Vec<u32> {
        let mut points = vec![0; self.joined() + 1];
        for board in self.boards() {
            for (player, side, _) in board.seats() {
                points[player] += self.half_points_on(board, side);
            }
        }
        points
    }

    /// A bye stands for a whole pairing, which may be two games.
    fn half_points_on(&self, board: &Board, side: Side) -> u32 {
        let games = if board.black.is_none() { self.settings.games_per_pairing() } else { 1 };
        games * board.result().map_or(0, |outcome| outcome.half_points(side))
    }

    fn totals(&self, points: &[u32]) -> Vec<Totals> {
        let mut all = vec![Totals::default(); points.len()];
        for board in self.boards() {
            for (player, side, opponent) in board.seats() {
                let (totals, scored) = (&mut all[player], self.half_points_on(board, side));
                totals.has_board = true;
                if board.result().is_none() {
                    continue;
                }
                // A bye counts as an opponent who has done as well as the player in the other rounds.
                let strength = opponent.map_or(points[player] - scored, |other| points[other]);
                totals.buchholz += if board.return_of.is_none() { strength } else { 0 };
                totals.sonneborn_berger += scored * strength;
                totals.wins += u32::from(opponent.is_some() && scored == 2);
                totals.games += u32::from(opponent.is_some());
            }
        }
        all
    }

    /// Best first. A removed player comes last, and is left out if they were never paired.
    pub fn standings(&self) -> Vec<Standing> {
        let points = self.half_points();
        let totals = self.totals(&points);
        let mut rows = Vec::new();
        for (number, player) in self.players() {
            let is_removed = player.attendance == Attendance::Removed;
            if !is_removed || totals[number].has_board {
                let breaks = self.tie_breaks().iter().map(|&it| totals[number].quarters(it));
                let key = (is_removed, Reverse((points[number], breaks.collect::<Vec<_>>())));
                rows.push((key, number, player));
            }
        }
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        let mut standings = Vec::new();
        for (key @ (is_removed, Reverse((half_points, breaks))), number, player) in &rows {
            standings.push(Standing {
                player: *number,
                name: player.name.clone(),
                rank: (!is_removed).then(|| rows.partition_point(|row| row.0 < *key) + 1),
                points: f64::from(*half_points) / 2.0,
                tie_breaks: breaks.iter().map(|&quarters| f64::from(quarters) / 4.0).collect(),
                games: totals[*number].games,
                attendance: player.attendance,
            });
        }
        standings
    }
}
