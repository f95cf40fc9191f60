//! Reads games from UTF-8 text, through a buffer of fixed size.

use std::{
    fmt,
    io::{self, Read},
};

use naname_rules::Variant;

use super::{
    Entry,
    entry::EntryContext,
    lex::{self, Token},
    pending, split,
    survey::Survey,
    text_input::TextInput,
};
use crate::limits;

/// With this much text in the buffer, a game within the limits is never cut off by its end.
const WINDOW: usize = limits::GAME_BYTES + 2 * limits::COMMENT_BYTES;

/// The part of [`Reader`](super::Reader) that comes after decoding. The page uses it directly, so
/// that its WebAssembly module links no encoding tables.
pub(crate) struct Utf8Reader<R> {
    pub input: TextInput<R>,
    /// The variant that the caller gave.
    pub given: Option<Variant>,
    buffer: String,
    /// How much of `buffer` has been read.
    at: usize,
    /// Whether `input` may have more text.
    more: bool,
    /// Set while the rest of a game that is too long is skipped.
    skipping: bool,
    line: u64,
    games: u64,
    survey: Option<Survey>,
    tokens: Vec<Token>,
}

impl<R: Read> Utf8Reader<R> {
    pub fn new(input: R, given: Option<Variant>) -> Self {
        Self {
            input: TextInput::new(input),
            given,
            buffer: String::new(),
            at: 0,
            more: true,
            skipping: false,
            line: 1,
            games: 0,
            survey: None,
            tokens: Vec::new(),
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.more && self.buffer.len() - self.at < WINDOW {
            self.buffer.drain(..self.at);
            self.at = 0;
            while self.more && self.buffer.len() < 2 * WINDOW {
                self.more = self.input.read_block(&mut self.buffer)?;
            }
        }
        Ok(())
    }

    fn advance(&mut self, bytes: usize) {
        self.line += pending::count_lines(&self.buffer.as_bytes()[self.at..self.at + bytes]);
        self.at += bytes;
    }

    /// Advances to where the next game may begin.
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
        let Some(mut raw_game) = split::first_game(text, std::mem::take(&mut self.tokens)) else {
            return Ok(None);
        };
        self.games += 1;
        let survey = self.survey.get_or_insert_with(|| match self.given {
            Some(_) => Survey::default(),
            None => Survey::of(text),
        });
        let context =
            EntryContext { number: self.games, line: self.line, given: self.given, survey };
        let entry = context.entry(&mut raw_game);
        (self.tokens, self.skipping) = (raw_game.tokens, raw_game.truncated);
        self.advance(entry.text().len());
        Ok(Some(entry))
    }
}

impl<R: Read> Iterator for Utf8Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        let next = self.read().transpose();
        if !matches!(next, Some(Ok(_))) {
            (self.more, self.at) = (false, self.buffer.len());
        }
        next
    }
}

impl<R> fmt::Debug for Utf8Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.line)
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
