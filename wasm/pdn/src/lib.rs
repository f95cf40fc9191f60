//! Reads and indexes PDN files and writes games, for the page. Bad arguments throw an `Error`.
//!
//! It reads only UTF-8. The browser decodes other encodings, so this module needs no tables for them.

use std::io::{self, Cursor, Read};

use naname_pdn::{
    unstable::{self, NotText},
    view::{self, Opened, Progress, StoredGame, Tree},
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

/// Reads a stored game again. `number` is its place in its file.
#[wasm_bindgen(js_name = openGame)]
pub fn open_game(game: Ts<StoredGame>, number: usize) -> Result<Ts<Opened>, JsError> {
    Ok(game.to_rust()?.open(number).into_ts()?)
}

/// A stored game as PDN 3.0.
#[wasm_bindgen(js_name = exportGame)]
pub fn export_game(game: Ts<StoredGame>) -> Result<String, JsError> {
    Ok(game.to_rust()?.to_pdn())
}

#[wasm_bindgen]
extern "C" {
    /// Gives a file a part at a time, and then an empty array.
    #[wasm_bindgen(typescript_type = "{ next(): Uint8Array }")]
    pub type Chunks;

    #[wasm_bindgen(method, catch)]
    fn next(this: &Chunks) -> Result<Vec<u8>, JsValue>;
}

struct ChunkReader {
    chunks: Chunks,
    current: Cursor<Vec<u8>>,
}

impl Read for ChunkReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let chunk = self.chunks.next().map_err(|_| io::ErrorKind::Other)?;
            self.current = Cursor::new(chunk);
        }
        self.current.read(buffer)
    }
}

/// Reads a file into batches of games, each with an index of its positions.
#[wasm_bindgen]
pub struct Indexer(view::Indexer<ChunkReader>);

#[wasm_bindgen]
impl Indexer {
    /// The text must be UTF-8. `variant` overrides the reader's guess.
    #[wasm_bindgen(constructor)]
    pub fn new(chunks: Chunks, variant: Option<String>) -> Result<Self, JsError> {
        let text = ChunkReader { chunks, current: Cursor::default() };
        Ok(Self(view::Indexer::new(text, variant.map(|name| name.parse()).transpose()?)))
    }

    /// Adds up to `count` more games to the batch.
    pub fn read(&mut self, count: usize) -> Result<Ts<Progress>, JsError> {
        Ok(self.0.read(count)?.into_ts()?)
    }

    /// Ends the batch, and returns the buckets of its index.
    #[wasm_bindgen(js_name = finishBatch, unchecked_return_type = "Uint8Array[]")]
    pub fn finish_batch(&mut self) -> Vec<JsValue> {
        self.0.finish_batch().into_iter().map(JsValue::from).collect()
    }
}

/// A position to look for in the indexes.
#[wasm_bindgen]
pub struct Lookup(Position);

#[wasm_bindgen]
impl Lookup {
    /// Throws on a faulty FEN.
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, fen: &str) -> Result<Self, JsError> {
        Ok(Self(Position::from_fen(variant.parse()?, fen)?))
    }

    /// Which bucket of an index holds it.
    pub fn bucket(&self) -> usize {
        unstable::bucket_of(&self.0)
    }

    /// Its legal moves, by rank.
    pub fn moves(&self) -> Vec<String> {
        unstable::ranked_moves(&self.0).into_iter().map(|mv| self.0.move_text(mv)).collect()
    }

    /// Two numbers for each game that reaches it: the game's place in the batch, and the rank of
    /// the move played, or -1 if there is none.
    pub fn visits(&self, bucket: &[u8]) -> Vec<i32> {
        let visits = unstable::visits(bucket, &self.0);
        visits.flat_map(|visit| [visit.game.into(), visit.rank.map_or(-1, i32::from)]).collect()
    }
}
