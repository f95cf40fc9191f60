//! Cuts the next game out of the text, as tags and tokens. Its moves are not replayed yet.

mod annotations;
mod boundaries;
mod header;
mod movetext;

use super::{
    lex::{Lexer, Token},
    pending::PendingFindings,
};
use crate::{Cause, Tags, limits};

/// A game whose moves have not been played yet. Offsets count from the start of `text`.
#[derive(Default)]
pub(super) struct RawGame<'a> {
    /// The text from the end of the previous game to the end of this one.
    pub text: &'a str,
    /// Where the first tag or move is.
    pub start: usize,
    pub tags: Tags,
    pub fen_offset: usize,
    /// The moves and their annotations. Parentheses are balanced.
    pub tokens: Vec<Token>,
    /// The result or `*` that ends the moves.
    pub terminator: Option<Token>,
    /// Whether the game is too long, and continues past the end of `text`.
    pub truncated: bool,
    pub faults: PendingFindings,
    pub warnings: PendingFindings,
}

/// The first game of `text`, if it has one. `tokens` is a buffer whose allocation is reused.
pub(super) fn first_game(text: &str, mut tokens: Vec<Token>) -> Option<RawGame<'_>> {
    tokens.clear();
    let mut splitter = Splitter {
        lexer: Lexer { text, at: 0 },
        raw_game: RawGame { tokens, ..RawGame::default() },
    };
    let first = splitter.skip_titles();
    splitter.raw_game.start = first.map_or(0, |token| token.start);
    if first.is_none() {
        (text.len() > limits::GAME_BYTES).then_some(())?;
        splitter.raw_game.faults.add(0, Cause::GameTooLong);
        splitter.raw_game.tokens.clear();
        (splitter.raw_game.truncated, splitter.lexer.at) = (true, text.len());
    } else if splitter.read_header() {
        splitter.read_movetext();
    }
    let Splitter { lexer, mut raw_game } = splitter;
    raw_game.text = &text[..lexer.at];
    Some(raw_game)
}

/// The game at the very start of `text`. Unlike [`first_game`], this skips nothing as a title.
pub(super) fn untitled_game(text: &str) -> RawGame<'_> {
    let mut splitter = Splitter { lexer: Lexer { text, at: 0 }, raw_game: RawGame::default() };
    if splitter.read_header() {
        splitter.read_movetext();
    }
    RawGame { text: &text[..splitter.lexer.at], ..splitter.raw_game }
}

struct Splitter<'a> {
    lexer: Lexer<'a>,
    raw_game: RawGame<'a>,
}

impl Splitter<'_> {
    /// Backtracks to the offset `at`, keeping only the first `tokens` tokens.
    fn rewind(&mut self, at: usize, tokens: usize) {
        self.lexer.at = at;
        self.raw_game.tokens.truncate(tokens);
        self.raw_game.warnings.remove_from(at);
    }
}
