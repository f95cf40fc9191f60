//! Cuts the next game out of the text, as tags and tokens. Its moves are not replayed yet.

mod annotations;
mod boundaries;
mod header;
mod movetext;

use std::cell::OnceCell;

use naname_rules::Variant;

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
    /// The variant that the language of the tags' names points to.
    pub hinted_variant: Option<Variant>,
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

impl RawGame<'_> {
    /// The FEN of the position that the game is set up in, if it is.
    pub fn fen(&self) -> Option<&str> {
        self.tags.get("FEN").map(str::trim).filter(|fen| !matches!(*fen, "" | "?"))
    }

    /// Whether the first move has algebraic squares, or `None` if there is no move.
    pub fn is_algebraic(&self) -> Option<bool> {
        self.tokens.iter().find_map(|token| Some(token.raw_move()?.to.is_algebraic()))
    }

    /// Whether the moves, if there are any, have the kind of squares that `variant` writes.
    pub fn is_written_like(&self, variant: Variant) -> bool {
        self.is_algebraic().is_none_or(|algebraic| algebraic == variant.is_algebraic())
    }
}

/// The first game of `text`, if it has one. `tokens` is a buffer whose allocation is reused.
pub(super) fn first_game(text: &str, mut tokens: Vec<Token>) -> Option<RawGame<'_>> {
    tokens.clear();
    let mut splitter = Splitter::new(text, tokens);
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
    let Splitter { lexer, mut raw_game, .. } = splitter;
    if raw_game.tags.translate_italian() {
        raw_game.hinted_variant = Some(Variant::Italian);
    }
    raw_game.text = &text[..lexer.at];
    Some(raw_game)
}

/// The game at the very start of `text`. Unlike [`first_game`], this skips nothing as a title.
pub(super) fn untitled_game(text: &str) -> RawGame<'_> {
    let mut splitter = Splitter::new(text, Vec::new());
    if splitter.read_header() {
        splitter.read_movetext();
    }
    RawGame { text: &text[..splitter.lexer.at], ..splitter.raw_game }
}

struct Splitter<'a> {
    lexer: Lexer<'a>,
    /// Until its end is found, its text is all of the lexer's.
    raw_game: RawGame<'a>,
    /// The variant that the game seemed to be in when that was first asked.
    variant: OnceCell<Option<Variant>>,
}

impl<'a> Splitter<'a> {
    fn new(text: &'a str, tokens: Vec<Token>) -> Self {
        let raw_game = RawGame { text, tokens, ..RawGame::default() };
        Self { lexer: Lexer { text, at: 0 }, raw_game, variant: OnceCell::new() }
    }

    /// Backtracks to the offset `at`, keeping only the first `tokens` tokens.
    fn rewind(&mut self, at: usize, tokens: usize) {
        self.lexer.at = at;
        self.raw_game.tokens.truncate(tokens);
        self.raw_game.warnings.remove_from(at);
    }
}
