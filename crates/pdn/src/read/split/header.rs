//! Reads the tags of a game.

use std::borrow::Cow;

use super::Splitter;
use crate::{
    Cause,
    finding::excerpt,
    limits,
    read::lex::{Kind, Lexer, Tag, Token},
    tags,
};

impl<'a> Splitter<'a> {
    /// Reads the tags. Returns false if they are followed by another game's tags, and not by moves.
    pub(super) fn read_header(&mut self) -> bool {
        let text = self.lexer.text;
        // The last blank line, with the number of tags and tokens before it.
        let mut gap = None;
        let mut previous = Cow::default();
        loop {
            let mut after = self.lexer;
            let Some(token) = after.next().filter(|token| token.end <= limits::GAME_BYTES) else {
                return true;
            };
            if let Some((remark, after)) = self.remark_among_tags(token) {
                self.raw_game
                    .warnings
                    .add(remark.start, Cause::ProseKept(excerpt(remark.text(text))));
                self.raw_game.tokens.push(remark);
                self.lexer = after;
                gap = Some((after.at, self.raw_game.tags.iter().len(), self.raw_game.tokens.len()));
                continue;
            }
            let tag = match token.kind {
                Kind::Tag { .. } => Tag::read(&text[token.start..]),
                Kind::Fen | Kind::Comment => None,
                _ => return true,
            };
            let count = self.raw_game.tags.iter().len();
            let here = (self.lexer.at, count, self.raw_game.tokens.len());
            if token.line_breaks > 1 && count > 0 && token.kind != Kind::Comment {
                gap = Some(here);
            }
            let (name, value) = match &tag {
                Some(tag) => (tags::clean_name(tag.name), tag.value()),
                None => ("FEN".into(), token.text(text).into()),
            };
            let is_fen = name == "FEN";
            match self.raw_game.tags.get(&name) {
                _ if token.kind == Kind::Comment => self.raw_game.tokens.push(token),
                Some(old) => {
                    let is_first_tag = self
                        .raw_game
                        .tags
                        .iter()
                        .next()
                        .is_some_and(|(first, _)| first.eq_ignore_ascii_case(&name));
                    let begins_game = is_first_tag && name != previous || is_fen && old != value;
                    if let Some((at, tags, tokens)) = gap.or(begins_game.then_some(here)) {
                        self.raw_game.tags.truncate(tags);
                        self.rewind(at, tokens);
                        return false;
                    }
                    if old != value {
                        self.raw_game.warnings.add(token.start, Cause::RepeatedTag(excerpt(&name)));
                    }
                }
                None if count < limits::TAGS => {
                    self.raw_game.tags.set(&name, value.trim_end_matches('\0'));
                    if is_fen {
                        self.raw_game.fen_offset = token.start;
                    }
                }
                None if self.raw_game.faults.is_empty() => {
                    self.raw_game.faults.add(token.start, Cause::TooManyTags)
                }
                None => {}
            }
            (self.lexer, previous) = (after, name);
        }
    }

    /// A line of words that begins with `first` and has a tag right below it, as one comment.
    fn remark_among_tags(&self, first: Token) -> Option<(Token, Lexer<'a>)> {
        matches!(first.kind, Kind::Word | Kind::Symbol).then_some(())?;
        let mut ahead = self.lexer;
        ahead.next();
        loop {
            let (before, token) = (ahead, ahead.next()?);
            match token.kind {
                Kind::Tag { quoted: true }
                    if token.line_breaks < 2 && before.at <= limits::GAME_BYTES =>
                {
                    return Some((Token { kind: Kind::Comment, end: before.at, ..first }, before));
                }
                Kind::Word | Kind::Integer(_) | Kind::Symbol | Kind::Mark
                    if token.line_breaks == 0 => {}
                _ => return None,
            }
        }
    }

    /// Reads a `Result` tag that is directly under the moves and apart from the next game's tags.
    pub(super) fn read_trailing_result(&mut self, token: Token) -> bool {
        let is_last = || self.lexer.clone().next().is_none_or(|next| next.line_breaks > 1);
        let tag = Tag::read(&self.lexer.text[token.start..]).filter(|tag| {
            token.line_breaks < 2
                && tag.name.eq_ignore_ascii_case("Result")
                && self.raw_game.tags.get("Result").is_none()
                && is_last()
        });
        tag.map(|tag| self.raw_game.tags.set("Result", &tag.value())).is_some()
    }
}
