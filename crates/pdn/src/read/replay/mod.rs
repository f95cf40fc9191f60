//! Plays a game's tokens, and builds its tree of moves.

mod parentheses;

use std::ops::Range;

use naname_rules::{Color, MoveError, Position, unstable::to_ascii};

use super::{
    cursor::Cursor,
    fit::{Notation, own_tokens},
    infer::setup_fen,
    lex::{Break, Kind, Token, Written},
    notes::Notes,
};
use crate::{Cause, Comment, Line, Node, Step, Strength, finding::excerpt, limits};

pub(super) struct Replay<'a> {
    pub notation: Notation<'a>,
    /// The side whose moves carry the numbers.
    pub opener: Color,
    pub faults: &'a mut Notes,
    pub warnings: &'a mut Notes,
    /// The text of variations, from the fault that ended each.
    pub unread: Vec<Range<usize>>,
}

/// A position, with the number of the move to be played in it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub position: Position,
    pub number: u32,
}

/// A fault that ends a line.
struct Stop {
    token: Token,
    cause: Cause,
}

/// A line that is being built.
struct Growing<'a> {
    line: Line,
    cursor: Cursor<'a>,
    /// Before and after the last node.
    before: Place,
    after: Place,
    /// Variations that came before the first move.
    early: Vec<Line>,
    /// How many moves have been written. Move numbers may count each hop of a capture.
    written: usize,
    /// The last move number that was written, and how many moves were written before it.
    numbered: Option<(u16, usize)>,
}

impl Growing<'_> {
    #[inline(always)]
    fn push(&mut self, step: Step, opener: Color) {
        let closes = matches!(step, Step::Move(_)) && self.after.position.turn() != opener;
        self.before = self.after;
        self.after = Place {
            position: step.after(&self.before.position),
            number: self.before.number + u32::from(closes),
        };
        self.line
            .nodes
            .push(Node { variations: std::mem::take(&mut self.early), ..Node::new(step) });
    }

    fn comment(&mut self) -> &mut Comment {
        self.line.nodes.last_mut().map_or(&mut self.line.comment, |node| &mut node.comment)
    }

    fn remark(&mut self, token: Token, text: &str) -> Result<(), Stop> {
        let comment = self.comment();
        if comment.as_str().len() + usize::from(!comment.is_empty()) + text.len()
            > limits::COMMENT_BYTES
        {
            return Err(Stop { token, cause: Cause::CommentTooLong });
        }
        comment.push(text);
        Ok(())
    }
}

