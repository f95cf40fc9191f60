//! Finds where a game begins and ends, and gathers its tags and tokens.

mod annotations;

use std::borrow::Cow;

use naname_rules::{Position, Variant};

use super::{
    fit::{self, Notation},
    lex::{Break, Kind, Lexer, Tag, Token, is_win_mark},
    notes::Notes,
};
use crate::{Cause, Tags, finding::excerpt, limits, tags};

/// A game whose moves have not been played yet. Offsets count from the start of `text`.
#[derive(Default)]
pub(super) struct Draft<'a> {
    /// From the end of the game before to the end of this one.
    pub text: &'a str,
    /// Where the first tag or move is.
    pub start: usize,
    pub tags: Tags,
    pub fen_offset: usize,
    /// The moves and their annotations. Parentheses are balanced.
    pub tokens: Vec<Token>,
    pub terminator: Option<Token>,
    /// Set if the game goes on past `text`, being too long.
    pub cut_short: bool,
    pub faults: Notes,
    pub warnings: Notes,
}

/// The first game of `text`, if it has one. `tokens` is only there to be used again.
pub(super) fn first_game(text: &str, mut tokens: Vec<Token>) -> Option<Draft<'_>> {
    tokens.clear();
    let mut splitter =
        Splitter { lexer: Lexer { text, at: 0 }, draft: Draft { tokens, ..Draft::default() } };
    let first = splitter.skip_titles();
    splitter.draft.start = first.map_or(0, |token| token.start);
    if first.is_none() {
        (text.len() > limits::GAME_BYTES).then_some(())?;
        splitter.draft.faults.add(0, Cause::GameTooLong);
        splitter.draft.tokens.clear();
        (splitter.draft.cut_short, splitter.lexer.at) = (true, text.len());
    } else if splitter.header() {
        splitter.moves();
    }
    let Splitter { lexer, mut draft } = splitter;
    draft.text = &text[..lexer.at];
    Some(draft)
}

/// The first game of `text`, which begins with it: nothing before it is taken for a title.
pub(super) fn untitled_game(text: &str) -> Draft<'_> {
    let mut splitter = Splitter { lexer: Lexer { text, at: 0 }, draft: Draft::default() };
    if splitter.header() {
        splitter.moves();
    }
    Draft { text: &text[..splitter.lexer.at], ..splitter.draft }
}

struct Splitter<'a> {
    lexer: Lexer<'a>,
    draft: Draft<'a>,
}

impl<'a> Splitter<'a> {
    /// Passes over what stands between games, keeping its comments. Gives the token that stopped it.
    fn skip_titles(&mut self) -> Option<Token> {
        let mut title: Option<(usize, usize)> = None;
        let found = loop {
            let mut after = self.lexer;
            let Some(token) = after.next() else { break None };
            let in_title = title.is_some() && token.breaks == 0;
            let stops = match token.kind {
                Kind::Tag { quoted } => quoted || !in_title,
                Kind::Fen | Kind::Setup => true,
                Kind::Broken(broken) => broken != Break::UnopenedComment,
                _ if is_move_one(token, after) => true,
                Kind::Number { .. } | Kind::Integer(_) | Kind::Move(_) | Kind::Open { .. } => {
                    !in_title && is_line_of_moves(self.lexer)
                }
                _ => false,
            };
            if stops {
                break Some(token);
            }
            if token.breaks > 0 {
                self.note_title(title.take());
            }
            match token.kind {
                Kind::Comment if !in_title => self.draft.tokens.push(token),
                Kind::Star | Kind::Result if !in_title => {}
                _ => title = Some((title.map_or(token.start, |(start, _)| start), token.end)),
            }
            self.lexer = after;
        };
        self.note_title(title);
        found
    }

    fn note_title(&mut self, title: Option<(usize, usize)>) {
        let Some((start, end)) = title else { return };
        let text = &self.lexer.text[start..end];
        if text.contains(char::is_alphanumeric) {
            self.draft.warnings.add(start, Cause::Skipped(excerpt(text)));
        }
    }

