//! Review, warnings and hints. Moves are passed as text, and the results are the coach's `view`
//! types.

use naname_coach::{
    Coach, GameReview,
    view::{Hint, Tactic, Verdict},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Engine, recorded_game};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = naname_coach::view::CODE_TYPES;

#[wasm_bindgen]
impl Engine {
    /// Begins the review of a whole game, in place of any earlier one.
    #[wasm_bindgen(js_name = startReview)]
    pub fn start_review(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
    ) -> Result<(), JsError> {
        self.review = Some(GameReview::new(recorded_game(variant, fen, &moves)?));
        Ok(())
    }

    /// The verdict on the next move of that review, which goes from the last move to the first.
    /// Nothing if none is left, or if no review was begun.
    #[wasm_bindgen(js_name = nextVerdict)]
    pub fn next_verdict(&mut self) -> Result<Option<Ts<Verdict>>, JsError> {
        let reviewed = self
            .review
            .as_mut()
            .and_then(|review| review.next_move(&mut Coach::new(&mut self.engine)));
        let verdict = reviewed.map(|it| Verdict::new(&it.position, it.played, &it.verdict));
        Ok(verdict.map(|verdict| verdict.into_ts()).transpose()?)
    }

    /// Judges `played` as the move that follows `moves`.
    pub fn review(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        played: &str,
    ) -> Result<Ts<Verdict>, JsError> {
        let game = recorded_game(variant, fen, &moves)?;
        let (position, played) = (game.position(), game.position().parse_move(played)?);
        let verdict = Coach::new(&mut self.engine).review(&game, played)?;
        Ok(Verdict::new(position, played, &verdict).into_ts()?)
    }

    /// How the opponent would win material if `played` followed `moves`.
    pub fn warning(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        played: &str,
    ) -> Result<Option<Ts<Tactic>>, JsError> {
        let game = recorded_game(variant, fen, &moves)?;
        let played = game.position().parse_move(played)?;
        let tactic = Coach::new(&mut self.engine).warning(&game, played)?;
        let tactic = tactic.map(|tactic| Tactic::allowed_by(game.position(), played, &tactic));
        Ok(tactic.map(|tactic| tactic.into_ts()).transpose()?)
    }

    /// A hint for the side to move.
    pub fn hint(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
    ) -> Result<Ts<Hint>, JsError> {
        let game = recorded_game(variant, fen, &moves)?;
        let hint = Coach::new(&mut self.engine).hint(&game);
        let hint = hint.ok_or_else(|| JsError::new("there is no legal move"))?;
        Ok(Hint::new(game.position(), &hint).into_ts()?)
    }
}
