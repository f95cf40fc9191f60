//! What a tournament asks of its games: how each is set up, and what must be done to one in
//! progress after the organiser has stepped in.

use super::state::{Board, Tournament};
use crate::{
    game::{Millis, Seat, Setup, TournamentTag},
    identity::GameId,
    protocol::{Attendance, Outcome, PlayerNumber, Side, System},
};

/// Each is safe to repeat, so any node can work them out afresh after a crash.
#[derive(Debug, PartialEq, Eq)]
pub enum Intervention {
    Adjudicate(Outcome),
    Reseat(Side, Seat),
}

impl Tournament {
    /// `None` if the board has no game.
    pub fn game_setup(&self, board: &Board, now: Millis) -> Option<(GameId, Setup)> {
        let settings = &self.settings;
        // An arena has one round, so there each pairing takes the next position.
        let turn = match settings.system {
            System::Arena if settings.double => {
                let first = board.return_of.unwrap_or(board.number);
                let so_far = self.boards().take_while(|it| it.number <= first);
                so_far.filter(|it| it.return_of.is_none()).count()
            }
            System::Arena => board.number,
            System::Swiss | System::RoundRobin => board.round as usize,
        };
        let tag = TournamentTag {
            id: self.id,
            name: settings.name.clone(),
            round: board.round,
            no_show: Millis::from(settings.no_show) * 1000,
        };
        let setup = Setup {
            fen: (turn - 1).checked_rem(settings.fens.len()).map(|it| settings.fens[it].clone()),
            created: now,
            // This lets a player claim the win from one who has left, even with no clock.
            strangers: true,
            guest: Some(self.seat(board.black?)?),
            tournament: Some(Box::new(tag)),
            ..settings.terms.setup(Side::White, self.seat(board.white)?)
        };
        Some((board.game()?, setup))
    }

    pub fn interventions(&self) -> Vec<(GameId, Intervention)> {
        let mut all = Vec::new();
        for (&game, board) in
            self.running.iter().filter_map(|(game, &it)| Some((game, self.board(it)?)))
        {
            if let Some(outcome) = self.adjudication(board) {
                all.push((game, Intervention::Adjudicate(outcome)));
                continue;
            }
            for (number, side, _) in board.seats() {
                if self.player(number).is_some_and(|player| player.reseated_after >= board.number) {
                    all.extend(
                        self.seat(number).map(|seat| (game, Intervention::Reseat(side, seat))),
                    );
                }
            }
        }
        all
    }

    fn adjudication(&self, board: &Board) -> Option<Outcome> {
        let is_removed =
            |number| self.player(number).is_some_and(|it| it.attendance == Attendance::Removed);
        let by_removal = match [board.white, board.black?].map(is_removed) {
            [false, false] => self.finished.then_some(Outcome::Void),
            [false, true] => Some(Outcome::White),
            [true, false] => Some(Outcome::Black),
            [true, true] => Some(Outcome::Void),
        };
        board.result().or(by_removal)
    }

    fn seat(&self, number: PlayerNumber) -> Option<Seat> {
        self.player(number)
            .map(|player| Seat { hash: player.hash.clone(), name: Some(player.name.clone()) })
    }
}
