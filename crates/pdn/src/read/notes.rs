//! Findings as they are gathered, before their lines are counted.

use crate::{Cause, Finding, limits};

#[derive(Clone)]
struct Note {
    offset: usize,
    at: Option<String>,
    cause: Cause,
}

#[derive(Clone, Default)]
pub(super) struct Notes(Vec<Note>);

impl Notes {
    pub fn add(&mut self, offset: usize, cause: Cause) {
        self.add_at(offset, None, cause);
    }

    pub fn add_at(&mut self, offset: usize, at: Option<String>, cause: Cause) {
        if self.0.len() < limits::FINDINGS {
            self.0.push(Note { offset, at, cause });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Forgets all but the first `count` notes.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Forgets what was noted from `offset` on, which turned out to be the next game's.
    pub fn cut(&mut self, offset: usize) {
        self.0.retain(|note| note.offset < offset);
    }

    /// In the order of `text`, which begins on line `first_line`.
    pub fn into_findings(mut self, game: u64, first_line: u64, text: &str) -> Vec<Finding> {
        self.0.sort_by_key(|note| note.offset);
        let finding = |Note { offset, at, cause }| {
            let before = text.as_bytes().get(..offset).unwrap_or(text.as_bytes());
            Finding { game, line: first_line + count_lines(before), at, cause }
        };
        self.0.into_iter().map(finding).collect()
    }
}

pub(super) fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}
