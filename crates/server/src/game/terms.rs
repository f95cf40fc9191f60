//! Checks the rules, clock and position that a request asks for.

use naname_rules::{Game, Position, Variant};
use serde::{Deserialize, Serialize};

use super::event::{Seat, Setup};
use crate::{
    api_error::ApiError,
    protocol::{Side, TimeControl},
};

const MAX_DAYS: u32 = 14;

/// The rules and the time of a game. A tournament stores this, so never change it, only add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub variant: Variant,
    pub clock: Option<TimeControl>,
    pub days: Option<u32>,
}

impl Terms {
    pub fn check(
        variant: Option<&str>,
        clock: Option<TimeControl>,
        days: Option<u32>,
    ) -> Result<Self, ApiError> {
        let variant = variant.map_or(Ok(Variant::default()), str::parse);
        let variant = variant.map_err(|error| ApiError::invalid("unknown_variant", error))?;
        let refuse = |why: &str| Err(ApiError::invalid("bad_clock", why));
        match (clock, days) {
            (Some(_), Some(_)) => refuse("give a clock or days a move, not both"),
            (Some(clock), _) if !(1..=86_400).contains(&clock.base) || clock.increment > 3600 => {
                refuse("a clock's base is 1 to 86400 seconds, and its increment 0 to 3600")
            }
            (_, Some(days)) if !(1..=MAX_DAYS).contains(&days) => {
                refuse(&format!("a move may take 1 to {MAX_DAYS} days"))
            }
            _ => Ok(Self { variant, clock, days }),
        }
    }

    /// Returns the position in its usual form, if a game can start from it.
    pub fn check_fen(&self, fen: &str) -> Result<String, ApiError> {
        let refuse = |why: String| ApiError::invalid("bad_fen", why);
        let position =
            Position::from_fen(self.variant, fen).map_err(|error| refuse(error.to_string()))?;
        if let Some(outcome) = Game::new(position).outcome() {
            Err(refuse(format!("the game is over in that position: {outcome}")))
        } else if position.pieces(!position.turn()).is_empty() {
            Err(refuse(format!("{} has no pieces in that position", !position.turn())))
        } else {
            Ok(position.fen())
        }
    }

    /// An invitation from the usual start. The dates are left to fill in.
    pub fn setup(self, side: Side, host: Seat) -> Setup {
        let Self { variant, clock, days } = self;
        Setup {
            variant,
            fen: None,
            clock,
            created: 0,
            expiry: 0,
            paired: false,
            strangers: false,
            side,
            host,
            guest: None,
            days,
            score: None,
            tournament: None,
        }
    }
}
