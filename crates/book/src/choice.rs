//! Which of the book's moves the computer plays.

use naname_rules::{Position, unstable::mix_bits};

use crate::{Book, BookMove};

/// A move may be played if its score is within this many hundredths of a man of the best.
const MARGIN: i32 = 8;
/// A position that scores at most this is equal, and any move that keeps it so may be played too.
/// Otherwise every English game would open alike.
const EQUAL_MARGIN: i32 = 10;
/// Near the end of a line the book has seen less than a second's search would, so a move is played
/// only if its line goes on for this many plies.
const MIN_PLIES: u16 = 3;

impl Book {
    /// The best move, or `None` where the book knows too little and a search would do better.
    pub fn best(&self, position: &Position) -> Option<BookMove> {
        self.moves(position).first().copied().filter(|best| best.plies >= MIN_PLIES)
    }

    /// As [`Book::best`], but picks at random among the moves that are nearly as good, the better
    /// ones more often. The same position and `seed` give the same move.
    pub fn choose(&self, position: &Position, seed: u64) -> Option<BookMove> {
        let best = self.best(position)?;
        let trusted = self.moves(position).iter().filter(|entry| entry.plies >= MIN_PLIES);
        let near_best = best.score - MARGIN;
        let lowest =
            if best.score <= EQUAL_MARGIN { near_best.min(-EQUAL_MARGIN) } else { near_best };
        // A weighted choice: a move is listed once for each hundredth from `lowest` up to its score.
        let weighted: Vec<BookMove> =
            trusted.flat_map(|&entry| (lowest..=entry.score).map(move |_| entry)).collect();
        let random = mix_bits(mix_bits(seed) ^ position.key());
        weighted.get((random % weighted.len() as u64) as usize).copied()
    }
}
