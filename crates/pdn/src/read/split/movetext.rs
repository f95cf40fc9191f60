//! Collects the tokens of a game's moves, and reclassifies those whose meaning depends on context.

use super::Splitter;
use crate::{
    limits,
    read::lex::{Kind, Lexer, SyntaxError, Tag, Token, is_win_mark},
    tags,
};

impl Splitter<'_> {
    /// Collects the tokens up to the end of the game, and matches their parentheses.
    pub(super) fn read_movetext(&mut self) {
        let text = self.lexer.text;
        // A match score such as 4-6 looks like a move.
        let score =
            self.raw_game.tags.get("Result").and_then(|text| Lexer { text, at: 0 }.next_kind());
        let mut open: Vec<usize> = Vec::new();
        let (mut plies, mut too_deep) = (0, 0);
        loop {
            let before = self.lexer;
            let Some(mut token) = self.lexer.next() else { break };
            if token.end > limits::GAME_BYTES {
                let error = if let Kind::Error(error) = token.kind {
                    error
                } else {
                    SyntaxError::GameTooLong
                };
                self.raw_game.tokens.push(Token { kind: Kind::Error(error), ..token });
                self.raw_game.truncated = true;
                break;
            }
            let in_main_line = open.is_empty();
            match token.kind {
                Kind::Move(_)
                    if in_main_line && Some(token.kind) == score && self.at_end_of_game() =>
                {
                    token.kind = Kind::Result;
                }
                Kind::Move(_) => plies += usize::from(in_main_line),
                Kind::Setup => plies = 0,
                Kind::Word if self.follows_move(token) && is_win_mark(token.text(text)) => {
                    token.kind = Kind::Symbol
                }
                Kind::Word
                    if in_main_line && token.line_breaks > 0 && self.read_footnote(token) =>
                {
                    continue;
                }
                Kind::Comment if !in_main_line && self.is_rest_of_remark(token) => {
                    self.lexer.at = token.start + 1;
                    continue;
                }
                // The token extends to the start of the next game.
                Kind::Error(SyntaxError::UnclosedComment) => {
                    self.raw_game.tokens.push(token);
                    break;
                }
                Kind::Tag { quoted: false } if !is_standard_tag(token.text(text)) => {
                    token.kind = Kind::Comment
                }
                Kind::Fen if token.line_breaks == 0 => token.kind = Kind::Word,
                Kind::Tag { .. } if self.read_trailing_result(token) => break,
                Kind::Tag { .. } | Kind::Fen => {
                    self.lexer = before;
                    break;
                }
                Kind::Number { value: 1, second: false }
                    if in_main_line && plies > 1 && self.opens_game(self.lexer) =>
                {
                    self.lexer = before;
                    break;
                }
                Kind::Star if !in_main_line || self.is_only_move_sign(token) => {
                    token.kind = Kind::Nag(7)
                }
                Kind::Open { .. } if open.len() == limits::NESTING => {
                    too_deep += 1;
                    token.kind = Kind::Error(SyntaxError::TooDeep);
                }
                Kind::Open { .. } => open.push(self.raw_game.tokens.len()),
                Kind::Close if too_deep > 0 => too_deep -= 1,
                Kind::Close => match (open.pop(), self.raw_game.tokens.last()) {
                    (Some(index), _) => self.close(index),
                    // `1) 32-28`
                    (None, Some(last))
                        if matches!(last.kind, Kind::Integer(_)) && last.end == token.start =>
                    {
                        continue;
                    }
                    (None, _) => token.kind = Kind::Error(SyntaxError::UnopenedVariation),
                },
                _ => {}
            }
            if in_main_line && matches!(token.kind, Kind::Star | Kind::Result) {
                if self.ends_game(token) {
                    break;
                }
            } else {
                self.raw_game.tokens.push(token);
            }
        }
        if let Some(&first) = open.first() {
            // We cannot know where an unclosed variation should end, so nothing after its `(` is read.
            let past_limit =
                self.raw_game.tokens[first..].iter().rev().find_map(|token| match token.kind {
                    Kind::Error(error) if error != SyntaxError::UnopenedComment => Some(error),
                    _ => None,
                });
            self.raw_game.tokens[first].kind =
                Kind::Error(past_limit.unwrap_or(SyntaxError::UnclosedVariation));
            self.raw_game.tokens.truncate(first + 1);
        }
    }

    fn close(&mut self, index: usize) {
        self.raw_game.tokens[index].kind =
            Kind::Open { length: (self.raw_game.tokens.len() - index) as u32 };
    }
}

fn is_standard_tag(text: &str) -> bool {
    Tag::head(text).is_some_and(|(name, _)| tags::standard_name(name).is_some())
}
