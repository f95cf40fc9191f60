//! One game of a file, as the page stores it and as it opens it.

use naname_rules::Variant;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::tree::Tree;
use crate::{Basis, Cause, Entry, Record, read::Utf8Reader};

/// A fault or a warning.
#[derive(Clone, Serialize, Deserialize, Tsify)]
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

/// A game is kept as text, which is far smaller than its tree, and read again when it is opened.
#[derive(Serialize, Deserialize, Tsify)]
pub struct StoredGame {
    text: String,
    /// Absent if it is in none of the variants, or its FEN cannot be read.
    #[tsify(optional)]
    variant: Option<Variant>,
    assumed: bool,
    findings: Vec<Finding>,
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

impl StoredGame {
    pub(super) fn of(entry: &Entry) -> Self {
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

    fn entry(&self) -> Option<Entry> {
        Utf8Reader::new(self.text.as_bytes(), Some(self.variant?)).next()?.ok()
    }

    /// Reads it again. `number` is its place in its file, counted from 1.
    pub fn open(self, number: usize) -> Opened {
        let entry = self.entry();
        Opened {
            number,
            tree: entry.as_ref().and_then(Entry::record).map(Tree::of),
            assumed: self.assumed,
            findings: self.findings,
            text: self.text,
            unread: entry.as_ref().and_then(unread_text),
        }
    }

    /// The game as PDN 3.0, which names its variant, with whatever could not be read.
    pub fn to_pdn(&self) -> String {
        let text = self.text.trim();
        match self.entry() {
            Some(entry) => entry.to_string(),
            // Without a `*`, a game that has only tags would merge with the next game's tags.
            None if text.ends_with(']') => format!("{text}\n*\n"),
            None => format!("{text}\n"),
        }
    }
}

/// The text that follows each fault. The rest of a variation comes first, and keeps its parentheses.
fn unread_text(entry: &Entry) -> Option<String> {
    let variations = entry.unread_variations().map(|text| format!("({text})"));
    let parts: Vec<String> = variations.chain(entry.unread().map(str::to_owned)).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

impl Finding {
    pub(super) fn of(finding: &crate::Finding, fault: bool) -> Self {
        let cause = match &finding.cause {
            Cause::Fen(error) => format!("fen-{}", error.code()),
            other => other.code().to_owned(),
        };
        let (line, at) = (finding.line as f64, finding.at.clone());
        let (subject, message) = (finding.cause.subject(), finding.cause.to_string());
        Self { fault, line, at, cause, subject, message }
    }
}
