//! The engine as a JavaScript class. A game is given as its variant, the FEN of its start and the
//! moves played since. Bad input throws an `Error`.

mod coach;
mod lines;
mod tables;

use std::{collections::HashMap, sync::Arc, time::Duration};

use naname_engine::{Analysis, Level, Limits, Weights};
use naname_rules::{Color, Game, Position, Variant};
use naname_tables::Tables;
use wasm_bindgen::prelude::*;

/// The computer opponent, for every variant.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    engine: naname_engine::Engine,
    tables: HashMap<Variant, Arc<Tables>>,
    review: Option<naname_coach::GameReview>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with the built-in evaluation.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Loads a weight file, and evaluates its variant with it from now on.
    #[wasm_bindgen(js_name = setWeights)]
    pub fn set_weights(&mut self, file: &[u8]) -> Result<(), JsError> {
        self.engine.set_weights(Weights::from_bytes(file)?);
        Ok(())
    }

    /// Whether `level` needs the weight file.
    #[wasm_bindgen(js_name = usesWeights)]
    pub fn uses_weights(level: f64) -> Result<bool, JsError> {
        Ok(parse_level(level)?.uses_weights())
    }

    /// Whether `level` plays from the opening book.
    #[wasm_bindgen(js_name = usesBook)]
    pub fn uses_book(level: f64) -> Result<bool, JsError> {
        Ok(parse_level(level)?.uses_book())
    }

    /// The move that `level`, from 1 to 10, plays. `seed` is any 32-bit integer, and decides its
    /// random choices. It thinks for no longer than `most`, and shares out a clock that shows
    /// `remaining` and gains `increment`. All three are in milliseconds.
    #[expect(clippy::too_many_arguments, reason = "JavaScript passes plain values")]
    #[wasm_bindgen(js_name = chooseMove)]
    pub fn choose_move(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        level: f64,
        seed: u32,
        most: Option<u32>,
        remaining: Option<u32>,
        increment: Option<u32>,
    ) -> Result<String, JsError> {
        let game = unfinished_game(variant, fen, moves)?;
        let duration = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let mut limits = Limits::new();
        if let Some(most) = most {
            limits = limits.time(duration(most));
        }
        if let Some(remaining) = remaining {
            limits = limits.clock(duration(remaining), duration(increment.unwrap_or(0)), None);
        }
        let level = parse_level(level)?;
        move_text(&game, self.engine.choose_move_within(&game, level, seed.into(), limits))
    }

    /// Whether the computer, which plays `side`, takes a draw.
    #[wasm_bindgen(js_name = acceptsDraw)]
    pub fn accepts_draw(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "\"white\" | \"black\"")] side: &str,
    ) -> Result<bool, JsError> {
        let side = Color::ALL.into_iter().find(|color| color.name() == side);
        let side = side.ok_or_else(|| JsError::new("the side must be white or black"))?;
        Ok(self.engine.accepts_draw(&unfinished_game(variant, fen, moves)?, side))
    }
}

/// Takes an `f64`, since wasm-bindgen would silently wrap a number that does not fit a narrower
/// type.
fn parse_level(number: f64) -> Result<Level, JsError> {
    if f64::from(number as u8) != number {
        return Err(JsError::new("the level must be a whole number from 1 to 10"));
    }
    Ok(Level::new(number as u8)?)
}

/// A game as it was recorded, which may go on past a draw.
fn recorded_game(variant: &str, fen: &str, moves: &[String]) -> Result<Game, JsError> {
    let mut game = Game::new(Position::from_fen(variant.parse()?, fen)?);
    for text in moves {
        game.play_on(game.position().parse_move(text)?)?;
    }
    Ok(game)
}

fn unfinished_game(variant: &str, fen: &str, moves: Vec<String>) -> Result<Game, JsError> {
    let game = Game::replay(Position::from_fen(variant.parse()?, fen)?, moves)?;
    match game.outcome() {
        Some(outcome) => Err(JsError::new(&format!("the game is over: {outcome}"))),
        None => Ok(game),
    }
}

fn move_text(game: &Game, analysis: Option<Analysis>) -> Result<String, JsError> {
    let analysis = analysis.ok_or_else(|| JsError::new("there is no legal move"))?;
    Ok(game.position().move_text(analysis.best_move()))
}
