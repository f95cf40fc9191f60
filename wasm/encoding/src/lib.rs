//! Guesses the encoding of a file, for the page. The detector needs large tables, so it is a module
//! of its own, which is fetched only for a file that is not UTF-8.

use naname_pdn::unstable;
use wasm_bindgen::prelude::*;

/// How many bytes `guessEncoding` looks at.
#[wasm_bindgen(js_name = guessBytes)]
pub fn guess_bytes() -> usize {
    unstable::GUESS_BYTES
}

/// The likeliest encoding of `bytes`, by a name that `TextDecoder` knows. `language` is a hint.
#[wasm_bindgen(js_name = guessEncoding)]
pub fn guess_encoding(bytes: &[u8], language: &str) -> String {
    unstable::guess_encoding(bytes, language).to_string()
}
