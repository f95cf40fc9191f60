//! Collects findings by byte offset. Line numbers are worked out at the end, as most games have no
//! findings and need none.

use crate::{Cause, Finding, limits};

#[derive(Clone)]
struct PendingFinding {
    offset: usize,
    at: Option<String>,
    cause: Cause,
}

#[derive(Clone, Default)]
pub(super) struct PendingFindings(Vec<PendingFinding>);

impl PendingFindings {
    pub fn add(&mut self, offset: usize, cause: Cause) {
        self.add_at(offset, None, cause);
    }

    pub fn add_at(&mut self, offset: usize, at: Option<String>, cause: Cause) {
        if self.0.len() < limits::FINDINGS {
            self.0.push(PendingFinding { offset, at, cause });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Keeps only the first `count` findings.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Removes the findings from `offset` on, when that text turns out to belong to the next game.
    pub fn remove_from(&mut self, offset: usize) {
        self.0.retain(|pending| pending.offset < offset);
    }

    /// The findings in the order of `text`, which begins on line `first_line`.
    pub fn into_findings(mut self, game: u64, first_line: u64, text: &str) -> Vec<Finding> {
        self.0.sort_by_key(|pending| pending.offset);
        let finding = |PendingFinding { offset, at, cause }| {
            let before = text.as_bytes().get(..offset).unwrap_or(text.as_bytes());
            Finding { game, line: first_line + count_lines(before), at, cause }
        };
        self.0.into_iter().map(finding).collect()
    }
}

pub(super) fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}
