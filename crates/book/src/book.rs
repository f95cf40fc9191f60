use std::{collections::HashMap, fmt};

use naname_rules::{Move, Position, Variant};

/// One variant's opening book. A position is found by whatever order of moves it was reached.
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    pub(crate) variant: Variant,
    /// Every legal move of each position, best first.
    pub(crate) positions: HashMap<Position, Vec<BookMove>>,
}

/// A move, with what the book knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// What it is worth to its player, in hundredths of a man: the engine's score at the end of its
    /// [line](Book::line).
    pub score: i32,
    /// How many plies of that line follow the move. A longer line has been searched more deeply.
    pub plies: u16,
}

impl Book {
    /// The game that it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Every legal move of `position`, best first, or none if the book does not hold it.
    pub fn moves(&self, position: &Position) -> &[BookMove] {
        self.positions.get(position).map_or(&[], Vec::as_slice)
    }

    /// `first`, which must be legal in `position`, and then the best moves until the book ends.
    pub fn line(&self, position: &Position, first: Move) -> Vec<Move> {
        let next = |(position, mv): &(Position, Move)| {
            let after = position.play(*mv).ok()?;
            Some((after, self.moves(&after).first()?.mv))
        };
        std::iter::successors(Some((*position, first)), next).map(|(_, mv)| mv).collect()
    }

    /// The positions that it holds, in no particular order.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = &Position> {
        self.positions.keys()
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("variant", &self.variant).finish_non_exhaustive()
    }
}
