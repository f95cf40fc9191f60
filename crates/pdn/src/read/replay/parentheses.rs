//! What parentheses may hold: a variation, a reply, a remark or the time on a clock.

use super::{LineBuilder, LineFault, NumberedPosition, Replay};
use crate::{
    Node,
    read::{
        lex::{Kind, Token},
        notation::top_level_tokens,
        resolver::MoveResolver,
    },
};

impl Replay<'_> {
    /// Reads a move of the line itself that is written in parentheses. `tokens` includes them.
    pub(super) fn reply(
        &mut self,
        builder: &mut LineBuilder<'_>,
        tokens: &[Token],
        later: &[Token],
    ) -> Result<usize, LineFault> {
        let mut inside = &tokens[1..tokens.len() - 1];
        while let Some(&token) = inside.first() {
            let used = match token.kind {
                Kind::Move(raw) => self.read_move(builder, raw, token, later).map(|()| 1),
                _ => self.read(builder, inside, false),
            };
            inside = &inside[used?..];
        }
        Ok(tokens.len())
    }

    /// Reads a variation, or a remark in parentheses. `tokens` includes the parentheses.
    pub(super) fn variation(
        &mut self,
        builder: &mut LineBuilder<'_>,
        tokens: &[Token],
    ) -> Result<usize, LineFault> {
        let (open, inside, close) =
            (tokens[0], &tokens[1..tokens.len() - 1], tokens[tokens.len() - 1]);
        let is_play =
            |token: &&Token| matches!(token.kind, Kind::Move(_) | Kind::Setup | Kind::Error(_));
        let Some(&first) = inside.iter().find(is_play) else {
            // `(see the diagram)` or `(0:35)`
            let only_comments = inside.iter().all(|token| token.kind == Kind::Comment);
            if only_comments {
                inside.iter().try_for_each(|&token| {
                    builder.add_comment(token, token.comment(self.notation.source))
                })?;
            } else {
                builder.add_comment(open, &self.notation.source[open.start..close.end])?;
            }
            return Ok(tokens.len());
        };
        let fits = |at: NumberedPosition| match first.kind {
            Kind::Move(raw) => {
                let later = inside.split(|token| *token == first).nth(1).unwrap_or_default();
                MoveResolver::new(self.notation).fits(&at.position, raw, first, later)
            }
            _ => true,
        };
        // `(1:05)` is the time on a clock, unless it is a capture.
        let captures = |at: NumberedPosition| at.position.must_capture() && fits(at);
        if inside.len() == 1
            && is_time(first.text(self.notation.source))
            && !(captures(builder.before) || captures(builder.after))
        {
            return builder
                .add_comment(open, &self.notation.source[open.start..close.end])
                .map(|()| tokens.len());
        }
        // Some annotators continue from the last move instead of replacing it. The first move of the
        // variation shows which is meant, since only one side is to move.
        let continues_line = !fits(builder.before) && fits(builder.after);
        let checkpoint = (self.faults.len(), self.warnings.len(), self.unread.len());
        let (mut line, unread) =
            self.line(inside, if continues_line { builder.after } else { builder.before });
        if unread.is_some_and(|fault| self.is_remark(inside, fault)) {
            self.faults.truncate(checkpoint.0);
            self.warnings.truncate(checkpoint.1);
            self.unread.truncate(checkpoint.2);
            let text = &self.notation.source[open.start..close.end];
            return builder.add_comment(open, text).map(|()| tokens.len());
        }
        self.unread.extend(unread.map(|start| start..close.start));
        match builder.line.nodes.last_mut() {
            _ if line.nodes.is_empty() => {}
            Some(node) => {
                if continues_line {
                    line.nodes.insert(0, Node::new(node.step));
                }
                node.variations.push(line);
            }
            None => builder.leading_variations.push(line),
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
        let first_word = top_level_tokens(inside).map(|(_, token)| token).find(is_word);
        first_word.is_some_and(|word| !is_numbered || word.start <= fault)
            && !inside.iter().any(|token| matches!(token.kind, Kind::Error(_)))
    }
}

fn is_time(text: &str) -> bool {
    text.contains(':') && text.bytes().all(|byte| byte == b':' || byte.is_ascii_digit())
}
