//! The opening books of a session.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{BuildHasher, RandomState},
};

use naname_book::Book;
use naname_engine::Score;
use naname_rules::{Move, Position, Variant};

#[derive(Default)]
pub(crate) struct Books {
    pub(crate) is_on: bool,
    /// Those that the client named, and the embedded ones that have been needed.
    loaded: HashMap<Variant, Book>,
}

impl Books {
    /// Uses the book at `path` for its variant. `none` goes back to the embedded books.
    pub(crate) fn set_file(&mut self, path: &str) -> Result<(), String> {
        if path == "none" {
            self.loaded.clear();
        } else {
            let book = Book::open(path).map_err(|error| error.to_string())?;
            self.loaded.insert(book.variant(), book);
        }
        Ok(())
    }

    /// The variant's book, if books are on. The first call reads it.
    pub(crate) fn get(&mut self, variant: Variant) -> Option<&Book> {
        match self.loaded.entry(variant) {
            _ if !self.is_on => None,
            Entry::Occupied(entry) => Some(entry.into_mut()),
            Entry::Vacant(entry) => Some(entry.insert(Book::embedded(variant).ok()?)),
        }
    }

    /// The score and the line of a move to play, chosen at random among the sound ones.
    pub(crate) fn choose(&mut self, position: &Position) -> Option<(Score, Vec<Move>)> {
        let book = self.get(position.variant())?;
        let chosen = book.choose(position, RandomState::new().hash_one(()))?;
        Some((Score::from_hundredths(chosen.score), book.line(position, chosen.mv)))
    }
}
