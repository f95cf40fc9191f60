//! Plays a game's tokens, and builds its tree of moves.

mod parentheses;

use std::ops::Range;

use naname_rules::{Color, MoveError, Position, unstable::to_ascii};

use super::{
    lex::{Kind, RawMove, SyntaxError, Token},
    notation::{Notation, top_level_tokens},
    pending::PendingFindings,
    resolver::MoveResolver,
    trial::setup_fen,
};
use crate::{Cause, Comment, Line, Node, Step, Strength, finding::excerpt, limits};

pub(super) struct Replay<'a> {
    pub notation: Notation<'a>,
    /// The side whose moves carry the numbers.
    pub numbered_side: Color,
    pub faults: &'a mut PendingFindings,
    pub warnings: &'a mut PendingFindings,
    /// The text of variations, from the fault that ended each.
    pub unread: Vec<Range<usize>>,
}

/// A position, with the number of the move to be played in it.
#[derive(Clone, Copy)]
pub(super) struct NumberedPosition {
    pub position: Position,
    pub number: u32,
}

/// A fault that ends a line.
struct LineFault {
    token: Token,
    cause: Cause,
}

/// A line that is being built.
struct LineBuilder<'a> {
    line: Line,
    resolver: MoveResolver<'a>,
    /// The positions before and after the last node.
    before: NumberedPosition,
    after: NumberedPosition,
    /// Variations that came before the first move.
    leading_variations: Vec<Line>,
    /// How many move tokens have been read. Move numbers may count each hop of a capture.
    moves_read: usize,
    /// The last move number that was written, and `moves_read` at that point.
    last_number: Option<(u16, usize)>,
}

impl LineBuilder<'_> {
    #[inline(always)]
    fn push(&mut self, step: Step, numbered_side: Color) {
        let closes = matches!(step, Step::Move(_)) && self.after.position.turn() != numbered_side;
        self.before = self.after;
        self.after = NumberedPosition {
            position: step.after(&self.before.position),
            number: self.before.number + u32::from(closes),
        };
        self.line.nodes.push(Node {
            variations: std::mem::take(&mut self.leading_variations),
            ..Node::new(step)
        });
    }

    fn comment(&mut self) -> &mut Comment {
        self.line.nodes.last_mut().map_or(&mut self.line.comment, |node| &mut node.comment)
    }

    fn add_comment(&mut self, token: Token, text: &str) -> Result<(), LineFault> {
        let comment = self.comment();
        if comment.as_str().len() + usize::from(!comment.is_empty()) + text.len()
            > limits::COMMENT_BYTES
        {
            return Err(LineFault { token, cause: Cause::CommentTooLong });
        }
        comment.push(text);
        Ok(())
    }
}

