//! A PDN file, read some games at a time so that progress can be shown.

use std::io::{self, Cursor};

use naname_rules::{Position, Variant};
use serde::Serialize;
use tsify::Tsify;

use super::tree::{Score, Tree, tag_pairs};
use crate::{
    Basis, Cause, Entry, Record,
    explorer::{Explorer, ResultCounts},
    read::Utf8Reader,
};

/// A fault or a warning.
#[derive(Clone, Serialize, Tsify)]
pub struct Finding {
    fault: bool,
    line: f64,
    /// The move, with its number.
    #[tsify(optional)]
    at: Option<String>,
    /// The cause's code. For a bad FEN it is `fen-` followed by the code of the FEN's error.
    cause: String,
    subject: String,
    /// The cause in English, in case the page has no translation for it.
    message: String,
}

/// A game as a list shows it.
#[derive(Serialize, Tsify)]
pub struct Row {
    /// Counted from 1.
    number: usize,
    tags: Vec<(String, String)>,
    result: Option<Score>,
    /// The game's first fault.
    fault: Option<Finding>,
}

/// The games that one call has read.
#[derive(Serialize, Tsify)]
pub struct Batch {
    rows: Vec<Row>,
}

/// One game, with its faults and warnings.
#[derive(Serialize, Tsify)]
pub struct Opened {
    number: usize,
    /// Absent if it is in none of the variants, or its FEN cannot be read.
    tree: Option<Tree>,
    /// Whether the variant is a guess or the caller's, and not the game's own.
    assumed: bool,
    findings: Vec<Finding>,
    /// The game as the file has it, and the parts of it that follow a fault.
    text: String,
    unread: Option<String>,
}

/// A move, and the results of the games in which it was played.
#[derive(Serialize, Tsify)]
pub struct Continuation {
    r#move: String,
    /// All of those games, including the ones with no result.
    games: u32,
    white: u32,
    draws: u32,
    black: u32,
}

/// What the games of a file played in one position.
#[derive(Serialize, Tsify)]
pub struct Explored {
    /// How many games reach it, including those that end in it.
    games: usize,
    /// The most played first.
    moves: Vec<Continuation>,
}

/// The text that follows each fault. The rest of a variation comes first, and keeps its parentheses.
fn unread_text(entry: &Entry) -> Option<String> {
    let variations = entry.unread_variations().map(|text| format!("({text})"));
    let parts: Vec<String> = variations.chain(entry.unread().map(str::to_owned)).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

/// A game is kept as text, which is far smaller than its tree, and read again when it is opened.
struct StoredGame {
    text: Box<str>,
    variant: Option<Variant>,
    assumed: bool,
    findings: Vec<Finding>,
}

/// The games of a file.
pub struct GameFile {
    /// Dropped at the end of the file, to free the text.
    reader: Option<Utf8Reader<Cursor<Vec<u8>>>>,
    games: Vec<StoredGame>,
    explorer: Explorer,
}

impl GameFile {
    /// `text` must be UTF-8. `variant` is as for [`Reader::variant`](crate::Reader::variant).
    pub fn new(text: Vec<u8>, variant: Option<Variant>) -> Self {
        let reader = Some(Utf8Reader::new(Cursor::new(text), variant));
        Self { reader, games: Vec::new(), explorer: Explorer::default() }
    }

    /// Reads up to `count` more games.
    ///
    /// # Errors
    ///
    /// If the text is not UTF-8.
    pub fn read(&mut self, count: usize) -> io::Result<Batch> {
        let mut rows = Vec::new();
        for entry in self.reader.iter_mut().flatten().take(count) {
            let entry = entry?;
            self.games.push(StoredGame::of(&entry));
            self.explorer.add(entry.record());
            rows.push(Row::of(self.games.len(), &entry));
        }
        if rows.len() < count {
            self.reader = None;
        }
        Ok(Batch { rows })
    }

    /// The game with this number, counted from 1, if it has been read.
    pub fn game(&self, number: usize) -> Option<Opened> {
        let stored = self.games.get(number.checked_sub(1)?)?;
        let entry = stored.variant.and_then(|variant| {
            Utf8Reader::new(Cursor::new(stored.text.as_bytes().to_vec()), Some(variant))
                .next()?
                .ok()
        });
        Some(Opened {
            number,
            tree: entry.as_ref().and_then(Entry::record).map(Tree::of),
            assumed: stored.assumed,
            findings: stored.findings.clone(),
            text: stored.text.to_string(),
            unread: entry.as_ref().and_then(unread_text),
        })
    }

    /// The moves that the main lines play in `position`.
    pub fn explore(&self, position: &Position) -> Explored {
        let stats = self.explorer.stats(position);
        let continuation = |(mv, ResultCounts { games, white, draws, black })| Continuation {
            r#move: position.move_text(mv),
            games,
            white,
            draws,
            black,
        };
        Explored { games: stats.games, moves: stats.moves.into_iter().map(continuation).collect() }
    }

    /// The numbers of the games whose main lines reach `position`.
    pub fn reaching(&self, position: Position) -> Vec<u32> {
        self.explorer.games_reaching(position).map(|index| index as u32 + 1).collect()
    }
}

impl StoredGame {
    fn of(entry: &Entry) -> Self {
        let faults = entry.faults.iter().map(|finding| Finding::of(finding, true));
        let warnings = entry.warnings.iter().map(|finding| Finding::of(finding, false));
        let asks_for_variant =
            |fault: &crate::Finding| matches!(fault.cause, Cause::UnknownGameType(_));
        Self {
            text: entry.text().into(),
            variant: entry.record().map(Record::variant),
            assumed: matches!(entry.basis, Basis::Assumed | Basis::Given)
                || entry.faults.iter().any(asks_for_variant),
            findings: faults.chain(warnings).collect(),
        }
    }
}

impl Row {
    fn of(number: usize, entry: &Entry) -> Self {
        Self {
            number,
            tags: tag_pairs(entry.tags()),
            result: entry.record().and_then(Score::of),
            fault: entry.faults.first().map(|finding| Finding::of(finding, true)),
        }
    }
}

impl Finding {
    fn of(finding: &crate::Finding, fault: bool) -> Self {
        let cause = match &finding.cause {
            Cause::Fen(error) => format!("fen-{}", error.code()),
            other => other.code().to_owned(),
        };
        let (line, at) = (finding.line as f64, finding.at.clone());
        let (subject, message) = (finding.cause.subject(), finding.cause.to_string());
        Self { fault, line, at, cause, subject, message }
    }
}
