//! One game of a file, as far as it could be read.

use std::{fmt, ops::Range};

use naname_rules::Variant;

use super::{
    Basis,
    fit::{Notation, own_tokens},
    infer::{self, Trial},
    lex::Kind,
    notes::count_lines,
    replay::{Place, Replay},
    split::Draft,
    survey::Survey,
};
use crate::{Cause, Finding, GameResult, Record, Tags, finding::excerpt, game_type, limits};

/// One game of a file, with whatever is wrong with it.
///
/// [`Display`](fmt::Display) writes it again without losing what could not be read: as
/// [`Entry::into_record_with_unread`], or as the file has it if there is no record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the file, counted from 1.
    pub number: u64,
    /// The line that it begins on, counted from 1.
    pub line: u64,
    /// How its variant is known.
    pub basis: Basis,
    /// What could not be read. Each line of play is kept as far as its first fault.
    pub faults: Vec<Finding>,
    /// What was put right, left out or guessed.
    pub warnings: Vec<Finding>,
    content: Result<Record, Tags>,
    text: String,
    unread: Unread,
}

/// Places in an entry's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Unread {
    main_line: Option<usize>,
    variations: Vec<Range<usize>>,
}

impl Entry {
    /// The game, unless it is in none of the variants or its FEN cannot be read.
    pub fn record(&self) -> Option<&Record> {
        self.content.as_ref().ok()
    }

    /// As [`Entry::record`], by value.
    pub fn into_record(self) -> Option<Record> {
        self.content.ok()
    }

    /// The tags, which are read even if nothing else is.
    pub fn tags(&self) -> &Tags {
        self.content.as_ref().map_or_else(|tags| tags, |record| &record.tags)
    }

    /// The game as the file has it, in UTF-8.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The rest of the game's text, from the fault that ended its main line.
    pub fn unread(&self) -> Option<&str> {
        self.text.get(self.unread.main_line?..)
    }

    /// The rest of each variation that a fault ended.
    pub fn unread_variations(&self) -> impl Iterator<Item = &str> {
        self.unread.variations.iter().filter_map(|range| self.text.get(range.clone()))
    }

    /// The game, with the text that follows each fault added to its last comment, as far as
    /// [`limits::COMMENT_BYTES`] allows.
    pub fn into_record_with_unread(self) -> Option<Record> {
        let mut record = self.content.ok()?;
        let line = &mut record.line;
        let comment = line.nodes.last_mut().map_or(&mut line.comment, |node| &mut node.comment);
        let main_line = self.unread.main_line.map(|start| start..self.text.len());
        for range in self.unread.variations.into_iter().chain(main_line) {
            let text = format!("Not read: {}", self.text.get(range).unwrap_or_default());
            let room = limits::COMMENT_BYTES.saturating_sub(comment.as_str().len() + 1);
            comment.push(&text[..text.floor_char_boundary(room)]);
        }
        Some(record)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.content {
            Ok(record) if self.faults.is_empty() => record.fmt(f),
            Ok(_) => self.clone().into_record_with_unread().map_or(Ok(()), |record| record.fmt(f)),
            // A diagram with no star would run into the tags of the next game.
            Err(_) if self.text.trim_end().ends_with(']') => writeln!(f, "{}\n*", self.text.trim()),
            Err(_) => writeln!(f, "{}", self.text.trim()),
        }
    }
}

/// What is known of a game before it is read.
pub(super) struct Context<'a> {
    pub number: u64,
    /// The line on which the draft's text begins.
    pub line: u64,
    pub given: Option<Variant>,
    pub survey: &'a mut Survey,
}

