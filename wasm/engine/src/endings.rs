//! The endgame tables, which another worker builds.

use std::sync::Arc;

use naname_rules::{Color, Position, Variant};
use naname_tables::{Material, Tables, Value};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Engine;

/// The result of perfect play, under all the draw rules.
#[derive(Serialize, Tsify)]
pub struct Proven {
    #[tsify(type = r#""white" | "black" | undefined"#)]
    winner: Option<&'static str>,
    /// The winner's own moves.
    moves: u16,
}

impl Proven {
    /// `value` is for `mover`, and the first so many of its plies have been `played`.
    pub(crate) fn of(value: Value, mover: Color, played: u16) -> Self {
        let winner = value.plies().map(|_| if value > Value::Draw { mover } else { !mover });
        let plies = value.plies().unwrap_or(0).saturating_sub(played);
        Self { winner: winner.map(Color::name), moves: plies.div_ceil(2) }
    }
}

#[wasm_bindgen]
impl Engine {
    /// Whether it has the tables for this position, and for all that can follow.
    #[wasm_bindgen(js_name = hasTables)]
    pub fn has_tables(&self, variant: &str, fen: &str) -> Result<bool, JsError> {
        let position = Position::from_fen(variant.parse()?, fen)?;
        let tables = self.1.get(&position.variant());
        Ok(tables.is_some_and(|tables| tables.missing(Material::of(&position)).is_empty()))
    }

    /// Takes the file of an endgame table, and uses it from now on.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, variant: &str, file: Vec<u8>) -> Result<(), JsError> {
        let variant: Variant = variant.parse()?;
        let tables = self.1.entry(variant).or_insert_with(|| Arc::new(Tables::new(variant)));
        tables.insert(file)?;
        self.0.set_tables(tables.clone());
        Ok(())
    }
}
