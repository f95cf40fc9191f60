//! The endgame drills. A drill and a side go by their names, and moves are the player's own.

use naname_drills::{self as drills, Drill, Exercise};
use naname_rules::{Game, Move, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Tables;

/// What the player has to do.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Goal {
    Win { best: u32 },
    Hold { moves: u32 },
    Last { moves: u32, best: u32 },
}

/// What the player's latest move has done. Any kind but `keeps` gives up the goal.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Judgement {
    Keeps { cost: u32 },
    Draws,
    TooSlow,
    Loses { moves: u32 },
    Unproven,
    TooShort { moves: u32 },
}

/// Where a game stands in its drill.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    goal: Goal,
    judgement: Option<Judgement>,
    done: bool,
    /// With best play, unless it is a draw.
    moves_left: Option<u32>,
    /// The player's best moves, if it is their turn.
    best: Vec<String>,
    /// The opponent's move, if it is theirs.
    reply: Option<String>,
}

#[wasm_bindgen]
impl Tables {
    /// Every table that a drill needs, in the order to build them.
    #[wasm_bindgen(js_name = neededForDrill)]
    pub fn needed_for_drill(&self, drill: &str, side: &str) -> Result<Vec<String>, JsError> {
        Ok(self.leading_to(drill.parse::<Drill>()?.materials(self.0.variant(), side.parse()?)))
    }

    /// The FEN of a position of the drill. `seed` is any 32-bit integer, and picks it.
    pub fn deal(&self, drill: &str, side: &str, seed: u32) -> Result<String, JsError> {
        let position = drill.parse::<Drill>()?.deal(&self.0, side.parse()?, seed.into());
        Ok(position.ok_or_else(|| JsError::new("the drill has no position to deal"))?.fen())
    }

    /// Nothing, if the tables prove no goal for that side in the position `fen`.
    pub fn standing(
        &self,
        side: &str,
        fen: &str,
        moves: Vec<String>,
    ) -> Result<Option<Ts<Standing>>, JsError> {
        let mut game = Game::new(Position::from_fen(self.0.variant(), fen)?);
        for text in &moves {
            game.play_text(text)?;
        }
        let exercise = Exercise::new(&self.0, *game.start(), side.parse()?);
        let Some((exercise, now)) = exercise.and_then(|e| Some((e, e.standing(&game)?))) else {
            return Ok(None);
        };
        let text = |mv: Move| game.position().move_text(mv);
        let standing = Standing {
            goal: exercise.goal().into(),
            judgement: now.judgement.map(Into::into),
            done: now.done,
            moves_left: now.moves_left,
            best: now.best.into_iter().map(text).collect(),
            reply: now.reply.map(text),
        };
        Ok(Some(standing.into_ts()?))
    }
}

impl From<drills::Goal> for Goal {
    fn from(goal: drills::Goal) -> Self {
        match goal {
            drills::Goal::Win { best } => Self::Win { best },
            drills::Goal::Hold { moves } => Self::Hold { moves },
            drills::Goal::Last { moves, best } => Self::Last { moves, best },
        }
    }
}

impl From<drills::Judgement> for Judgement {
    fn from(judgement: drills::Judgement) -> Self {
        use drills::{Judgement::*, Slip::*};
        match judgement {
            Keeps { cost } => Self::Keeps { cost },
            Slip(Draws) => Self::Draws,
            Slip(TooSlow) => Self::TooSlow,
            Slip(Loses { moves }) => Self::Loses { moves },
            Slip(Unproven) => Self::Unproven,
            Slip(TooShort { moves }) => Self::TooShort { moves },
        }
    }
}
