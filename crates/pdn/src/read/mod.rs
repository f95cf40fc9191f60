//! The reader. Bytes are decoded, split into games, given a variant, and replayed.

mod cursor;
mod decode;
mod entry;
mod fit;
mod infer;
mod lex;
mod moves;
mod notes;
mod replay;
mod split;
mod survey;

use std::{
    fmt,
    io::{self, Read},
};

pub use decode::{Encoding, UnknownEncoding};
pub use entry::Entry;
pub use infer::Basis;
pub use moves::{MovesError, read_moves};
use naname_rules::Variant;

use self::{decode::Decoder, entry::Context, lex::Token, survey::Survey};
use crate::limits;

/// With this much text at hand, a game within the limits is never cut off by the buffer's end.
const WINDOW: usize = limits::GAME_BYTES + 2 * limits::COMMENT_BYTES;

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
pub struct Reader<R> {
    decoder: Decoder<R>,
    buffer: String,
    /// How much of `buffer` has been read.
    at: usize,
    more: bool,
    /// Set while the rest of a game that is too long is passed over.
    skipping: bool,
    line: u64,
    games: u64,
    given: Option<Variant>,
    survey: Option<Survey>,
    tokens: Vec<Token>,
}

impl<R: Read> Reader<R> {
    /// A reader that works out the encoding, and the variant of each game.
    pub fn new(input: R) -> Self {
        Self {
            decoder: Decoder::new(input),
            buffer: String::new(),
            at: 0,
            more: true,
            skipping: false,
            line: 1,
            games: 0,
            given: None,
            survey: None,
            tokens: Vec::new(),
        }
    }

    /// Reads games in `variant` instead of guessing. A game's own `GameType` still holds, unless
    /// its moves are legal only in `variant`.
    #[must_use]
    pub fn variant(self, variant: impl Into<Option<Variant>>) -> Self {
        Self { given: variant.into(), ..self }
    }

    /// Reads the text in `encoding` instead of guessing. A byte-order mark still holds.
    #[must_use]
    pub fn encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        if let Some(encoding) = encoding.into() {
            self.decoder.set_encoding(encoding);
        }
        self
    }

    /// The encoding that was guessed, once text has turned up that is neither UTF-8 nor UTF-16.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.decoder.guessed_encoding()
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.more && self.buffer.len() - self.at < WINDOW {
            self.buffer.drain(..self.at);
            self.at = 0;
            while self.more && self.buffer.len() < 2 * WINDOW {
                self.more = self.decoder.read(&mut self.buffer)?;
            }
        }
        Ok(())
    }

    fn advance(&mut self, bytes: usize) {
        self.line += notes::count_lines(&self.buffer.as_bytes()[self.at..self.at + bytes]);
        self.at += bytes;
    }

    /// Moves on to where the next game may begin.
    fn seek(&mut self) -> io::Result<()> {
        loop {
            self.fill()?;
            let rest = &self.buffer[self.at..];
            let begins_game = |&at: &usize| {
                let line = &rest[at + 1..];
                lex::starts_with_tag(line) || line.starts_with("\n1.")
            };
            let found = if self.skipping {
                memchr::memchr_iter(b'\n', rest.as_bytes()).find(begins_game)
            } else {
                rest.bytes().position(|byte| byte > b' ')
            };
            // A tag may lie across the buffer's end.
            let searched =
                if self.more { rest.floor_char_boundary(rest.len() - 256) } else { rest.len() };
            self.advance(found.unwrap_or(searched));
            if found.is_some() || !self.more {
                self.skipping = false;
                return self.fill();
            }
        }
    }

    fn read(&mut self) -> io::Result<Option<Entry>> {
        self.seek()?;
        let rest = &self.buffer[self.at..];
        let text = &rest[..rest.floor_char_boundary(WINDOW)];
        let Some(mut draft) = split::first_game(text, std::mem::take(&mut self.tokens)) else {
            return Ok(None);
        };
        self.games += 1;
        let survey = self.survey.get_or_insert_with(|| match self.given {
            Some(_) => Survey::default(),
            None => Survey::of(text),
        });
        let context = Context { number: self.games, line: self.line, given: self.given, survey };
        let entry = context.entry(&mut draft);
        (self.tokens, self.skipping) = (draft.tokens, draft.cut_short);
        self.advance(entry.text().len());
        Ok(Some(entry))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        let next = self.read().transpose();
        if !matches!(next, Some(Ok(_))) {
            (self.more, self.at) = (false, self.buffer.len());
        }
        next
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.line)
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
