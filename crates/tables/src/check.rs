//! Checks a table forwards, by the plain move generator and none of the builder's reasoning.

use naname_rules::{Color, Position};

use crate::{
    Material, Tables, Value,
    index::{Numbering, Placement, set_up},
    parallel,
};

impl Tables {
    /// Checks that every value in the table of `material` follows from those a move later, and
    /// gives the plies of its longest win. The error is a position that is wrong or not at hand.
    #[doc(hidden)]
    pub fn check(&self, material: Material) -> Result<u16, Position> {
        let numbering = Numbering::of(self.variant());
        if material.pieces() > Self::most_pieces(self.variant()) {
            return Err(Position::start(self.variant()));
        }
        let blacks = numbering.list(material.weak);
        // Equal forces have one half, which White's positions cover.
        let turns = &Color::ALL[..if material.strong == material.weak { 1 } else { 2 }];
        let check_row = |white: Placement| {
            let boards = blacks.iter().map(|&black| (numbering.turned(white), black));
            let mut positions = boards.flat_map(|(white, black)| {
                turns.iter().filter_map(move |&turn| set_up(self.variant(), turn, white, black))
            });
            positions.try_fold(0, |longest, position| match self.checked(&position) {
                Some(Value::Win(plies)) => Ok(plies.max(longest)),
                Some(_) => Ok(longest),
                None => Err(position),
            })
        };
        let rows = parallel::map(numbering.list(material.strong), check_row);
        rows.into_iter().try_fold(0, |longest, row| Ok(row?.max(longest)))
    }

    fn checked(&self, position: &Position) -> Option<Value> {
        let mut best = Value::Loss(0);
        for &mv in &position.legal_moves() {
            best = best.max(self.probe(&position.play_unchecked(mv))?.a_ply_earlier());
        }
        self.probe(position).filter(|&stored| stored == best)
    }
}
