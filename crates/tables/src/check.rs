//! Verifies a table with the ordinary forward move generator, so that a fault in the retrograde
//! solver cannot hide itself.

use naname_rules::{Color, Position};

use crate::{
    index::{Indexer, Placement, to_position},
    material::Material,
    parallel,
    tables::Tables,
    value::Value,
};

impl Tables {
    /// Checks that every value in the table of `material` follows from the values one move later,
    /// and returns the plies of its longest win. The error is a position whose value is wrong or
    /// unavailable.
    #[doc(hidden)]
    pub fn check(&self, material: Material) -> Result<u16, Position> {
        let indexer = Indexer::of(self.variant());
        if material.pieces() > Self::most_pieces(self.variant()) {
            return Err(Position::start(self.variant()));
        }
        let blacks = indexer.list(material.weak);
        // With equal forces the table has only one half, so the positions with White to move cover
        // it.
        let turns = &Color::ALL[..if material.strong == material.weak { 1 } else { 2 }];
        let check_row = |white: Placement| {
            let boards = blacks.iter().map(|&black| (indexer.flipped(white), black));
            let mut positions = boards.flat_map(|(white, black)| {
                turns
                    .iter()
                    .filter_map(move |&turn| to_position(self.variant(), turn, white, black))
            });
            positions.try_fold(0, |longest, position| match self.verified_value(&position) {
                Some(Value::Win(plies)) => Ok(plies.max(longest)),
                Some(_) => Ok(longest),
                None => Err(position),
            })
        };
        let rows = parallel::map(indexer.list(material.strong), check_row);
        rows.into_iter().try_fold(0, |longest, row| Ok(row?.max(longest)))
    }

    fn verified_value(&self, position: &Position) -> Option<Value> {
        let mut best = Value::Loss(0);
        for &mv in &position.legal_moves() {
            best = best.max(self.probe(&position.play_unchecked(mv))?.a_ply_earlier());
        }
        self.probe(position).filter(|&stored| stored == best)
    }
}
