//! Decides where one game ends and the next begins. Real files may have no tags, results or blank
//! lines to mark that, and may have titles between their games.

use naname_rules::{Position, Variant};

use super::Splitter;
use crate::{
    Cause,
    finding::excerpt,
    game_type, limits,
    read::{
        infer,
        lex::{Kind, Lexer, SyntaxError, Token},
        notation::{self, Notation},
        regional, stated,
        survey::Survey,
        trial::Trial,
    },
};

impl Splitter<'_> {
    /// Skips the text between games, but keeps its comments. Returns the first token of the game.
    pub(super) fn skip_titles(&mut self) -> Option<Token> {
        let mut title: Option<(usize, usize)> = None;
        let found = loop {
            let mut after = self.lexer;
            let Some(token) = after.next() else { break None };
            let in_title = title.is_some() && token.line_breaks == 0;
            let stops = match token.kind {
                Kind::Tag { quoted } => quoted || !in_title,
                Kind::Fen | Kind::Setup => true,
                Kind::Error(error) => error != SyntaxError::UnopenedComment,
                _ if is_move_one(token, after) => true,
                Kind::Number { .. } | Kind::Integer(_) | Kind::Move(_) | Kind::Open { .. } => {
                    !in_title && is_line_of_moves(self.lexer)
                }
                _ => false,
            };
            if stops {
                break Some(token);
            }
            if token.line_breaks > 0 {
                self.warn_of_title(title.take());
            }
            match token.kind {
                Kind::Comment if !in_title => self.raw_game.tokens.push(token),
                Kind::Star | Kind::Result if !in_title => {}
                _ => title = Some((title.map_or(token.start, |(start, _)| start), token.end)),
            }
            self.lexer = after;
        };
        self.warn_of_title(title);
        found
    }

    fn warn_of_title(&mut self, title: Option<(usize, usize)>) {
        let Some((start, end)) = title else { return };
        let text = &self.lexer.text[start..end];
        if text.contains(char::is_alphanumeric) {
            self.raw_game.warnings.add(start, Cause::Skipped(excerpt(text)));
        }
    }

    /// Whether no more of the game follows the token that was just read.
    pub(super) fn at_end_of_game(&self) -> bool {
        let mut ahead = self.lexer;
        ahead.find(|token| token.kind != Kind::Comment).is_none_or(|next| match next.kind {
            Kind::Number { .. } => is_move_one(next, ahead),
            Kind::Tag { .. } | Kind::Fen | Kind::Word | Kind::Malformed => true,
            _ => false,
        })
    }

    /// Whether the move that `ahead` comes to can be the first of a game. The openings of a regional
    /// variant count only after a game of it, as those of Italian are White's replies in English.
    pub(super) fn opens_game(&self, mut ahead: Lexer<'_>) -> bool {
        let Some(token @ Token { kind: Kind::Move(raw), .. }) = ahead.next() else {
            return false;
        };
        let opens = |variant| {
            let (start, notation) = (Position::start(variant), Notation::usual(self.lexer.text));
            notation::is_usual_notation(raw.to, variant)
                && notation.matching_moves(&start, raw, token).is_ok()
        };
        game_type::common_variants().any(opens) || self.variant().is_some_and(opens)
    }

    fn variant(&self) -> Option<Variant> {
        *self.variant.get_or_init(|| {
            let stated = stated::variant(&self.raw_game).ok()?;
            Some(stated.unwrap_or_else(|| self.likely_variant()))
        })
    }

    /// A short Italian line may pass for a Russian one with numbers, until the next line is read.
    fn likely_variant(&self) -> Variant {
        let guess = infer::guess(&self.raw_game, Survey::default()).trial.variant;
        if self.raw_game.is_written_like(guess) || self.raw_game.fen().is_some() {
            return guess;
        }
        let is_legal = |&variant: &Variant| Trial::of(&self.raw_game, variant).is_legal;
        regional::candidates(&self.raw_game).find(is_legal).unwrap_or(guess)
    }

    /// Looks past a result or a `*`, and returns whether the game really ends there.
    pub(super) fn ends_game(&mut self, terminator: Token) -> bool {
        let (end, kept) = (self.lexer, self.raw_game.tokens.len());
        let next = self.skip_titles();
        let continues = next.is_some_and(|next| match next.kind {
            Kind::Number { value, .. } | Kind::Integer(value) => {
                value > 1 && (next.line_breaks < 2 || self.raw_game.tags.iter().len() > 0)
            }
            Kind::Move(_) => !self.opens_game(self.lexer),
            Kind::Open { .. } | Kind::Error(_) => true,
            _ => false,
        });
        if continues && terminator.kind == Kind::Star {
            let is_move = |token: &Token| matches!(token.kind, Kind::Move(_) | Kind::Number { .. });
            if next.as_ref().is_some_and(is_move) {
                self.raw_game.tokens.insert(kept, Token { kind: Kind::Nag(7), ..terminator });
            }
            return false;
        }
        self.raw_game.terminator = Some(terminator);
        if continues {
            let result = excerpt(terminator.text(end.text));
            self.raw_game.warnings.add(terminator.start, Cause::MovesAfterResult(result));
        } else if next.is_some() || self.lexer.at > limits::GAME_BYTES {
            // Text on the same line as the result belongs to this game, and the rest to the next.
            let last =
                end.take_while(|token| token.line_breaks == 0 && token.end <= self.lexer.at).last();
            let at = last.map_or(end.at, |token| token.end);
            let comments =
                self.raw_game.tokens[kept..].iter().filter(|token| token.end <= at).count();
            self.rewind(at, kept + comments);
        }
        !continues
    }
}

/// Whether `token` is the number of a first move, as in `1. 32-28`.
fn is_move_one(token: Token, after: Lexer<'_>) -> bool {
    matches!(token.kind, Kind::Number { value: 1, .. })
        && matches!(after.next_kind(), Some(Kind::Move(_)))
}

/// Whether the next line is moves, as `11-15 23-19` is, and not a title such as `11-15 openings`.
fn is_line_of_moves(ahead: Lexer<'_>) -> bool {
    let (mut moves, mut words, mut numbered) = (0, false, false);
    // A remark in parentheses does not make a title of the moves that follow it.
    let (mut depth, mut remark) = (0, false);
    for (index, token) in ahead.take(64).enumerate() {
        match token.kind {
            _ if index > 0 && token.line_breaks > 0 => break,
            Kind::Tag { .. } => break,
            Kind::Number { .. } if index == 0 => numbered = true,
            // A game that is wrong from its first move is still a game.
            Kind::Malformed if numbered && index == 1 && !token.text(ahead.text).contains('.') => {
                return true;
            }
            Kind::Open { .. } => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Move(raw) if notation::is_on_a_board(raw) => {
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