impl Context<'_> {
    pub fn entry(mut self, draft: &mut Draft<'_>) -> Entry {
        let variant = self.variant(draft).map_err(|cause| (draft.start, cause));
        let basis = variant.as_ref().map_or(Basis::Stated, |&(_, basis)| basis);
        let (content, unread) = match variant.and_then(|(variant, _)| record(draft, variant)) {
            Ok((record, unread)) => (Ok(record), unread),
            Err((offset, cause)) => {
                draft.faults.add(offset, cause);
                (Err(std::mem::take(&mut draft.tags)), Unread::default())
            }
        };
        let findings = |notes: &mut _| {
            std::mem::take::<super::notes::Notes>(notes).into_findings(
                self.number,
                self.line,
                draft.text,
            )
        };
        Entry {
            number: self.number,
            line: self.line
                + count_lines(&draft.text.as_bytes()[..draft.start.min(draft.text.len())]),
            basis,
            faults: findings(&mut draft.faults),
            warnings: findings(&mut draft.warnings),
            content,
            text: draft.text.to_owned(),
            unread,
        }
    }

    fn variant(&mut self, draft: &mut Draft<'_>) -> Result<(Variant, Basis), Cause> {
        let (variant, basis) = match (game_type::stated(&draft.tags), self.given) {
            (Ok(Some(stated)), Some(given))
                if given != stated
                    && !Trial::of(draft, stated).is_legal
                    && Trial::allows(draft, given) =>
            {
                (given, Basis::Given)
            }
            (Ok(Some(stated)), _) => (stated, Basis::Stated),
            (Ok(None) | Err(Cause::UnknownGameType(_)), Some(given)) => (given, Basis::Given),
            (Err(cause), _) => return Err(cause),
            (Ok(None), None) => {
                let guess = infer::guess(draft, self.survey.usual);
                if self.survey.other_rules && guess.trial.variant.is_algebraic() {
                    return Err(Cause::OtherRules);
                }
                if let Some(doubt) = guess.doubt {
                    draft.warnings.add(draft.start, doubt);
                }
                (guess.trial.variant, guess.basis)
            }
        };
        if basis != Basis::Assumed {
            self.survey.usual = Some(variant);
        }
        Ok((variant, basis))
    }
}

/// The game and what could not be read, or the fault that leaves no game at all.
fn record(draft: &mut Draft<'_>, variant: Variant) -> Result<(Record, Unread), (usize, Cause)> {
    let start =
        infer::start(draft, variant).map_err(|error| (draft.fen_offset, Cause::Fen(error)))?;
    let repairs = start.repairs.into_iter().map(Cause::FenRepaired);
    for cause in repairs.chain(start.turn_is_guessed.then_some(Cause::UnknownTurn)) {
        draft.warnings.add(draft.fen_offset, cause);
    }
    let mut record = Record::new(start.position);
    record.first_number = first_number(draft);
    record.result = result(draft, variant);
    record.tags = std::mem::take(&mut draft.tags);
    let Draft { text: source, faults, warnings, tokens, .. } = draft;
    let notation = Notation::of(source, &record.start, tokens);
    if notation.rotated {
        name_players(&mut record.tags);
    }
    let mut replay =
        Replay { notation, opener: record.opener(), faults, warnings, unread: Vec::new() };
    let (line, main_line) =
        replay.line(tokens, Place { position: record.start, number: record.first_number.into() });
    record.line = line;
    Ok((record, Unread { main_line, variations: replay.unread }))
}

/// PlayStrategy names the players of an English game by who moves first.
fn name_players(tags: &mut Tags) {
    for (order, color) in [("P1", "Black"), ("P2", "White")] {
        if let (Some(name), None) = (tags.get(order).map(str::to_owned), tags.get(color)) {
            tags.set(color, &name);
        }
    }
}

fn first_number(draft: &Draft<'_>) -> u16 {
    let before_first_move =
        own_tokens(&draft.tokens).take_while(|(_, token)| !matches!(token.kind, Kind::Move(_)));
    let mut number = 1;
    for (index, token) in before_first_move {
        let move_follows =
            matches!(draft.tokens.get(index + 1), Some(next) if matches!(next.kind, Kind::Move(_)));
        if let (Kind::Number { value, .. } | Kind::Integer(value), true) =
            (token.kind, move_follows)
        {
            number = value.max(1);
        }
    }
    number
}

fn result(draft: &mut Draft<'_>, variant: Variant) -> Option<GameResult> {
    let tagged = draft.tags.get("Result").and_then(|text| GameResult::parse(variant, text));
    let Some(terminator) = draft.terminator.filter(|token| token.kind == Kind::Result) else {
        return tagged;
    };
    let text = terminator.text(draft.text);
    let written = GameResult::parse(variant, text);
    if tagged.zip(written).is_some_and(|(tagged, written)| tagged != written) {
        draft.warnings.add(terminator.start, Cause::ResultsDiffer(excerpt(text)));
    }
    if written.is_none() && draft.tags.get("Result").is_none() {
        draft.tags.set("Result", text);
    }
    tagged.or(written)
}
