//! The reader. Bytes are decoded, split into games, given a variant, and replayed.

mod decode;
pub(crate) mod detect;
mod drawings;
mod encoding;
mod entry;
mod infer;
mod lex;
mod moves;
mod notation;
mod orientation;
mod pending;
mod regional;
mod replay;
mod resolver;
mod split;
mod stated;
mod survey;
mod text_input;
mod trial;
mod utf8_reader;

use std::{
    fmt,
    io::{self, Read},
};

pub use encoding::{Encoding, UnknownEncoding};
pub use entry::Entry;
pub use infer::Basis;
pub use moves::{MovesError, read_moves};
use naname_rules::Variant;
pub(crate) use utf8_reader::Utf8Reader;

use self::decode::Decoder;

/// The games of a PDN file, one at a time and in constant memory. It does its own buffering.
///
/// It works out the encoding and each game's variant, unless it is told them:
///
/// ```
/// use naname_pdn::{Encoding, Reader};
/// use naname_rules::Variant;
///
/// let file = b"[White \"Jos\xe9\"] 1. c3-d4 *";
/// let latin: Encoding = "latin1".parse()?;
/// for entry in Reader::new(&file[..]).variant(Variant::Brazilian).encoding(latin) {
///     assert_eq!(entry?.tags().get("White"), Some("José"));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A fault in a game is part of its [`Entry`], and the games after it are still read. An error
/// means that the input itself failed or is not text, and ends the iteration.
pub struct Reader<R>(Utf8Reader<Decoder<R>>);

impl<R: Read> Reader<R> {
    /// A reader that works out the encoding, and the variant of each game.
    ///
    /// A byte-order mark decides the encoding. Without one, the text is UTF-8 up to the first line
    /// that is not valid UTF-8, and the encoding of all the rest is guessed once.
    pub fn new(input: R) -> Self {
        Self(Utf8Reader::new(Decoder::new(input), None))
    }

    /// Reads games in `variant` instead of guessing. A game's own `GameType` still holds, unless
    /// its moves are legal only in `variant`.
    #[must_use]
    pub fn variant(mut self, variant: impl Into<Option<Variant>>) -> Self {
        self.0.given = variant.into();
        self
    }

    /// Reads the text in `encoding` instead of guessing. A byte-order mark still holds.
    #[must_use]
    pub fn encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        let decoder = &mut self.0.input.source;
        decoder.given = encoding.into().or(decoder.given);
        self
    }

    /// Makes the guess prefer the encodings of a language, given by a tag such as `ja` or `ru-RU`.
    /// That helps most when a file has only a few words. English and unknown tags have no effect.
    ///
    /// ```
    /// let file = b"[White \"\x93\x63\x92\x86\"] 1. 11-15 *";
    /// let entry = naname_pdn::Reader::new(&file[..]).language("ja").next().ok_or("no game")??;
    /// assert_eq!(entry.tags().get("White"), Some("田中"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn language(mut self, language: &str) -> Self {
        self.0.input.source.language = language.to_owned();
        self
    }

    /// The encoding that was guessed, once the reader has met text that is not UTF-8.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.0.input.source.guessed
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        self.0.next()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
