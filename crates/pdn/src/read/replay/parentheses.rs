//! What parentheses may hold: a variation, a reply, a remark or the time on a clock.

use super::{Growing, Place, Replay, Stop};
use crate::{
    Node,
    read::{
        cursor::Cursor,
        fit::own_tokens,
        lex::{Kind, Token},
    },
};

impl Replay<'_> {
    /// Reads a move of the line that stands in parentheses. `tokens` has them.
    pub(super) fn reply(
        &mut self,
        growing: &mut Growing<'_>,
        tokens: &[Token],
        later: &[Token],
    ) -> Result<usize, Stop> {
        let mut inside = &tokens[1..tokens.len() - 1];
        while let Some(&token) = inside.first() {
            let used = match token.kind {
                Kind::Move(written) => self.read_move(growing, written, token, later).map(|()| 1),
                _ => self.read(growing, inside, false),
            };
            inside = &inside[used?..];
        }
        Ok(tokens.len())
    }

    /// `tokens` has its parentheses.
    pub(super) fn variation(
        &mut self,
        growing: &mut Growing<'_>,
        tokens: &[Token],
    ) -> Result<usize, Stop> {
        let (open, inside, close) =
            (tokens[0], &tokens[1..tokens.len() - 1], tokens[tokens.len() - 1]);
        let is_play =
            |token: &&Token| matches!(token.kind, Kind::Move(_) | Kind::Setup | Kind::Broken(_));
        let Some(&first) = inside.iter().find(is_play) else {
            // `(see the diagram)` or `(0:35)`
            let only_comments = inside.iter().all(|token| token.kind == Kind::Comment);
            if only_comments {
                inside.iter().try_for_each(|&token| {
                    growing.remark(token, token.comment(self.notation.source))
                })?;
            } else {
                growing.remark(open, &self.notation.source[open.start..close.end])?;
            }
            return Ok(tokens.len());
        };
        let fits = |place: Place| match first.kind {
            Kind::Move(written) => {
                let later = inside.split(|token| *token == first).nth(1).unwrap_or_default();
                Cursor::new(self.notation).fits(&place.position, written, first, later)
            }
            _ => true,
        };
        // `(1:05)` is the time on a clock, unless it is a capture.
        let captures = |place: Place| place.position.must_capture() && fits(place);
        if inside.len() == 1
            && is_time(first.text(self.notation.source))
            && !(captures(growing.before) || captures(growing.after))
        {
            return growing
                .remark(open, &self.notation.source[open.start..close.end])
                .map(|()| tokens.len());
        }
        // Some annotators go on from the move, rather than replace it. Only one side can be to move.
        let goes_on = !fits(growing.before) && fits(growing.after);
        let noted = (self.faults.len(), self.warnings.len(), self.unread.len());
        let (mut line, unread) =
            self.line(inside, if goes_on { growing.after } else { growing.before });
        if unread.is_some_and(|fault| self.is_remark(inside, fault)) {
            self.faults.truncate(noted.0);
            self.warnings.truncate(noted.1);
            self.unread.truncate(noted.2);
            let text = &self.notation.source[open.start..close.end];
            return growing.remark(open, text).map(|()| tokens.len());
        }
        self.unread.extend(unread.map(|start| start..close.start));
        match growing.line.nodes.last_mut() {
            _ if line.nodes.is_empty() => {}
            Some(node) => {
                if goes_on {
                    line.nodes.insert(0, Node::new(node.step));
                }
                node.variations.push(line);
            }
            None => growing.early.push(line),
        }
        Ok(tokens.len())
    }

    /// Whether parentheses that fail as a variation at the offset `fault` hold a remark that mentions
    /// moves. Numbered moves that go wrong before the first word are a variation with a mistake.
    fn is_remark(&self, inside: &[Token], fault: usize) -> bool {
        let is_word = |token: &Token| {
            token.kind == Kind::Word
                && token.text(self.notation.source).contains(char::is_alphabetic)
        };
        let is_numbered = matches!(inside[0].kind, Kind::Number { .. });
        let first_word = own_tokens(inside).map(|(_, token)| token).find(is_word);
        first_word.is_some_and(|word| !is_numbered || word.start <= fault)
            && !inside.iter().any(|token| matches!(token.kind, Kind::Broken(_)))
    }
}

fn is_time(text: &str) -> bool {
    text.contains(':') && text.bytes().all(|byte| byte == b':' || byte.is_ascii_digit())
}
