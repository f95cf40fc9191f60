//! Annotations that can be told only by their place in the game, and so not by the lexer.

use super::Splitter;
use crate::read::lex::{Kind, Token, note_label, starts_with_tag};

impl Splitter<'_> {
    pub(super) fn follows_move(&self, token: Token) -> bool {
        let last = self.draft.tokens.last().filter(|_| token.breaks == 0);
        last.is_some_and(|last| matches!(last.kind, Kind::Move(_) | Kind::Mark | Kind::Nag(_)))
    }

    /// Whether `comment` is the rest of a sentence such as `(23-18 is usual; it draws)` or
    /// `(23-18 scores 60 %)`, and would swallow its closing parenthesis.
    pub(super) fn is_rest_of_remark(&self, comment: Token) -> bool {
        let text = comment.text(self.lexer.text);
        let goes_on = |last: &Token| {
            matches!(last.kind, Kind::Word | Kind::Integer(_)) && comment.breaks == 0
                || last.end == comment.start && text.starts_with(';')
        };
        text.starts_with([';', '%'])
            && self.draft.tokens.last().is_some_and(goes_on)
            && text.find(')').is_some_and(|close| !text[..close].contains('('))
    }

    /// Takes a note such as `A---The only move.` from below the game, and puts it in the place of the
    /// `---A` that points to it. The note runs to a blank line, a tag or the next note.
    pub(super) fn takes_note(&mut self, first: Token) -> bool {
        // No game has its notes further from their moves, and the search must not take long.
        const MOST_TOKENS: usize = 2000;

        let text = self.lexer.text;
        let Some(label) = note_label(&text[first.start..]) else { return false };
        let points_here = |token: &&mut Token| {
            token.kind == Kind::Symbol
                && token.text(text).trim_matches(|c: char| !c.is_alphabetic()) == label
        };
        let mut recent = self.draft.tokens.iter_mut().rev().take(MOST_TOKENS);
        let Some(pointer) = recent.find(points_here) else { return false };
        let ends_note = |line: &str| {
            line.trim().is_empty() || starts_with_tag(line) || note_label(line).is_some()
        };
        let lines = text[first.start..].split_inclusive('\n').enumerate();
        let note = lines.take_while(|&(index, line)| index == 0 || !ends_note(line));
        let length: usize = note.map(|(_, line)| line.len()).sum();
        let end = first.start + text[first.start..][..length].trim_end().len();
        *pointer = Token { kind: Kind::Comment, end, ..first };
        self.lexer.at = end;
        true
    }
}
