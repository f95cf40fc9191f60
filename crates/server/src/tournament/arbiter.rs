//! Decides which event, if any, a request leads to.

use std::collections::HashSet;

use super::{
    event::Event,
    pairing::Pair,
    settings::check_round_break,
    state::{Player, Tournament},
};
use crate::{
    api_error::ApiError,
    game::{Millis, check_name, comparable_name, numbered_name},
    identity::{Seed, TokenHash},
    protocol::{Attendance, PlayerNumber, TournamentAction},
};

/// With the limits on players and boards, these bound the length of a tournament's record.
const MAX_EVENTS: u32 = 100_000;
const MAX_PAUSES_AND_RESUMES: u32 = 40;

/// The event to store, or `None` if the request is already in effect.
pub type Decision = Result<Option<Event>, ApiError>;

impl Tournament {
    pub fn decide_join(&self, name: &str, hash: &TokenHash) -> Decision {
        if self.player_with(hash).is_some() {
            return Ok(None);
        }
        let name = self.unique_name(name, None)?;
        self.require_unfinished()?;
        if !self.entry_open {
            return Err(ApiError::conflict("entry_closed", "the organiser has closed entry"));
        }
        self.require_vacancy()?;
        Ok(Some(Event::Joined(name, hash.clone())))
    }

    pub fn decide_round(
        &self,
        caller: &TokenHash,
        round: u32,
        now: Millis,
        secret: Seed,
    ) -> Decision {
        self.require_organiser(caller)?;
        if round == 0 {
            return Err(ApiError::invalid("bad_round", "rounds are numbered from 1"));
        } else if round <= self.round {
            return Ok(None);
        }
        self.require_unfinished()?;
        if self.round_in_play() || self.ends_at().is_some() {
            Err(ApiError::conflict(
                "round_in_play",
                format!("round {} is being played", self.round),
            ))
        } else if round > self.round + 1 {
            Err(ApiError::conflict("wrong_round", format!("the next round is {}", self.round + 1)))
        } else {
            let why = "a round needs two players who are present and have not met";
            self.next_round(now, secret)
                .map(Some)
                .ok_or_else(|| ApiError::conflict("too_few_players", why))
        }
    }

    pub fn decide_new_token(
        &self,
        caller: &TokenHash,
        number: PlayerNumber,
        hash: &TokenHash,
    ) -> Decision {
        self.require_organiser(caller)?;
        let is_new = self.require_player(number)?.hash != *hash;
        self.within_limit(is_new.then(|| Event::TokenReplaced(number, hash.clone())))
    }

    pub fn decide_action(
        &self,
        caller: &TokenHash,
        action: &TournamentAction,
        secret: Seed,
    ) -> Decision {
        use TournamentAction as Action;
        match *action {
            Action::Pause { player } | Action::Resume { player }
                if self.player_with(caller) == Some(player) =>
            {
                self.require_may_pause(player)?;
            }
            _ => self.require_organiser(caller)?,
        }
        let event = match *action {
            Action::Pair { white, black } => self.decide_pair([white, black], secret)?,
            Action::Unpair { player } => {
                self.reserved.as_flattened().contains(&player).then_some(Event::Unreserved(player))
            }
            Action::SetResult { board: number, result } => {
                let board = self.board(number).filter(|board| board.black.is_some());
                let why = "there is no pairing of two players on that board";
                let board = board.ok_or_else(|| ApiError::invalid("bad_board", why))?;
                (board.result() != Some(result)).then_some(Event::ResultSet(number, result))
            }
            Action::Rename { player, ref name } => {
                let name = self.unique_name(name, Some(player))?;
                (self.require_player(player)?.name != name).then_some(Event::Renamed(player, name))
            }
            Action::Pause { player } => self.decide_attendance(player, Attendance::Paused)?,
            Action::Resume { player } => self.decide_attendance(player, Attendance::Present)?,
            Action::Remove { player } => self.decide_attendance(player, Attendance::Removed)?,
            Action::SetEntry { open } => (self.entry_open != open).then_some(Event::EntrySet(open)),
            Action::SetRoundBreak { seconds } => {
                let is_new = self.settings.round_break != check_round_break(seconds)?;
                is_new.then_some(Event::RoundBreakSet(seconds))
            }
            Action::End => return Ok((!self.finished).then_some(Event::Finished)),
        };
        self.within_limit(event)
    }

