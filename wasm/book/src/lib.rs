//! An opening book as a JavaScript class. A position is given as its FEN. Bad input throws an `Error`.

use naname_rules::Position;
use wasm_bindgen::prelude::*;

/// One variant's book.
#[wasm_bindgen]
pub struct Book(naname_book::Book);

#[wasm_bindgen]
impl Book {
    /// Reads a book file.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self, JsError> {
        Ok(Self(naname_book::Book::from_bytes(file)?))
    }

    /// The score of each move, best first, in hundredths of a man for the side to move.
    pub fn scores(&self, fen: &str) -> Result<Vec<i32>, JsError> {
        Ok(self.0.moves(&self.position(fen)?).iter().map(|entry| entry.score).collect())
    }

    /// The line of the move that has this `rank` in `scores`.
    pub fn line(&self, fen: &str, rank: usize) -> Result<Vec<String>, JsError> {
        let position = self.position(fen)?;
        let entry =
            self.0.moves(&position).get(rank).ok_or_else(|| JsError::new("no such move"))?;
        Ok(position.line_text(&self.0.line(&position, entry.mv)))
    }

    /// The move for the computer to play, or nothing if it should search.
    pub fn choose(&self, fen: &str, seed: u32) -> Result<Option<String>, JsError> {
        let position = self.position(fen)?;
        Ok(self.0.choose(&position, seed.into()).map(|entry| position.move_text(entry.mv)))
    }

    fn position(&self, fen: &str) -> Result<Position, JsError> {
        Ok(Position::from_fen(self.0.variant(), fen)?)
    }
}
