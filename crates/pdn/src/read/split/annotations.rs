//! Annotations that can be recognized only from their context, which the lexer does not have.

use super::Splitter;
use crate::read::lex::{Kind, Token, note_label, starts_with_tag};

impl Splitter<'_> {
    pub(super) fn follows_move(&self, token: Token) -> bool {
        let last = self.raw_game.tokens.last().filter(|_| token.line_breaks == 0);
        last.is_some_and(|last| matches!(last.kind, Kind::Move(_) | Kind::Mark | Kind::Nag(_)))
    }

    /// Whether the star is close behind a move, and is not the last thing in the game.
    pub(super) fn is_only_move_sign(&self, star: Token) -> bool {
        let last = self.raw_game.tokens.last();
        let attached = last.is_some_and(|last| {
            last.end == star.start && matches!(last.kind, Kind::Move(_) | Kind::Mark)
        });
        attached && (!self.at_end_of_game() || self.lexer.next_kind() == Some(Kind::Comment))
    }

    /// Whether `comment` is the rest of a sentence such as `(23-18 is usual; it draws)` or
    /// `(23-18 scores 60 %)`, and would swallow its closing parenthesis.
    pub(super) fn is_rest_of_remark(&self, comment: Token) -> bool {
        let text = comment.text(self.lexer.text);
        let goes_on = |last: &Token| {
            matches!(last.kind, Kind::Word | Kind::Integer(_)) && comment.line_breaks == 0
                || last.end == comment.start && text.starts_with(';')
        };
        text.starts_with([';', '%'])
            && self.raw_game.tokens.last().is_some_and(goes_on)
            && text.find(')').is_some_and(|close| !text[..close].contains('('))
    }

    /// Takes a note such as `A---The only move.` from below the game, and puts it in the place of the
    /// `---A` that points to it. The note runs to a blank line, a tag or the next note.
    pub(super) fn read_footnote(&mut self, first: Token) -> bool {
        // Bounds the search. No real game has a note this far from its move.
        const MAX_TOKENS: usize = 2000;

        let text = self.lexer.text;
        let Some(label) = note_label(&text[first.start..]) else { return false };
        let points_here = |token: &&mut Token| {
            token.kind == Kind::Symbol
                && token.text(text).trim_matches(|c: char| !c.is_alphabetic()) == label
        };
        let mut recent = self.raw_game.tokens.iter_mut().rev().take(MAX_TOKENS);
        let Some(reference) = recent.find(points_here) else { return false };
        let ends_note = |line: &str| {
            line.trim().is_empty() || starts_with_tag(line) || note_label(line).is_some()
        };
        let lines = text[first.start..].split_inclusive('\n').enumerate();
        let note = lines.take_while(|&(index, line)| index == 0 || !ends_note(line));
        let length: usize = note.map(|(_, line)| line.len()).sum();
        let end = first.start + text[first.start..][..length].trim_end().len();
        *reference = Token { kind: Kind::Comment, end, ..first };
        self.lexer.at = end;
        true
    }
}
