//! Review, warnings and hints. Moves cross as text, and their TypeScript types are generated.

use naname_coach::{self as coach, Coach, Idea};
use naname_rules::{Game, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Engine, endings::Proven};

/// A gain that one side can force, and the line that shows it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tactic {
    #[tsify(type = r#""capture" | "shot" | "threat" | "breakthrough" | "finish""#)]
    motif: &'static str,
    line: Vec<String>,
    gives: u32,
    takes: u32,
    kings_taken: u32,
    crowns: bool,
    wins: bool,
}

/// Why a move is marked.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The opponent's tactic, which begins after the move.
    Allows { tactic: Tactic },
    /// The player's own, which begins instead of the move.
    Misses { tactic: Tactic },
    /// The move draws the game by the rule with this code.
    Draws { rule: &'static str },
}

/// What the coach makes of a move. The chances are the player's, from 0 to 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    before: f64,
    after: f64,
    /// What the endgame tables prove of the positions before and after the move.
    proven_before: Option<Proven>,
    proven_after: Option<Proven>,
    forced: bool,
    #[tsify(type = r#""inaccuracy" | "mistake" | "blunder" | undefined"#)]
    mark: Option<&'static str>,
    reason: Option<Reason>,
    /// The best move, and the play expected after it.
    best: Vec<String>,
}

/// A good move, and the idea that leads to it.
#[derive(Serialize, Tsify)]
pub struct Hint {
    /// The code of the idea.
    idea: &'static str,
    tactic: Option<Tactic>,
    r#move: String,
}

#[wasm_bindgen]
impl Engine {
    /// Judges `played` as the move that follows `moves`.
    pub fn review(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        played: &str,
    ) -> Result<Ts<Verdict>, JsError> {
        let game = record(variant, fen, &moves)?;
        let (position, played) = (game.position(), game.position().parse_move(played)?);
        let verdict = Coach::new(&mut self.0).review(&game, played)?;
        let proven_before = verdict.proven_before.map(|it| Proven::of(it, position.turn(), 0));
        let proven_after = verdict.proven_after.map(|it| Proven::of(it, position.turn(), 1));
        let coach::Verdict { before, after, forced, mark, reason, best, .. } = verdict;
        let reason = reason.and_then(|reason| match reason {
            coach::Reason::Allows(it) => {
                Some(Reason::Allows { tactic: Tactic::of(&position.play_unchecked(played), &it) })
            }
            coach::Reason::Misses(it) => Some(Reason::Misses { tactic: Tactic::of(position, &it) }),
            coach::Reason::Draws(rule) => Some(Reason::Draws { rule: rule.code() }),
            _ => None,
        });
        let (mark, best) = (mark.map(coach::Mark::code), position.line_text(&best));
        Ok(Verdict { before, after, proven_before, proven_after, forced, mark, reason, best }
            .into_ts()?)
    }

    /// How the opponent would win material if `played` followed `moves`.
    pub fn warning(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        played: &str,
    ) -> Result<Option<Ts<Tactic>>, JsError> {
        let game = record(variant, fen, &moves)?;
        let played = game.position().parse_move(played)?;
        let tactic = Coach::new(&mut self.0).warning(&game, played)?;
        let after = game.position().play_unchecked(played);
        Ok(tactic.map(|tactic| Tactic::of(&after, &tactic).into_ts()).transpose()?)
    }

    /// A hint for the side to move.
    pub fn hint(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
    ) -> Result<Ts<Hint>, JsError> {
        let game = record(variant, fen, &moves)?;
        let hint = Coach::new(&mut self.0).hint(&game);
        let hint = hint.ok_or_else(|| JsError::new("there is no legal move"))?;
        let tactic = match &hint.idea {
            Idea::Tactic(tactic) => Some(Tactic::of(game.position(), tactic)),
            _ => None,
        };
        let r#move = game.position().move_text(hint.mv);
        Ok(Hint { idea: hint.idea.code(), tactic, r#move }.into_ts()?)
    }
}

impl Tactic {
    fn of(start: &Position, tactic: &coach::Tactic) -> Self {
        let &coach::Tactic { motif, ref line, gives, takes, kings_taken, crowns, wins, .. } =
            tactic;
        Self {
            motif: motif.code(),
            line: start.line_text(line),
            gives,
            takes,
            kings_taken,
            crowns,
            wins,
        }
    }
}

/// A game as it was recorded, which may go on past a draw.
pub(crate) fn record(variant: &str, fen: &str, moves: &[String]) -> Result<Game, JsError> {
    let mut game = Game::new(Position::from_fen(variant.parse()?, fen)?);
    for text in moves {
        game.play_on(game.position().parse_move(text)?)?;
    }
    Ok(game)
}
