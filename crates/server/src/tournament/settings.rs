//! Checks a request for a new tournament, and states the limits of one.

use std::ops::RangeInclusive;

use super::event::Settings;
use crate::{
    api_error::ApiError,
    game::{Terms, clean_name},
    protocol::{NewTournament, System},
};

pub const MAX_ROUNDS: u32 = 50;
pub const MAX_BOARDS: usize = 25_000;
const MAX_PLAYERS: usize = 1000;
/// Everyone meets everyone within [`MAX_ROUNDS`], with rounds to spare for latecomers.
const MAX_ROUND_ROBIN_PLAYERS: usize = 40;
const MAX_NAME_CHARS: usize = 80;
const DAY_IN_SECONDS: u32 = 86_400;

impl Settings {
    pub fn check(request: NewTournament) -> Result<Self, ApiError> {
        let name = clean_name(&request.name).filter(|it| it.chars().count() <= MAX_NAME_CHARS);
        let why = format!("a tournament's name has 1 to {MAX_NAME_CHARS} characters");
        let name = name.ok_or_else(|| ApiError::invalid("bad_name", why))?;
        let terms = Terms::check(request.variant.as_deref(), request.clock, request.days)?;
        let is_arena = request.system == System::Arena;
        if is_arena && terms.days.is_some() {
            return Err(ApiError::invalid("bad_clock", "an arena cannot take days a move"));
        }
        let fens: Vec<_> =
            request.fen.into_iter().chain(request.fens.into_iter().flatten()).collect();
        within("the number of `fens`", fens.len().try_into().ok(), 0..=MAX_ROUNDS)?;
        let minutes = within("`minutes`", request.minutes, 1..=720)?;
        let no_show = within("`no_show`", request.no_show, 1..=DAY_IN_SECONDS)?;
        Ok(Self {
            name,
            system: request.system,
            terms,
            rounds: within("`rounds`", request.rounds, 1..=MAX_ROUNDS)?,
            minutes: is_arena.then_some(minutes.unwrap_or(30)),
            double: request.double.unwrap_or(false),
            fens: fens.iter().map(|fen| terms.check_fen(fen)).collect::<Result<_, _>>()?,
            no_show: no_show.unwrap_or(if is_arena { 60 } else { 180 }),
            round_break: check_round_break(request.round_break)?,
        })
    }

    /// The most players at once, and the most that may ever join.
    pub fn max_players(&self) -> (usize, usize) {
        match self.system {
            System::RoundRobin => (MAX_ROUND_ROBIN_PLAYERS, MAX_PLAYERS),
            System::Swiss | System::Arena => (MAX_PLAYERS, 2 * MAX_PLAYERS),
        }
    }

    pub fn games_per_pairing(&self) -> u32 {
        if self.double { 2 } else { 1 }
    }
}

pub fn check_round_break(seconds: Option<u32>) -> Result<Option<u32>, ApiError> {
    within("the break between rounds", seconds, 0..=DAY_IN_SECONDS)
}

fn within(
    what: &str,
    value: Option<u32>,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, ApiError> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(value);
    }
    let why = format!("{what} must be from {} to {}", range.start(), range.end());
    Err(ApiError::invalid("bad_setting", why))
}
