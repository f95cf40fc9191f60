//! A move with its score and its line, as `best` and `book` print it in JSON.

use naname_book::{Book, BookMove};
use naname_engine::Line;
use naname_rules::Position;
use serde::Serialize;

#[derive(Serialize)]
pub struct ScoredLine {
    pub r#move: String,
    pub score: i32,
    pub line: Vec<String>,
}

impl ScoredLine {
    pub fn of_search(start: &Position, line: &Line) -> Self {
        Self {
            r#move: start.move_text(line.first_move()),
            score: line.score().hundredths(),
            line: start.line_text(line.moves()),
        }
    }

    pub fn of_book(book: &Book, start: &Position, entry: &BookMove) -> Self {
        Self {
            r#move: start.move_text(entry.mv),
            score: entry.score,
            line: start.line_text(&book.line(start, entry.mv)),
        }
    }
}
