//! Adds positions to a book, and writes its [file](crate::file).

use std::collections::{HashMap, HashSet};

use naname_rules::{Color, Move, Position, Variant};

use crate::{
    Book, BookError, BookMove,
    file::{Body, GOES_ON, MAX_PLIES, SIGNATURE, VERSION, file_order, score_of},
};

const MAX_GRADE: i32 = 100;

#[doc(hidden)]
impl Book {
    /// A book with no positions.
    pub fn empty(variant: Variant) -> Self {
        Self { variant, positions: HashMap::new() }
    }

    /// Whether a book can hold `position`, reached after `ply` plies.
    pub fn can_hold(position: &Position, ply: usize) -> bool {
        let has_king = Color::ALL.into_iter().any(|side| position.kings(side).any());
        ply < MAX_PLIES && !has_king && position.has_move()
    }

    /// Adds positions, each with the score of every legal move, and updates the scores of the moves
    /// that lead to them. A position that no book move leads to is dropped.
    ///
    /// # Errors
    ///
    /// If the book's file could not be read back. The book must not be saved then.
    pub fn extend(
        &mut self,
        searched: impl IntoIterator<Item = (Position, Vec<(Move, i32)>)>,
    ) -> Result<(), BookError> {
        for (position, scores) in searched {
            let moves = scores.into_iter().map(|(mv, score)| BookMove { mv, score, plies: 0 });
            self.positions.insert(position, moves.collect());
        }
        // Reading is what applies minimax, so a book in memory is always as its file would give it.
        *self = Self::from_body(&self.body()).ok_or(BookError::Damaged)?;
        Ok(())
    }

    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        // Writing numbers to a vector cannot fail.
        let body = postcard::to_allocvec(&self.body()).unwrap_or_default();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&body, 9);
        [&SIGNATURE[..], &VERSION.to_le_bytes(), &packed].concat()
    }

    fn body(&self) -> Body {
        let mut body = Body { variant: self.variant, tops: Vec::new(), moves: Vec::new() };
        let start = Position::start(self.variant);
        if self.positions.contains_key(&start) {
            self.write(start, 0, &mut HashSet::new(), &mut body);
        }
        body
    }

    fn write(
        &self,
        position: Position,
        ply: usize,
        written: &mut HashSet<Position>,
        body: &mut Body,
    ) {
        let goes_on = |mv: Move| {
            let after = position.play_unchecked(mv);
            Self::can_hold(&after, ply + 1) && self.positions.contains_key(&after)
        };
        let entries = self.moves(&position);
        let leaving = entries.iter().filter(|entry| !goes_on(entry.mv));
        let top = leaving.map(|entry| grade_of(entry.score)).max().unwrap_or(0);
        body.tops.push(top as i8);
        for mv in file_order(&position) {
            let after = position.play_unchecked(mv);
            if written.contains(&after) {
                continue;
            } else if goes_on(mv) {
                body.moves.push(GOES_ON);
                self.write(after, ply + 1, written, body);
            } else {
                let entry = entries.iter().find(|entry| entry.mv == mv);
                let grade = entry.map_or(-MAX_GRADE, |entry| grade_of(entry.score));
                body.moves.push((top + 1 - grade) as u8);
            }
        }
        written.insert(position);
    }
}

/// The grade whose score is nearest.
fn grade_of(score: i32) -> i32 {
    let grade = (25.0 + 5.0 * f64::from(score).abs()).sqrt() - 5.0;
    let around = [grade.floor(), grade.ceil()].map(|grade| (grade as i32).min(MAX_GRADE));
    let nearest =
        around.into_iter().min_by_key(|&grade| score_of(grade).abs_diff(score.saturating_abs()));
    score.signum() * nearest.unwrap_or(0)
}
