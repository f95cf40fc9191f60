//! Comments in braces, and recovery when the `}` is missing.

use super::{Kind, Lexer, SyntaxError, starts_with_tag};
use crate::limits;

impl Lexer<'_> {
    pub(super) fn comment(&mut self) -> Kind {
        let full_width = !self.rest().starts_with('{');
        self.bump();
        let bytes = self.rest().as_bytes();
        match memchr::memchr2(b'{', b'}', &bytes[..bytes.len().min(limits::COMMENT_BYTES)]) {
            Some(end) if bytes[end] == b'}' && !full_width => {
                self.at += end + 1;
                Kind::Comment
            }
            _ => self.irregular_comment(full_width),
        }
    }

    /// The slow path, for a comment that is very long, holds a `{` or has full-width braces.
    ///
    /// A missing `}` must not swallow the games that follow. The comment counts as unclosed if it
    /// holds both the start of a game and another `{`, or if it never ends.
    fn irregular_comment(&mut self, full_width: bool) -> Kind {
        let has_tags = starts_with_tag(self.text.trim_ascii_start());
        let (start, mut nested, mut next_game) = (self.at, false, None);
        for (index, c) in self.rest().char_indices() {
            let here = start + index;
            match c {
                '}' | '｝' if c == '}' || full_width => {
                    self.at = here + c.len_utf8();
                    let too_long = index > limits::COMMENT_BYTES;
                    return if too_long {
                        Kind::Error(SyntaxError::CommentTooLong)
                    } else {
                        Kind::Comment
                    };
                }
                '{' => nested = true,
                _ if next_game.is_some() => {}
                '[' if starts_with_tag(&self.text[here..]) => next_game = Some(here),
                '\n' if !has_tags && self.text[here..].starts_with("\n\n1.") => {
                    next_game = Some(here);
                }
                _ => {}
            }
            if next_game.is_some() && (nested || index > limits::COMMENT_BYTES) {
                break;
            }
        }
        self.at = next_game.unwrap_or(self.text.len());
        let too_long = self.at - start > limits::COMMENT_BYTES;
        Kind::Error(if too_long {
            SyntaxError::CommentTooLong
        } else {
            SyntaxError::UnclosedComment
        })
    }
}
