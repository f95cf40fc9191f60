//! A tournament as anyone may see it. No token or hash is in it.

use std::collections::HashMap;

use super::state::{Board, Tournament};
use crate::{
    api_error::ApiError,
    game::Millis,
    identity::TokenHash,
    protocol::{
        GameSeat, PairingView, Place, TournamentPush, TournamentStatus, TournamentSummary,
        TournamentView,
    },
};

impl Tournament {
    pub fn view(&self) -> TournamentView {
        let mut rounds = vec![Vec::new(); self.round as usize];
        for board in self.boards() {
            if let Some(round) = rounds.get_mut((board.round as usize).wrapping_sub(1)) {
                round.push(board.view());
            }
        }
        TournamentView { summary: self.summary(), rounds, standings: self.standings() }
    }

    pub fn place(&self, caller: &TokenHash) -> Result<Place, ApiError> {
        let player = self.player_with(caller);
        if player.is_none() && *caller != self.organiser {
            return Err(ApiError::WrongToken);
        }
        let game = player.and_then(|player| {
            let board = self.board_in_play(player).filter(|board| board.result().is_none())?;
            Some(GameSeat { id: board.game()?, side: board.side_of(player)? })
        });
        Ok(Place { name: self.settings.name.clone(), status: self.status(), player, game })
    }

    fn status(&self) -> TournamentStatus {
        match self.round {
            _ if self.finished => TournamentStatus::Finished,
            0 => TournamentStatus::Open,
            _ => TournamentStatus::Playing,
        }
    }

    fn summary(&self) -> TournamentSummary {
        let settings = &self.settings;
        TournamentSummary {
            id: self.id,
            name: settings.name.clone(),
            system: settings.system,
            variant: settings.terms.variant,
            clock: settings.terms.clock,
            days: settings.terms.days,
            double: settings.double,
            positions: settings.fens.len(),
            no_show: settings.no_show,
            round_break: settings.round_break,
            minutes: settings.minutes,
            status: self.status(),
            entry_open: self.entry_open && !self.finished,
            round: self.round,
            round_in_play: self.round_in_play(),
            planned_rounds: self.planned_rounds(),
            reserved: self.reserved.clone(),
            next_round_at: self.next_round_at(),
            ends_at: self.ends_at(),
            tie_breaks: self.tie_breaks().to_vec(),
        }
    }
}

impl Board {
    fn view(&self) -> PairingView {
        let is_unplayed = self.game().is_none() && self.black.is_some();
        PairingView {
            board: self.number,
            round: self.round,
            white: self.white,
            black: self.black,
            game: self.game(),
            result: self.result(),
            forfeit: self.ruling.is_none()
                && (is_unplayed || self.played.is_some_and(|it| it.no_show)),
            adjudicated: self.ruling.is_some(),
        }
    }
}

impl TournamentView {
    /// The message that turns `before` into this view, if they differ.
    pub fn push_since(&self, before: &Self, now: Millis) -> Option<TournamentPush> {
        let pairings =
            changed(before.rounds.iter().flatten(), self.rounds.iter().flatten(), |it| it.board);
        let standings = changed(before.standings.iter(), self.standings.iter(), |it| it.player);
        (self != before).then(|| match pairings.zip(standings) {
            Some((pairings, standings)) => {
                TournamentPush::Changes { summary: self.summary.clone(), pairings, standings }
            }
            None => TournamentPush::Tournament { now, tournament: self.clone() },
        })
    }
}

/// The rows that are new or different, or `None` if one has gone.
fn changed<'a, Row: Clone + PartialEq + 'a>(
    before: impl Iterator<Item = &'a Row>,
    after: impl Iterator<Item = &'a Row>,
    key: impl Fn(&Row) -> usize,
) -> Option<Vec<Row>> {
    let mut earlier: HashMap<_, _> = before.map(|row| (key(row), row)).collect();
    let changed = after.filter(|&row| earlier.remove(&key(row)) != Some(row)).cloned().collect();
    earlier.is_empty().then_some(changed)
}
