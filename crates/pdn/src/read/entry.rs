//! One game of a file, as far as it could be read.

use std::{fmt, ops::Range};

use naname_rules::Variant;

use super::{
    Basis, infer,
    lex::Kind,
    notation::{Notation, top_level_tokens},
    orientation::Orientation,
    pending::{PendingFindings, count_lines},
    replay::{NumberedPosition, Replay},
    split::RawGame,
    stated,
    survey::Survey,
    trial::{Start, Trial},
};
use crate::{Cause, Finding, GameResult, Record, Tags, finding::excerpt, limits};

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
    /// What was corrected, left out or guessed.
    pub warnings: Vec<Finding>,
    content: Result<Record, Tags>,
    text: String,
    unread: Unread,
}

/// Where the parts that could not be read are, as byte offsets into an entry's text.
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
            // Without a `*`, a game that has only tags would merge with the next game's tags.
            Err(_) if self.text.trim_end().ends_with(']') => writeln!(f, "{}\n*", self.text.trim()),
            Err(_) => writeln!(f, "{}", self.text.trim()),
        }
    }
}

/// What the reader knows about a game before it replays it.
pub(super) struct EntryContext<'a> {
    pub number: u64,
    /// The line on which the game's text begins.
    pub line: u64,
    pub given: Option<Variant>,
    pub survey: &'a mut Survey,
}

impl EntryContext<'_> {
    pub fn entry(mut self, raw_game: &mut RawGame<'_>) -> Entry {
        let variant = self.variant(raw_game).map_err(|cause| (raw_game.start, cause));
        let basis = variant.as_ref().map_or(Basis::Stated, |&(_, basis)| basis);
        let (content, unread) = match variant.and_then(|(variant, _)| record(raw_game, variant)) {
            Ok((record, unread)) => (Ok(record), unread),
            Err((offset, cause)) => {
                raw_game.faults.add(offset, cause);
                (Err(std::mem::take(&mut raw_game.tags)), Unread::default())
            }
        };
        let findings = |pending: &mut _| {
            std::mem::take::<PendingFindings>(pending).into_findings(
                self.number,
                self.line,
                raw_game.text,
            )
        };
        Entry {
            number: self.number,
            line: self.line
                + count_lines(&raw_game.text.as_bytes()[..raw_game.start.min(raw_game.text.len())]),
            basis,
            faults: findings(&mut raw_game.faults),
            warnings: findings(&mut raw_game.warnings),
            content,
            text: raw_game.text.to_owned(),
            unread,
        }
    }

    fn variant(&mut self, raw_game: &mut RawGame<'_>) -> Result<(Variant, Basis), Cause> {
        let (variant, basis) = match (stated::variant(raw_game), self.given) {
            (Ok(Some(stated)), Some(given))
                if given != stated
                    && !Trial::of(raw_game, stated).is_legal
                    && Trial::allows(raw_game, given) =>
            {
                (given, Basis::Given)
            }
            (Ok(Some(stated)), _) => (stated, Basis::Stated),
            (Ok(None) | Err(Cause::UnknownGameType(_)), Some(given)) => (given, Basis::Given),
            (Err(cause), _) => return Err(cause),
            (Ok(None), None) => {
                let guess = infer::guess(raw_game, *self.survey);
                if let Some(warning) = guess.warning {
                    raw_game.warnings.add(raw_game.start, warning);
                }
                (guess.trial.variant, guess.basis)
            }
        };
        if basis != Basis::Assumed {
            self.survey.note(variant);
        }
        Ok((variant, basis))
    }
}

/// Replays the game. It fails, with the offset of the fault, only if the FEN cannot be read.
fn record(
    raw_game: &mut RawGame<'_>,
    variant: Variant,
) -> Result<(Record, Unread), (usize, Cause)> {
    let start =
        Start::of(raw_game, variant).map_err(|error| (raw_game.fen_offset, Cause::Fen(error)))?;
    let repairs = start.repairs.into_iter().map(Cause::FenRepaired);
    for cause in repairs.chain(start.turn_is_guessed.then_some(Cause::UnknownTurn)) {
        raw_game.warnings.add(raw_game.fen_offset, cause);
    }
    let mut record = Record::new(start.position);
    record.first_number = first_number(raw_game);
    let notation = Notation::of(raw_game, &record.start, start.orientation);
    record.result = result(raw_game, variant, notation.orientation);
    record.tags = std::mem::take(&mut raw_game.tags);
    notation.orientation.name_players(&mut record.tags, variant);
    let RawGame { faults, warnings, tokens, .. } = raw_game;
    let mut replay = Replay {
        notation,
        numbered_side: record.numbered_side(),
        faults,
        warnings,
        unread: Vec::new(),
    };
    let (line, main_line) = replay.line(
        tokens,
        NumberedPosition { position: record.start, number: record.first_number.into() },
    );
    record.line = line;
    Ok((record, Unread { main_line, variations: replay.unread }))
}

fn first_number(raw_game: &RawGame<'_>) -> u16 {
    let before_first_move = top_level_tokens(&raw_game.tokens)
        .take_while(|(_, token)| !matches!(token.kind, Kind::Move(_)));
    let mut number = 1;
    for (index, token) in before_first_move {
        let move_follows = matches!(raw_game.tokens.get(index + 1), Some(next) if matches!(next.kind, Kind::Move(_)));
        if let (Kind::Number { value, .. } | Kind::Integer(value), true) =
            (token.kind, move_follows)
        {
            number = value.max(1);
        }
    }
    number
}

fn result(
    raw_game: &mut RawGame<'_>,
    variant: Variant,
    orientation: Orientation,
) -> Option<GameResult> {
    let tagged = raw_game.tags.get("Result").and_then(|text| orientation.result(text, variant));
    let Some(terminator) = raw_game.terminator.filter(|token| token.kind == Kind::Result) else {
        return tagged;
    };
    let text = terminator.text(raw_game.text);
    let written = orientation.result(text, variant);
    if tagged.zip(written).is_some_and(|(tagged, written)| tagged != written) {
        raw_game.warnings.add(terminator.start, Cause::ResultsDiffer(excerpt(text)));
    }
    if written.is_none() && raw_game.tags.get("Result").is_none() {
        raw_game.tags.set("Result", text);
    }
    tagged.or(written)
}
