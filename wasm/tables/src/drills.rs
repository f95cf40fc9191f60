//! The endgame drills. A drill and a side are given by name. Counts of moves include only the
//! player's own.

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

/// The state of a game in a drill.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    goal: Goal,
    judgement: Option<Judgement>,
    done: bool,
    /// How many more moves the player makes with best play. Absent in a drawn position.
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
        Ok(self
            .names_needed_for(&drill.parse::<Drill>()?.materials(self.0.variant(), side.parse()?)))
    }

    /// The FEN of a random position of the drill, chosen by `seed`, which is any 32-bit integer.
    pub fn deal(&self, drill: &str, side: &str, seed: u32) -> Result<String, JsError> {
        let position = drill.parse::<Drill>()?.generate(&self.0, side.parse()?, seed.into());
        Ok(position.ok_or_else(|| JsError::new("the drill has no position to deal"))?.fen())
    }

    /// The state of the game after `moves`, or nothing if the tables prove no goal for `side` in
    /// `fen`.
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
        let Some((exercise, status)) = exercise.and_then(|e| Some((e, e.status(&game)?))) else {
            return Ok(None);
        };
        let text = |mv: Move| game.position().move_text(mv);
        let standing = Standing {
            goal: exercise.goal().into(),
            judgement: status.judgement.map(Into::into),
            done: status.done,
            moves_left: status.moves_left,
            best: status.best.into_iter().map(text).collect(),
            reply: status.reply.map(text),
        };
        Ok(Some(standing.into_ts()?))
    }
}

impl From<drills::Goal> for Goal {
    fn from(goal: drills::Goal) -> Self {
        match goal {
            drills::Goal::Win { best } => Self::Win { best },
            drills::Goal::Hold { moves } => Self::Hold { moves },
            drills::Goal::Survive { moves, best } => Self::Last { moves, best },
        }
    }
}

impl From<drills::Judgement> for Judgement {
    fn from(judgement: drills::Judgement) -> Self {
        use drills::{Failure::*, Judgement::*};
        match judgement {
            Keeps { cost } => Self::Keeps { cost },
            Fails(Draws) => Self::Draws,
            Fails(TooSlow) => Self::TooSlow,
            Fails(Loses { moves }) => Self::Loses { moves },
            Fails(Unproven) => Self::Unproven,
            Fails(TooShort { moves }) => Self::TooShort { moves },
        }
    }
}
