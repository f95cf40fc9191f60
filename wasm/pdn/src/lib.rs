//! Reads PDN files and writes games, for the page. Bad arguments throw an `Error`.

mod explorer;
mod file;
mod tree;

use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = r#"import type { Color, Variant } from "./rules";"#;

/// A game as PDN 3.0.
#[wasm_bindgen]
pub fn write(tree: Ts<tree::Tree>) -> Result<String, JsError> {
    Ok(tree.to_rust()?.to_record()?.to_string())
}
