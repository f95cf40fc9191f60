//! Look-ups that need not wait for a file to be read.

use std::{cmp::Reverse, time::Duration};

use naname_rules::{Move, Position};
use web_time::Instant;

use crate::{Tables, Value};

/// [`Tables`], as one search sees them.
#[derive(Clone, Copy, Debug)]
pub struct Access<'a> {
    tables: &'a Tables,
    deadline: Option<Instant>,
}

impl<'a> Access<'a> {
    /// Waits for files until `patience` has run out, or for as long as it takes. After that a table
    /// is missing until it has been read in the background.
    #[inline]
    pub fn within(tables: &'a Tables, patience: Option<Duration>) -> Self {
        Self { tables, deadline: patience.and_then(|time| Instant::now().checked_add(time)) }
    }

    /// As [`Tables::largest`].
    pub fn largest(self) -> u8 {
        self.tables.largest()
    }

    /// As [`Tables::probe`].
    #[inline]
    pub fn probe(self, position: &Position) -> Option<Value> {
        if position.variant() != self.tables.variant() {
            None
        } else if position.pieces(!position.turn()).is_empty() {
            Some(if position.legal_moves().is_empty() { Value::Loss(0) } else { Value::Win(1) })
        } else {
            self.tables.look_up(position, self.deadline)
        }
    }

    /// As [`Tables::moves`].
    pub fn moves(self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.probe(position)?;
        let valued = |&mv| Some((mv, self.probe(&position.play_unchecked(mv))?.a_ply_earlier()));
        let mut moves: Vec<_> = position.legal_moves().iter().map(valued).collect::<Option<_>>()?;
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Some(moves)
    }
}