impl Replay<'_> {
    /// The line as far as it can be read, and the offset of the text that could not.
    pub fn line(&mut self, tokens: &[Token], start: Place) -> (Line, Option<usize>) {
        let (moves, last_move) = own_tokens(tokens)
            .filter(|(_, token)| matches!(token.kind, Kind::Move(_) | Kind::Setup))
            .fold((0, None), |(moves, _), (index, _)| (moves + 1, Some(index)));
        let line = Line { nodes: Vec::with_capacity(moves), ..Line::default() };
        let mut growing = Growing {
            line,
            cursor: Cursor::new(self.notation),
            before: start,
            after: start,
            early: Vec::new(),
            written: 0,
            numbered: None,
        };
        let mut index = 0;
        while let Some(rest) = tokens.get(index..).filter(|rest| !rest.is_empty()) {
            match self.read(&mut growing, rest, last_move > Some(index)) {
                Ok(used) => index += used,
                Err(Stop { token, cause }) => {
                    let written = matches!(cause, Cause::Move(_)).then_some(token);
                    self.faults.add_at(
                        token.start,
                        Some(self.numbered(growing.after, written)),
                        cause,
                    );
                    return (growing.line, Some(token.start));
                }
            }
        }
        let lone = own_tokens(tokens).find(|(_, token)| matches!(token.kind, Kind::Open { .. }));
        let lone = lone.filter(|_| !growing.early.is_empty()).map(|(_, token)| token.start);
        if let Some(offset) = lone {
            self.faults.add(offset, Cause::LoneVariation);
        }
        (growing.line, lone)
    }

    fn numbered(&self, place: Place, written: Option<Token>) -> String {
        let Some(token) = written else { return place.number.to_string() };
        let dots = if place.position.turn() == self.opener { "." } else { "..." };
        format!("{}{dots} {}", place.number, excerpt(token.text(self.notation.source)))
    }

    /// Reads the first of `tokens`, with any that belong to it, and tells how many those were.
    #[inline]
    fn read(
        &mut self,
        growing: &mut Growing<'_>,
        tokens: &[Token],
        moves_follow: bool,
    ) -> Result<usize, Stop> {
        let (token, later) = (tokens[0], &tokens[1..]);
        let text = || token.text(self.notation.source);
        let stop = |cause| Stop { token, cause };
        match token.kind {
            Kind::Move(written) => self.read_move(growing, written, token, later)?,
            Kind::Number { value, .. } | Kind::Integer(value)
                if later.first().is_some_and(|next| matches!(next.kind, Kind::Move(_))) =>
            {
                let written = growing.written;
                if let Some((last, before)) = growing.numbered.replace((value, written))
                    && usize::from(value) > usize::from(last) + (written - before).div_ceil(2)
                {
                    self.warnings.add(token.start, Cause::NumbersJump(value));
                }
            }
            Kind::Number { .. } => {}
            Kind::Setup => {
                let read = Position::from_fen_with_warnings(
                    growing.after.position.variant(),
                    setup_fen(text()),
                );
                let (position, repairs) = read.map_err(|error| stop(Cause::Fen(error)))?;
                repairs
                    .into_iter()
                    .for_each(|repair| self.warnings.add(token.start, Cause::FenRepaired(repair)));
                growing.push(Step::Setup(position), self.opener);
                growing.numbered = None;
            }
            Kind::Comment => {
                let comment = token.comment(self.notation.source);
                if comment.contains('{') && text().starts_with('{') {
                    self.warnings.add(token.start, Cause::BraceInComment);
                }
                growing.remark(token, comment)?;
            }
            Kind::Mark | Kind::Nag(_) => match (growing.line.nodes.last_mut(), token.kind) {
                (Some(node), Kind::Nag(nag)) => node.nags.push(nag),
                (Some(node), _) if node.strength.is_none() => {
                    node.strength =
                        Strength::new(&text().chars().map(to_ascii).collect::<String>());
                }
                _ => growing.remark(token, text())?,
            },
            Kind::Open { length } => {
                let (group, later) = tokens.split_at(length as usize + 1);
                return match growing.cursor.reply(&growing.after.position, tokens) {
                    Some(_) => self.reply(growing, group, later),
                    None => self.variation(growing, group),
                };
            }
            Kind::Word => return self.prose(growing, tokens, moves_follow),
            Kind::Integer(_) | Kind::Malformed => {
                return Err(stop(Cause::Move(MoveError::Malformed(excerpt(text())))));
            }
            Kind::Broken(broken) => return Err(stop(cause_of(broken))),
            Kind::Symbol
            | Kind::Result
            | Kind::Star
            | Kind::Close
            | Kind::Tag { .. }
            | Kind::Fen => {
                growing.remark(token, text())?;
            }
        }
        Ok(1)
    }

    #[inline(always)]
    fn read_move(
        &self,
        growing: &mut Growing<'_>,
        written: Written,
        token: Token,
        later: &[Token],
    ) -> Result<(), Stop> {
        let mv = growing.cursor.read(&growing.after.position, written, token, later);
        if let Some(mv) = mv.map_err(|error| Stop { token, cause: Cause::Move(error) })? {
            growing.push(Step::Move(mv), self.opener);
        }
        growing.written += 1;
        Ok(())
    }

    /// Words outside braces are a comment where they cannot change the game: before the first
    /// move number, or after the last move.
    fn prose(
        &mut self,
        growing: &mut Growing<'_>,
        tokens: &[Token],
        moves_follow: bool,
    ) -> Result<usize, Stop> {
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
        let is_first = growing.line.nodes.is_empty();
        // `1. - 7-12`
        if is_first && text.chars().all(|c| to_ascii(c) == '-') {
            return Ok(all);
        }
        if moves_follow && !(is_first && numbered) {
            return Err(Stop { token, cause: Cause::Prose(excerpt(text)) });
        }
        self.warnings.add(token.start, Cause::ProseKept(excerpt(text)));
        growing.remark(token, text).map(|()| all)
    }
}

pub(super) fn cause_of(broken: Break) -> Cause {
    match broken {
        Break::UnclosedComment => Cause::UnclosedComment,
        Break::UnopenedComment => Cause::UnopenedComment,
        Break::CommentTooLong => Cause::CommentTooLong,
        Break::UnclosedVariation => Cause::UnclosedVariation,
        Break::UnopenedVariation => Cause::UnopenedVariation,
        Break::TooDeep => Cause::TooDeep,
        Break::GameTooLong => Cause::GameTooLong,
    }
}
