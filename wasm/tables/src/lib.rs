//! The endgame tables as a JavaScript class. A table goes by the name of its material, such as
//! `3k-2k`, and a game by the FEN of its start and the moves since. Bad input throws an `Error`.

mod drills;

use naname_rules::Position;
use naname_tables::Material;
use wasm_bindgen::prelude::*;

/// Those of one variant's tables that have been built or read so far.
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
        Ok(self.leading_to([Material::of(&Position::from_fen(self.0.variant(), fen)?)]))
    }

    /// Builds a table, and any that it needs and that is not there.
    pub fn build(&self, name: &str) -> Result<(), JsError> {
        Ok(self.0.build(name.parse()?)?)
    }

    /// A table as a file, if it is there.
    pub fn file(&self, name: &str) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.to_bytes(name.parse()?))
    }

    /// Takes a file, and names the table in it. A damaged or outdated one gives nothing.
    pub fn insert(&self, file: Vec<u8>) -> Option<String> {
        Some(self.0.insert(file).ok()?.to_string())
    }
}

impl Tables {
    fn leading_to(&self, materials: impl IntoIterator<Item = Material>) -> Vec<String> {
        let none = naname_tables::Tables::new(self.0.variant());
        let mut names = Vec::new();
        for material in materials.into_iter().flat_map(|material| none.missing(material)) {
            let name = material.to_string();
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
