//! The endgame tables, which another worker builds.

use std::sync::Arc;

use naname_rules::{Position, Variant};
use naname_tables::{Material, Tables};
use wasm_bindgen::prelude::*;

use crate::Engine;

#[wasm_bindgen]
impl Engine {
    /// Whether it has the tables for this position, and for all that can follow.
    #[wasm_bindgen(js_name = hasTables)]
    pub fn has_tables(&self, variant: &str, fen: &str) -> Result<bool, JsError> {
        let position = Position::from_fen(variant.parse()?, fen)?;
        let tables = self.tables.get(&position.variant());
        Ok(tables.is_some_and(|tables| tables.missing(Material::of(&position)).is_empty()))
    }

    /// Adds an endgame table from its file, and uses it from now on.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, variant: &str, file: Vec<u8>) -> Result<(), JsError> {
        let variant: Variant = variant.parse()?;
        let tables = self.tables.entry(variant).or_insert_with(|| Arc::new(Tables::new(variant)));
        tables.insert(file)?;
        self.engine.set_tables(tables.clone());
        Ok(())
    }
}
