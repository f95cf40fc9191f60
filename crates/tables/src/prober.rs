//! Probing with a deadline, so that a search on the clock does not wait for a file to be read.

use std::{cmp::Reverse, time::Duration};

use naname_rules::{Move, Position, unstable::insertion_sort};
use web_time::Instant;

use crate::{
    store::Store,
    value::{Value, Wdl},
};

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

    /// Whether the tables are read from disk. A distance may then take as long as some hundreds of
    /// nodes of a search, and [`Self::wdl`] is much quicker.
    #[inline(always)]
    pub fn is_on_disk(self) -> bool {
        #[cfg(feature = "folder")]
        return self.store.is_on_disk();
        #[cfg(not(feature = "folder"))]
        false
    }

    /// The value of `position` in a win/draw/loss file. `None` if a capture is due, which those files
    /// leave out, or if there is no such file. A missing file is derived from its table: at once if
    /// there is no deadline, and otherwise in the background.
    #[inline]
    #[cfg_attr(not(feature = "folder"), expect(unused_variables))]
    pub fn wdl(self, position: &Position) -> Option<Wdl> {
        #[cfg(feature = "folder")]
        if position.variant() == self.store.variant() && !position.must_capture() {
            return self.store.look_up_wdl(position, self.deadline.is_none());
        }
        None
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
        insertion_sort(&mut moves, |&(_, value)| Reverse(value));
        Some(moves)
    }
}
