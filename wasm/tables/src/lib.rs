//! The endgame tables as a JavaScript class. A table is named by its material, such as `3k-2k`. A
//! game is given as the FEN of its start and the moves played since. Bad input throws an `Error`.

mod drills;

use naname_rules::Position;
use naname_tables::Material;
use wasm_bindgen::prelude::*;

/// The tables of one variant that have been built or read so far.
#[wasm_bindgen]
pub struct Tables(naname_tables::Tables);

#[wasm_bindgen]
impl Tables {
    /// An empty set.
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str) -> Result<Self, JsError> {
        Ok(Self(naname_tables::Tables::new(variant.parse()?)))
    }

    /// Every table that the position needs, in the order to build them.
    pub fn needed(&self, fen: &str) -> Result<Vec<String>, JsError> {
        Ok(self.names_needed_for(&[Material::of(&Position::from_fen(self.0.variant(), fen)?)]))
    }

    /// Builds a table, and any missing table that it depends on.
    pub fn build(&self, name: &str) -> Result<(), JsError> {
        Ok(self.0.build(name.parse()?)?)
    }

    /// A table as a file, if it is there.
    pub fn file(&self, name: &str) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.to_bytes(name.parse()?))
    }

    /// Adds a table from its file, and returns its name. Returns nothing if the file is damaged or
    /// outdated.
    pub fn insert(&self, file: Vec<u8>) -> Option<String> {
        Some(self.0.insert(file).ok()?.to_string())
    }
}

impl Tables {
    /// The names of every table that the `endings` need, including those already in this set.
    fn names_needed_for(&self, endings: &[Material]) -> Vec<String> {
        let empty = naname_tables::Tables::new(self.0.variant());
        empty.missing_for_all(endings).iter().map(Material::to_string).collect()
    }
}
