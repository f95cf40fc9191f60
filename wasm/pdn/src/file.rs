//! A PDN file, read some games at a time so that progress can be shown.

use std::io::Cursor;

use naname_pdn::{self as pdn, Basis, Cause, Encoding, Entry, Reader, Record};
use naname_rules::{Position, Variant};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    explorer::{Explored, MainLine},
    tree::{Score, Tree, tag_pairs},
};

/// A fault or a warning.
#[derive(Clone, Serialize, Tsify)]
pub struct Finding {
    fault: bool,
    line: f64,
    /// The move, with its number.
    #[tsify(optional)]
    at: Option<String>,
    /// The code of the cause. That of a faulty FEN is `fen-` and the FEN's own.
    cause: String,
    subject: String,
    /// The cause in English, for one that the page has no sentence for.
    message: String,
}

/// A game as a list shows it.
#[derive(Serialize, Tsify)]
pub struct Row {
    /// Counted from 1.
    number: usize,
    tags: Vec<(String, String)>,
    result: Option<Score>,
    /// The first, if it has any.
    fault: Option<Finding>,
}

/// The games that one call has read.
#[derive(Serialize, Tsify)]
pub struct Batch {
    rows: Vec<Row>,
}

/// One game, and what the reader has to say of it.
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

/// What follows each fault. The rest of a variation comes first, and keeps its parentheses.
fn unread_text(entry: &Entry) -> Option<String> {
    let variations = entry.unread_variations().map(|text| format!("({text})"));
    let parts: Vec<String> = variations.chain(entry.unread().map(str::to_owned)).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

/// A game is kept as text, which is far smaller than its tree, and read again when it is opened.
struct Kept {
    text: Box<str>,
    variant: Option<Variant>,
    assumed: bool,
    findings: Vec<Finding>,
    line: MainLine,
}

/// The games of a file.
#[wasm_bindgen]
pub struct GameFile {
    /// Dropped at the end of the file, and the bytes with it.
    reader: Option<Reader<Cursor<Vec<u8>>>>,
    guessed: Option<Encoding>,
    games: Vec<Kept>,
}

#[wasm_bindgen]
impl GameFile {
    /// `variant` and `encoding` overrule the reader's guesses.
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: Vec<u8>,
        variant: Option<String>,
        encoding: Option<String>,
    ) -> Result<Self, JsError> {
        let reader = Reader::new(Cursor::new(bytes))
            .variant(variant.map(|name| name.parse::<Variant>()).transpose()?)
            .encoding(encoding.map(|name| name.parse::<Encoding>()).transpose()?);
        Ok(Self { reader: Some(reader), guessed: None, games: Vec::new() })
    }

    /// Reads up to `count` more games. It throws if the file is not text.
    pub fn read(&mut self, count: usize) -> Result<Ts<Batch>, JsError> {
        let mut rows = Vec::new();
        if let Some(reader) = &mut self.reader {
            for entry in reader.take(count) {
                let entry = entry?;
                self.games.push(Kept::of(&entry));
                rows.push(Row::of(self.games.len(), &entry));
            }
            self.guessed = reader.guessed_encoding();
        }
        if rows.len() < count {
            self.reader = None;
        }
        Ok(Batch { rows }.into_ts()?)
    }

    /// The encoding that was guessed, if the file is neither UTF-8 nor UTF-16.
    #[wasm_bindgen(js_name = guessedEncoding)]
    pub fn guessed_encoding(&self) -> Option<String> {
        self.guessed.map(|encoding| encoding.to_string())
    }

    /// The game with this number, counted from 1.
    pub fn game(&self, number: usize) -> Result<Ts<Opened>, JsError> {
        let kept = number.checked_sub(1).and_then(|index| self.games.get(index));
        let kept = kept.ok_or_else(|| JsError::new("there is no such game"))?;
        let entry = kept.variant.and_then(|variant| {
            Reader::new(kept.text.as_bytes()).variant(variant).encoding(Encoding::UTF_8).next()
        });
        let entry = entry.transpose()?;
        let opened = Opened {
            number,
            tree: entry.as_ref().and_then(Entry::record).map(Tree::of),
            assumed: kept.assumed,
            findings: kept.findings.clone(),
            text: kept.text.to_string(),
            unread: entry.as_ref().and_then(unread_text),
        };
        Ok(opened.into_ts()?)
    }

    /// The moves that the main lines play in a position.
    pub fn explore(&self, variant: &str, fen: &str) -> Result<Ts<Explored>, JsError> {
        let position = Position::from_fen(variant.parse()?, fen)?;
        Ok(Explored::of(&position, self.games.iter().map(|game| &game.line)).into_ts()?)
    }

    /// The numbers of the games whose main lines reach a position.
    pub fn reaching(&self, variant: &str, fen: &str) -> Result<Vec<u32>, JsError> {
        let position = Position::from_fen(variant.parse()?, fen)?;
        let games = (1..).zip(&self.games);
        Ok(games
            .filter_map(|(number, game)| game.line.reaches(&position).and(Some(number)))
            .collect())
    }
}

impl Kept {
    fn of(entry: &Entry) -> Self {
        let faults = entry.faults.iter().map(|finding| Finding::of(finding, true));
        let warnings = entry.warnings.iter().map(|finding| Finding::of(finding, false));
        let asks_for_variant = |fault: &pdn::Finding| {
            matches!(fault.cause, Cause::OtherRules | Cause::UnknownGameType(_))
        };
        Self {
            text: entry.text().into(),
            variant: entry.record().map(Record::variant),
            assumed: matches!(entry.basis, Basis::Assumed | Basis::Given)
                || entry.faults.iter().any(asks_for_variant),
            findings: faults.chain(warnings).collect(),
            line: entry.record().map(MainLine::of).unwrap_or_default(),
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
    fn of(finding: &pdn::Finding, fault: bool) -> Self {
        let cause = match &finding.cause {
            Cause::Fen(error) => format!("fen-{}", error.code()),
            other => other.code().to_owned(),
        };
        let (line, at) = (finding.line as f64, finding.at.clone());
        let (subject, message) = (finding.cause.subject(), finding.cause.to_string());
        Self { fault, line, at, cause, subject, message }
    }
}