    fn decide_pair(&self, pair @ [white, black]: Pair, secret: Seed) -> Decision {
        self.require_unfinished()?;
        for player in pair {
            self.require_player(player)?;
            if !self.is_present(player) {
                return Err(ApiError::conflict("player_away", "a player is paused or removed"));
            }
        }
        if white == black {
            return Err(ApiError::invalid("bad_pair", "a pairing needs two different players"));
        }
        if !self.round_in_play() && self.ends_at().is_none() {
            return Ok((!self.reserved.contains(&pair)).then_some(Event::Reserved(pair)));
        }
        match pair.map(|player| self.board_in_play(player).map(|board| board.number)) {
            [Some(one), Some(other)] if one == other => Ok(None),
            [None, None] if self.has_room_for(2) => {
                Ok(Some(Event::Paired(self.first_games(vec![pair], secret))))
            }
            [None, None] => Err(ApiError::NotAllowed("the tournament has as many games as it can")),
            _ => Err(ApiError::conflict("player_busy", "a player is still in a game")),
        }
    }

    fn decide_attendance(&self, number: PlayerNumber, attendance: Attendance) -> Decision {
        match self.require_player(number)?.attendance {
            before if before == attendance => return Ok(None),
            Attendance::Removed => self.require_vacancy()?,
            Attendance::Present | Attendance::Paused => {}
        }
        Ok(Some(Event::AttendanceSet(number, attendance)))
    }

    fn require_may_pause(&self, number: PlayerNumber) -> Result<(), ApiError> {
        self.require_unfinished()?;
        let player = self.require_player(number)?;
        if player.attendance == Attendance::Removed {
            Err(ApiError::NotAllowed("the organiser has removed you"))
        } else if player.attendance_changes >= MAX_PAUSES_AND_RESUMES {
            Err(ApiError::NotAllowed("you have paused too often; ask the organiser"))
        } else {
            Ok(())
        }
    }

    /// Adds a number to a name that looks like another player's: Yuki, Yuki (2).
    fn unique_name(&self, name: &str, owner: Option<PlayerNumber>) -> Result<String, ApiError> {
        let name = check_name(Some(name))?;
        let name = name.ok_or_else(|| ApiError::invalid("bad_name", "a player needs a name"))?;
        let others = self.players().filter(|(number, _)| Some(*number) != owner);
        let taken: HashSet<_> = others.map(|(_, it)| comparable_name(&it.name)).collect();
        let numbered = (2..).map(|number| numbered_name(&name, number));
        let mut candidates = [name.clone()].into_iter().chain(numbered);
        Ok(candidates.find(|it| !taken.contains(&comparable_name(it))).unwrap_or_default())
    }

    fn within_limit(&self, event: Option<Event>) -> Decision {
        match event {
            Some(_) if self.seq >= MAX_EVENTS => {
                Err(ApiError::NotAllowed("the tournament has been changed too often"))
            }
            event => Ok(event),
        }
    }

    fn require_vacancy(&self) -> Result<(), ApiError> {
        let (at_once, ever) = self.settings.max_players();
        if self.entered().count() < at_once && self.joined() < ever {
            return Ok(());
        }
        Err(ApiError::conflict(
            "tournament_full",
            format!("this tournament takes {at_once} players at most"),
        ))
    }

    fn require_organiser(&self, caller: &TokenHash) -> Result<(), ApiError> {
        if *caller == self.organiser { Ok(()) } else { Err(ApiError::WrongToken) }
    }

    fn require_player(&self, number: PlayerNumber) -> Result<&Player, ApiError> {
        self.player(number).ok_or(ApiError::NoSuchPlayer)
    }

    fn require_unfinished(&self) -> Result<(), ApiError> {
        if self.finished {
            Err(ApiError::conflict("tournament_over", "the tournament is over"))
        } else {
            Ok(())
        }
    }
}