    /// Reads the tags, and tells whether moves may follow. They cannot if another game's tags do.
    fn header(&mut self) -> bool {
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
                self.draft.warnings.add(remark.start, Cause::ProseKept(excerpt(remark.text(text))));
                self.draft.tokens.push(remark);
                self.lexer = after;
                gap = Some((after.at, self.draft.tags.iter().len(), self.draft.tokens.len()));
                continue;
            }
            let tag = match token.kind {
                Kind::Tag { .. } => Tag::read(&text[token.start..]),
                Kind::Fen | Kind::Comment => None,
                _ => return true,
            };
            let count = self.draft.tags.iter().len();
            let here = (self.lexer.at, count, self.draft.tokens.len());
            if token.breaks > 1 && count > 0 && token.kind != Kind::Comment {
                gap = Some(here);
            }
            let (name, value) = match &tag {
                Some(tag) => (tags::clean_name(tag.name), tag.value()),
                None => ("FEN".into(), token.text(text).into()),
            };
            let is_fen = name == "FEN";
            match self.draft.tags.get(&name) {
                _ if token.kind == Kind::Comment => self.draft.tokens.push(token),
                Some(old) => {
                    let leads = self
                        .draft
                        .tags
                        .iter()
                        .next()
                        .is_some_and(|(first, _)| first.eq_ignore_ascii_case(&name));
                    let begins_game = leads && name != previous || is_fen && old != value;
                    if let Some((at, tags, tokens)) = gap.or(begins_game.then_some(here)) {
                        self.draft.tags.truncate(tags);
                        self.rewind(at, tokens);
                        return false;
                    }
                    if old != value {
                        self.draft.warnings.add(token.start, Cause::RepeatedTag(excerpt(&name)));
                    }
                }
                None if count < limits::TAGS => {
                    self.draft.tags.set(&name, value.trim_end_matches('\0'));
                    if is_fen {
                        self.draft.fen_offset = token.start;
                    }
                }
                None if self.draft.faults.is_empty() => {
                    self.draft.faults.add(token.start, Cause::TooManyTags)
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
                    if token.breaks < 2 && before.at <= limits::GAME_BYTES =>
                {
                    return Some((Token { kind: Kind::Comment, end: before.at, ..first }, before));
                }
                Kind::Word | Kind::Integer(_) | Kind::Symbol | Kind::Mark if token.breaks == 0 => {}
                _ => return None,
            }
        }
    }

    /// Takes a `Result` tag that stands under the moves, and apart from the next game's tags.
    fn takes_result(&mut self, token: Token) -> bool {
        let is_last = || self.lexer.clone().next().is_none_or(|next| next.breaks > 1);
        let tag = Tag::read(&self.lexer.text[token.start..]).filter(|tag| {
            token.breaks < 2
                && tag.name.eq_ignore_ascii_case("Result")
                && self.draft.tags.get("Result").is_none()
                && is_last()
        });
        tag.map(|tag| self.draft.tags.set("Result", &tag.value())).is_some()
    }

    fn rewind(&mut self, at: usize, tokens: usize) {
        self.lexer.at = at;
        self.draft.tokens.truncate(tokens);
        self.draft.warnings.cut(at);
    }

    fn moves(&mut self) {
        let text = self.lexer.text;
        // A match score such as 4-6 looks like a move.
        let score =
            self.draft.tags.get("Result").and_then(|text| Lexer { text, at: 0 }.next_kind());
        let mut open: Vec<usize> = Vec::new();
        let (mut plies, mut too_deep) = (0, 0);
        loop {
            let before = self.lexer;
            let Some(mut token) = self.lexer.next() else { break };
            if token.end > limits::GAME_BYTES {
                let broken =
                    if let Kind::Broken(broken) = token.kind { broken } else { Break::GameTooLong };
                self.draft.tokens.push(Token { kind: Kind::Broken(broken), ..token });
                self.draft.cut_short = true;
                break;
            }
            let in_main_line = open.is_empty();
            match token.kind {
                Kind::Move(_) if in_main_line && Some(token.kind) == score && self.is_last() => {
                    token.kind = Kind::Result;
                }
                Kind::Move(_) => plies += usize::from(in_main_line),
                Kind::Setup => plies = 0,
                Kind::Word if self.follows_move(token) && is_win_mark(token.text(text)) => {
                    token.kind = Kind::Symbol
                }
                Kind::Word if in_main_line && token.breaks > 0 && self.takes_note(token) => {
                    continue;
                }
                Kind::Comment if !in_main_line && self.is_rest_of_remark(token) => {
                    self.lexer.at = token.start + 1;
                    continue;
                }
                // It runs up to the next game.
                Kind::Broken(Break::UnclosedComment) => {
                    self.draft.tokens.push(token);
                    break;
                }
                Kind::Tag { quoted: false } if !is_standard_tag(token.text(text)) => {
                    token.kind = Kind::Comment
                }
                Kind::Fen if token.breaks == 0 => token.kind = Kind::Word,
                Kind::Tag { .. } if self.takes_result(token) => break,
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
                    token.kind = Kind::Broken(Break::TooDeep);
                }
                Kind::Open { .. } => open.push(self.draft.tokens.len()),
                Kind::Close if too_deep > 0 => too_deep -= 1,
                Kind::Close => match (open.pop(), self.draft.tokens.last()) {
                    (Some(index), _) => self.close(index),
                    // `1) 32-28`
                    (None, Some(last))
                        if matches!(last.kind, Kind::Integer(_)) && last.end == token.start =>
                    {
                        continue;
                    }
                    (None, _) => token.kind = Kind::Broken(Break::UnopenedVariation),
                },
                _ => {}
            }
            if in_main_line && matches!(token.kind, Kind::Star | Kind::Result) {
                if self.ends_game(token) {
                    break;
                }
            } else {
                self.draft.tokens.push(token);
            }
        }
        if let Some(&first) = open.first() {
            // With no telling where the variation was meant to end, nothing after its start is read.
            let past_limit =
                self.draft.tokens[first..].iter().rev().find_map(|token| match token.kind {
                    Kind::Broken(broken) if broken != Break::UnopenedComment => Some(broken),
                    _ => None,
                });
            self.draft.tokens[first].kind =
                Kind::Broken(past_limit.unwrap_or(Break::UnclosedVariation));
            self.draft.tokens.truncate(first + 1);
        }
    }

    fn close(&mut self, index: usize) {
        self.draft.tokens[index].kind =
            Kind::Open { length: (self.draft.tokens.len() - index) as u32 };
    }

    /// Whether no more of the game follows the token that was just read.
    fn is_last(&self) -> bool {
        let mut ahead = self.lexer;
        ahead.find(|token| token.kind != Kind::Comment).is_none_or(|next| match next.kind {
            Kind::Number { .. } => is_move_one(next, ahead),
            Kind::Tag { .. } | Kind::Fen | Kind::Word | Kind::Malformed => true,
            _ => false,
        })
    }

    /// Whether the star is close behind a move, and is not the last thing in the game.
    fn is_only_move_sign(&self, star: Token) -> bool {
        let last = self.draft.tokens.last();
        let attached = last.is_some_and(|last| {
            last.end == star.start && matches!(last.kind, Kind::Move(_) | Kind::Mark)
        });
        attached && (!self.is_last() || self.lexer.next_kind() == Some(Kind::Comment))
    }

    /// Whether the move that `ahead` comes to can be the first of a game.
    fn opens_game(&self, mut ahead: Lexer<'_>) -> bool {
        let Some(token @ Token { kind: Kind::Move(written), .. }) = ahead.next() else {
            return false;
        };
        Variant::ALL.iter().copied().filter(|&variant| fit::is_native(written.to, variant)).any(
            |variant| {
                let start = Position::start(variant);
                Notation::usual(self.lexer.text).fitting(&start, written, token).is_ok()
            },
        )
    }

    /// Reads on after a result or a star, and tells whether the game really ends there.
    fn ends_game(&mut self, terminator: Token) -> bool {
        let (end, kept) = (self.lexer, self.draft.tokens.len());
        let next = self.skip_titles();
        let goes_on = next.is_some_and(|next| match next.kind {
            Kind::Number { value, .. } | Kind::Integer(value) => {
                value > 1 && (next.breaks < 2 || self.draft.tags.iter().len() > 0)
            }
            Kind::Move(_) => !self.opens_game(self.lexer),
            Kind::Open { .. } | Kind::Broken(_) => true,
            _ => false,
        });
        if goes_on && terminator.kind == Kind::Star {
            let is_move = |token: &Token| matches!(token.kind, Kind::Move(_) | Kind::Number { .. });
            if next.as_ref().is_some_and(is_move) {
                self.draft.tokens.insert(kept, Token { kind: Kind::Nag(7), ..terminator });
            }
            return false;
        }
        self.draft.terminator = Some(terminator);
        if goes_on {
            let result = excerpt(terminator.text(end.text));
            self.draft.warnings.add(terminator.start, Cause::MovesAfterResult(result));
        } else if next.is_some() || self.lexer.at > limits::GAME_BYTES {
            // What stands on the result's own line is this game's, and the rest the next one's.
            let last =
                end.take_while(|token| token.breaks == 0 && token.end <= self.lexer.at).last();
            let at = last.map_or(end.at, |token| token.end);
            let comments = self.draft.tokens[kept..].iter().filter(|token| token.end <= at).count();
            self.rewind(at, kept + comments);
        }
        !goes_on
    }
}

