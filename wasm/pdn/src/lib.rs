//! Reads PDN files and writes games, for the page. Bad arguments throw an `Error`.
//!
//! It reads only UTF-8. The browser decodes other encodings, so this module needs no tables for them.

use naname_pdn::{
    unstable::{self, NotText},
    view::{self, Batch, Explored, Opened, Tree},
};
use naname_rules::Position;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = r#"import type { Color, Variant } from "./rules";"#;

/// A game as PDN 3.0.
#[wasm_bindgen]
pub fn write(tree: Ts<Tree>) -> Result<String, JsError> {
    Ok(tree.to_rust()?.to_record()?.to_string())
}

/// Whether a file that starts with `head` is text, in an encoding that can be detected or chosen.
#[wasm_bindgen(js_name = isText)]
pub fn is_text(head: &[u8]) -> bool {
    matches!(unstable::check_is_text(head), Ok(()) | Err(NotText::UnmarkedUtf16))
}

/// Whether a file that starts with `head` looks like UTF-16 with no byte-order mark.
#[wasm_bindgen(js_name = isUnmarkedUtf16)]
pub fn is_unmarked_utf16(head: &[u8]) -> bool {
    unstable::check_is_text(head) == Err(NotText::UnmarkedUtf16)
}

/// The offset of the first line that is not valid UTF-8, or the length of `bytes` if all are.
#[wasm_bindgen(js_name = utf8Length)]
pub fn utf8_length(bytes: &[u8]) -> usize {
    unstable::utf8_length(bytes)
}

/// The games of a file.
#[wasm_bindgen]
pub struct GameFile(view::GameFile);

#[wasm_bindgen]
impl GameFile {
    /// `text` must be UTF-8. `variant` overrides the reader's guess.
    #[wasm_bindgen(constructor)]
    pub fn new(text: Vec<u8>, variant: Option<String>) -> Result<Self, JsError> {
        Ok(Self(view::GameFile::new(text, variant.map(|name| name.parse()).transpose()?)))
    }

    /// Reads up to `count` more games.
    pub fn read(&mut self, count: usize) -> Result<Ts<Batch>, JsError> {
        Ok(self.0.read(count)?.into_ts()?)
    }

    /// The game with this number, counted from 1.
    pub fn game(&self, number: usize) -> Result<Ts<Opened>, JsError> {
        Ok(self.0.game(number).ok_or_else(|| JsError::new("there is no such game"))?.into_ts()?)
    }

    /// The moves that the main lines play in a position.
    pub fn explore(&self, variant: &str, fen: &str) -> Result<Ts<Explored>, JsError> {
        Ok(self.0.explore(&Position::from_fen(variant.parse()?, fen)?).into_ts()?)
    }

    /// The numbers of the games whose main lines reach a position.
    pub fn reaching(&self, variant: &str, fen: &str) -> Result<Vec<u32>, JsError> {
        Ok(self.0.reaching(Position::from_fen(variant.parse()?, fen)?))
    }
}
