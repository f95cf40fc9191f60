//! Reads a PDN file into the batches that the library stores, some games at a time.

use std::io::{self, Read};

use naname_rules::{Position, Variant};
use serde::Serialize;
use tsify::Tsify;

use super::{
    game::{Finding, StoredGame},
    tree::{Score, tag_pairs},
};
use crate::{
    Entry, Line, Record,
    index::{IndexBuilder, moves_hash},
    read::Utf8Reader,
};

/// A batch ends once it has this much text, since opening one game reads its whole batch.
const BATCH_BYTES: usize = 4 << 20;

/// Enough for the longest opening that has a name.
const OPENING_PLIES: usize = 12;

/// What a list needs of a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    tags: Vec<(String, String)>,
    result: Option<Score>,
    /// The game's first fault.
    fault: Option<Finding>,
    plies: usize,
    /// The first moves, if the game begins in the usual position.
    opening: Option<String>,
    /// Equal for games with the same main line. A game with a fault has none, since its unread
    /// part may differ, and nor has one with neither moves nor a position.
    moves_hash: Option<f64>,
    /// How many comments, marks and variations it has.
    notes: usize,
}

/// The games that one call has read.
#[derive(Serialize, Tsify)]
pub struct Progress {
    games: Vec<(Summary, StoredGame)>,
    /// Whether the batch has no room for more.
    full: bool,
    /// Whether the file has ended.
    done: bool,
}

/// Reads a file, and indexes each batch of its games.
pub struct Indexer<R> {
    reader: Utf8Reader<R>,
    index: IndexBuilder,
    /// The length of the batch's text.
    bytes: usize,
}

impl<R: Read> Indexer<R> {
    /// `text` must be UTF-8. `variant` is as for [`Reader::variant`](crate::Reader::variant).
    pub fn new(text: R, variant: Option<Variant>) -> Self {
        Self { reader: Utf8Reader::new(text, variant), index: IndexBuilder::default(), bytes: 0 }
    }

    /// Adds up to `count` more games to the batch.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or is not UTF-8.
    pub fn read(&mut self, count: usize) -> io::Result<Progress> {
        let mut games = Vec::new();
        while games.len() < count && !self.is_full() {
            let Some(entry) = self.reader.next().transpose()? else {
                return Ok(Progress { games, full: false, done: true });
            };
            self.index.add(entry.record());
            self.bytes += entry.text().len();
            games.push((Summary::of(&entry), StoredGame::of(&entry)));
        }
        Ok(Progress { games, full: self.is_full(), done: false })
    }

    fn is_full(&self) -> bool {
        self.index.is_full() || self.bytes >= BATCH_BYTES
    }

    /// Ends the batch, and returns the buckets of its index.
    pub fn finish_batch(&mut self) -> Vec<Vec<u8>> {
        self.bytes = 0;
        self.index.finish()
    }
}

impl Summary {
    fn of(entry: &Entry) -> Self {
        let record = entry.record();
        let has_usual_start = |it: &&Record| it.start == Position::start(it.variant());
        let is_comparable = |it: &&Record| {
            entry.faults.is_empty() && !(it.line.nodes.is_empty() && has_usual_start(it))
        };
        Self {
            tags: tag_pairs(entry.tags()),
            result: record.and_then(Score::of),
            fault: entry.faults.first().map(|finding| Finding::of(finding, true)),
            plies: record.map_or(0, Record::plies),
            opening: record.filter(has_usual_start).map(opening),
            // A script's numbers hold 53 bits.
            moves_hash: record.filter(is_comparable).map(|it| (moves_hash(it) >> 11) as f64),
            notes: record.map_or(0, |it| count_notes(&it.line)),
        }
    }
}

fn opening(record: &Record) -> String {
    let first = record.line.walk(record.start).take(OPENING_PLIES);
    let moves = first.map_while(|(before, node)| match node.step {
        crate::Step::Move(mv) => Some(before.move_text(mv)),
        crate::Step::Setup(_) => None,
    });
    moves.collect::<Vec<_>>().join(" ")
}

fn count_notes(line: &Line) -> usize {
    let of_node = |node: &crate::Node| {
        usize::from(!node.comment.as_str().is_empty())
            + usize::from(node.strength.is_some())
            + node.nags.len()
            + node.variations.iter().map(|it| 1 + count_notes(it)).sum::<usize>()
    };
    usize::from(!line.comment.as_str().is_empty()) + line.nodes.iter().map(of_node).sum::<usize>()
}
