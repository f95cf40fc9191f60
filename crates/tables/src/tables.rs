//! The crate's main type, which joins the store, the solver and the search for verdicts.

use std::{cmp::Reverse, fmt, time::Duration};

use naname_rules::{Game, Move, Position, Variant};

use crate::{
    file::{FileError, TableFile},
    material::Material,
    prober::Prober,
    retrograde::{self, BuildError},
    store::Store,
    table::Table,
    value::{Value, Verdict},
    verdict_search::VerdictSearch,
};

/// A growing set of one variant's endgame tables. Threads may share it while it grows.
pub struct Tables {
    pub(crate) store: Store,
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("variant", &self.variant()).finish_non_exhaustive()
    }
}

impl Tables {
    /// An empty set.
    pub fn new(variant: Variant) -> Self {
        Self { store: Store::new(variant) }
    }

    /// The most pieces for which tables can be built: 6 on the small board, and 5 on the large.
    pub const fn most_pieces(variant: Variant) -> u8 {
        Material::max_pieces(variant)
    }

    /// The variant that these tables are for.
    pub fn variant(&self) -> Variant {
        self.store.variant()
    }

    /// The number of pieces in the largest available table, or 0.
    #[doc(hidden)]
    pub fn largest(&self) -> u8 {
        self.store.largest()
    }

    /// The tables that the set lacks, among `material` and every ending that it can turn into, in
    /// an order in which they can be built.
    pub fn missing(&self, material: Material) -> Vec<Material> {
        let variant = self.variant();
        if material.pieces() > Material::max_pieces(variant) {
            return Vec::from_iter(material.is_too_large(variant).then_some(material));
        }
        let mut all = Material::up_to(material.pieces());
        all.retain(|&other| material.can_become(other) && self.store.get(other, None).is_none());
        all
    }

    /// The same as [`Self::missing`] for several endings, with no table listed twice.
    #[doc(hidden)]
    pub fn missing_for_all(&self, wanted: &[Material]) -> Vec<Material> {
        let mut all: Vec<_> = wanted.iter().flat_map(|&material| self.missing(material)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Builds whatever is [missing](Self::missing) for `material`, in memory.
    ///
    /// # Errors
    ///
    /// If the ending has too many pieces, or there is too little memory.
    pub fn build(&self, material: Material) -> Result<(), BuildError> {
        for material in self.missing(material) {
            self.store.add(material, Table::Built(retrograde::solve(&self.store, material)?));
        }
        Ok(())
    }

    /// One table as a file, or `None` if the set lacks it.
    pub fn to_bytes(&self, material: Material) -> Option<Vec<u8>> {
        self.store.get(material, None)?.to_bytes(self.variant(), material)
    }

    /// Adds a table from its file, and returns which table it is.
    ///
    /// # Errors
    ///
    /// If the bytes are not a valid table file of this variant.
    pub fn insert(&self, bytes: Vec<u8>) -> Result<Material, FileError> {
        Ok(self.store.add_file(TableFile::read(self.variant(), bytes)?))
    }

    /// The value of `position` for the side to move, or `None` if the set lacks its table.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.prober(None).probe(position)
    }

    /// Each legal move, best first, with its value for the side that makes it.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.prober(None).moves(position)
    }

    /// The result of `game` for the side to move, with best play and under all the draw rules.
    pub fn verdict(&self, game: &Game) -> Option<Verdict> {
        VerdictSearch::new(self.prober(None), game, VerdictSearch::DEFAULT_MAX_PROBES).current()
    }

    /// Each legal move, best first, with its verdict for the side that makes it. An unproven win
    /// ranks just above the draws, and an unproven loss just below them.
    pub fn verdicts(&self, game: &Game) -> Option<Vec<(Move, Verdict)>> {
        let mut search =
            VerdictSearch::new(self.prober(None), game, VerdictSearch::DEFAULT_MAX_PROBES);
        let mut moves = self.moves(game.position())?;
        moves.retain(|_| game.outcome().is_none());
        let judged = moves.into_iter().map(|(mv, value)| Some((mv, search.after(mv)?, value)));
        let mut moves: Vec<_> = judged.collect::<Option<_>>()?;
        moves.sort_by_key(|&(_, verdict, value)| {
            Reverse(verdict.proven().unwrap_or(match value {
                Value::Win(_) => Value::Win(u16::MAX),
                _ => Value::Loss(u16::MAX),
            }))
        });
        Some(moves.into_iter().map(|(mv, verdict, _)| (mv, verdict)).collect())
    }

    /// A view of the tables that waits for files only until `timeout` has passed. After that, a table
    /// counts as missing until a background thread has read it. With `None` it always waits.
    #[doc(hidden)]
    #[inline]
    pub fn prober(&self, timeout: Option<Duration>) -> Prober<'_> {
        Prober::new(&self.store, timeout)
    }

    /// Frees the decompressed blocks that probes have left in memory.
    #[doc(hidden)]
    pub fn shrink(&mut self) {
        self.store.drop_inflated_blocks();
    }
}