impl Replay<'_> {
    /// The line as far as it can be read, and the offset at which it stopped if it has a fault.
    pub fn line(&mut self, tokens: &[Token], start: NumberedPosition) -> (Line, Option<usize>) {
        let (moves, last_move) = top_level_tokens(tokens)
            .filter(|(_, token)| matches!(token.kind, Kind::Move(_) | Kind::Setup))
            .fold((0, None), |(moves, _), (index, _)| (moves + 1, Some(index)));
        let line = Line { nodes: Vec::with_capacity(moves), ..Line::default() };
        let mut builder = LineBuilder {
            line,
            resolver: MoveResolver::new(self.notation),
            before: start,
            after: start,
            leading_variations: Vec::new(),
            moves_read: 0,
            last_number: None,
        };
        let mut index = 0;
        while let Some(rest) = tokens.get(index..).filter(|rest| !rest.is_empty()) {
            match self.read(&mut builder, rest, last_move > Some(index)) {
                Ok(used) => index += used,
                Err(LineFault { token, cause }) => {
                    let faulty_move = matches!(cause, Cause::Move(_)).then_some(token);
                    self.faults.add_at(
                        token.start,
                        Some(self.move_label(builder.after, faulty_move)),
                        cause,
                    );
                    return (builder.line, Some(token.start));
                }
            }
        }
        let lone =
            top_level_tokens(tokens).find(|(_, token)| matches!(token.kind, Kind::Open { .. }));
        let lone =
            lone.filter(|_| !builder.leading_variations.is_empty()).map(|(_, token)| token.start);
        if let Some(offset) = lone {
            self.faults.add(offset, Cause::LoneVariation);
        }
        (builder.line, lone)
    }

    /// The move number for a message, followed by the move's text if it is at fault: `62... 32-28`.
    fn move_label(&self, at: NumberedPosition, faulty_move: Option<Token>) -> String {
        let Some(token) = faulty_move else { return at.number.to_string() };
        let dots = if at.position.turn() == self.numbered_side { "." } else { "..." };
        format!("{}{dots} {}", at.number, excerpt(token.text(self.notation.source)))
    }

    /// Reads the first of `tokens`, with any that belong to it, and returns how many it used.
    #[inline]
    fn read(
        &mut self,
        builder: &mut LineBuilder<'_>,
        tokens: &[Token],
        moves_follow: bool,
    ) -> Result<usize, LineFault> {
        let (token, later) = (tokens[0], &tokens[1..]);
        let text = || token.text(self.notation.source);
        let fault = |cause| LineFault { token, cause };
        match token.kind {
            Kind::Move(raw) => self.read_move(builder, raw, token, later)?,
            Kind::Number { value, .. } | Kind::Integer(value)
                if later.first().is_some_and(|next| matches!(next.kind, Kind::Move(_))) =>
            {
                let count = builder.moves_read;
                if let Some((last, before)) = builder.last_number.replace((value, count))
                    && usize::from(value) > usize::from(last) + (count - before).div_ceil(2)
                {
                    self.warnings.add(token.start, Cause::NumbersJump(value));
                }
            }
            Kind::Number { .. } => {}
            Kind::Setup => {
                let read = self
                    .notation
                    .orientation
                    .position(setup_fen(text()), builder.after.position.variant());
                let (position, repairs) = read.map_err(|error| fault(Cause::Fen(error)))?;
                repairs
                    .into_iter()
                    .for_each(|repair| self.warnings.add(token.start, Cause::FenRepaired(repair)));
                builder.push(Step::Setup(position), self.numbered_side);
                builder.last_number = None;
            }
            Kind::Comment => {
                let comment = token.comment(self.notation.source);
                if comment.contains('{') && text().starts_with('{') {
                    self.warnings.add(token.start, Cause::BraceInComment);
                }
                let variant = builder.after.position.variant();
                builder.add_comment(token, &self.notation.orientation.comment(comment, variant))?;
            }
            Kind::Mark | Kind::Nag(_) => match (builder.line.nodes.last_mut(), token.kind) {
                (Some(node), Kind::Nag(nag)) => node.nags.push(nag),
                (Some(node), _) if node.strength.is_none() => {
                    node.strength =
                        Strength::new(&text().chars().map(to_ascii).collect::<String>());
                }
                _ => builder.add_comment(token, text())?,
            },
            Kind::Open { length } => {
                let (group, later) = tokens.split_at(length as usize + 1);
                return match builder.resolver.reply(&builder.after.position, tokens) {
                    Some(_) => self.reply(builder, group, later),
                    None => self.variation(builder, group),
                };
            }
            Kind::Word => return self.prose(builder, tokens, moves_follow),
            Kind::Integer(_) | Kind::Malformed => {
                return Err(fault(Cause::Move(MoveError::Malformed(excerpt(text())))));
            }
            Kind::Error(error) => return Err(fault(cause_of(error))),
            Kind::Symbol
            | Kind::Result
            | Kind::Star
            | Kind::Close
            | Kind::Tag { .. }
            | Kind::Fen => {
                builder.add_comment(token, text())?;
            }
        }
        Ok(1)
    }

    #[inline(always)]
    fn read_move(
        &self,
        builder: &mut LineBuilder<'_>,
        raw: RawMove,
        token: Token,
        later: &[Token],
    ) -> Result<(), LineFault> {
        let mv = builder.resolver.read(&builder.after.position, raw, token, later);
        if let Some(mv) = mv.map_err(|error| LineFault { token, cause: Cause::Move(error) })? {
            builder.push(Step::Move(mv), self.numbered_side);
        }
        builder.moves_read += 1;
        Ok(())
    }

    /// Words outside braces are a comment where they cannot change the game: before the first
    /// move number, or after the last move.
    fn prose(
        &mut self,
        builder: &mut LineBuilder<'_>,
        tokens: &[Token],
        moves_follow: bool,
    ) -> Result<usize, LineFault> {
        let is_prose = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Word
                    | Kind::Malformed
                    | Kind::Integer(_)
                    | Kind::Number { .. }
                    | Kind::Symbol
                    | Kind::Mark
            )
        };
        let mut run = &tokens[..tokens.iter().take_while(is_prose).count()];
        let (token, all) = (tokens[0], run.len());
        let numbered = matches!(run[all - 1].kind, Kind::Number { .. });
        if moves_follow && numbered {
            run = &run[..all - 1];
        }
        let text = &self.notation.source[token.start..run[run.len() - 1].end];
        let is_first = builder.line.nodes.is_empty();
        // `1. - 7-12`
        if is_first && text.chars().all(|c| to_ascii(c) == '-') {
            return Ok(all);
        }
        if moves_follow && !(is_first && numbered) {
            return Err(LineFault { token, cause: Cause::Prose(excerpt(text)) });
        }
        self.warnings.add(token.start, Cause::ProseKept(excerpt(text)));
        builder.add_comment(token, text).map(|()| all)
    }
}

pub(super) fn cause_of(error: SyntaxError) -> Cause {
    match error {
        SyntaxError::UnclosedComment => Cause::UnclosedComment,
        SyntaxError::UnopenedComment => Cause::UnopenedComment,
        SyntaxError::CommentTooLong => Cause::CommentTooLong,
        SyntaxError::UnclosedVariation => Cause::UnclosedVariation,
        SyntaxError::UnopenedVariation => Cause::UnopenedVariation,
        SyntaxError::TooDeep => Cause::TooDeep,
        SyntaxError::GameTooLong => Cause::GameTooLong,
    }
}