fn is_standard_tag(text: &str) -> bool {
    Tag::head(text).is_some_and(|(name, _)| tags::standard_name(name).is_some())
}

/// `1. 32-28`
fn is_move_one(token: Token, after: Lexer<'_>) -> bool {
    matches!(token.kind, Kind::Number { value: 1, .. })
        && matches!(after.next_kind(), Some(Kind::Move(_)))
}

/// Tells `11-15 23-19` from a title such as `1990 games` or `11-15 openings`.
fn is_line_of_moves(ahead: Lexer<'_>) -> bool {
    let (mut moves, mut words, mut numbered) = (0, false, false);
    // A remark in parentheses does not make a title of the moves that follow it.
    let (mut depth, mut remark) = (0, false);
    for (index, token) in ahead.take(64).enumerate() {
        match token.kind {
            _ if index > 0 && token.breaks > 0 => break,
            Kind::Tag { .. } => break,
            Kind::Number { .. } if index == 0 => numbered = true,
            // A game that is wrong from its first move is still a game.
            Kind::Malformed if numbered && index == 1 && !token.text(ahead.text).contains('.') => {
                return true;
            }
            Kind::Open { .. } => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Move(written) if fit::is_on_a_board(written) => {
                moves += usize::from(!(words || remark && depth > 0));
            }
            // A semicolon in the remark hides the rest of the line.
            Kind::Comment if remark && depth > 0 => return true,
            Kind::Word | Kind::Malformed if depth > 0 && moves > 0 => remark = true,
            Kind::Word | Kind::Malformed => words = true,
            _ => {}
        }
    }
    moves > usize::from(words || remark)
}
