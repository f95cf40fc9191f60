//! Probing with a deadline, so that a search on the clock does not wait for a file to be read.

use std::{cmp::Reverse, time::Duration};

use naname_rules::{Move, Position};
use web_time::Instant;

use crate::{store::Store, value::Value};

/// The tables and the deadline of one search. [`crate::Tables::prober`] makes it.
#[derive(Clone, Copy, Debug)]
pub struct Prober<'a> {
    store: &'a Store,
    deadline: Option<Instant>,
}

impl<'a> Prober<'a> {
    #[inline]
    pub(crate) fn new(store: &'a Store, timeout: Option<Duration>) -> Self {
        Self { store, deadline: timeout.and_then(|time| Instant::now().checked_add(time)) }
    }

    /// As [`crate::Tables::largest`].
    pub fn largest(self) -> u8 {
        self.store.largest()
    }

    /// As [`crate::Tables::probe`].
    #[inline]
    pub fn probe(self, position: &Position) -> Option<Value> {
        if position.variant() != self.store.variant() {
            None
        } else if position.pieces(!position.turn()).is_empty() {
            Some(if position.legal_moves().is_empty() { Value::Loss(0) } else { Value::Win(1) })
        } else {
            self.store.look_up(position, self.deadline)
        }
    }

    /// As [`crate::Tables::moves`].
    pub fn moves(self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.probe(position)?;
        let valued = |&mv| Some((mv, self.probe(&position.play_unchecked(mv))?.a_ply_earlier()));
        let mut moves: Vec<_> = position.legal_moves().iter().map(valued).collect::<Option<_>>()?;
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Some(moves)
    }
}
