//! The tables at hand for one variant.

#[cfg(feature = "folder")]
use std::sync::Arc;
use std::{
    cmp::Reverse,
    fmt,
    sync::{
        OnceLock,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
};

use naname_rules::{Game, Move, Position, Variant, unstable::with_rules};
use web_time::Instant;

use crate::{
    FileError, Material, Value, Verdict,
    access::Access,
    file::{self, File},
    index::Numbering,
    material::Force,
    proof::Proof,
    retrograde,
};
#[cfg(feature = "folder")]
use crate::{cache::Cache, shelf::Shelf};

/// The numbers that [`slot`] gives a force: no side has every piece.
const FORCES: usize = Material::MOST_PIECES as usize * Material::MOST_PIECES as usize;
pub(crate) const SLOTS: usize = FORCES * FORCES;

/// A table that could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// It has more than [`Tables::most_pieces`].
    #[error("the ending {0} has too many pieces for a table")]
    TooLarge(Material),
    /// Building takes two bytes a position, and they could not be had.
    #[error("there is not enough memory to build the table {0}")]
    Memory(Material),
    /// A table that it rests on is unreadable, or a win takes more than 254 plies.
    #[error("the table {0} could not be solved from the smaller ones")]
    Unsolved(Material),
}

pub(crate) enum Table {
    Built(Vec<u8>),
    Read(File),
    /// Too large to keep all that is inflated of it.
    #[cfg(feature = "folder")]
    Cached(File, Arc<Cache>),
}

/// A growing set of one variant's endgame tables. Threads may share it while it grows.
pub struct Tables {
    variant: Variant,
    slots: Vec<OnceLock<Table>>,
    largest: AtomicU8,
    /// Asked for what the slots lack.
    #[cfg(feature = "folder")]
    shelf: Option<Arc<Shelf>>,
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("variant", &self.variant).finish_non_exhaustive()
    }
}

impl Tables {
    /// No tables yet.
    pub fn new(variant: Variant) -> Self {
        let slots = (0..SLOTS).map(|_| OnceLock::new()).collect();
        Self {
            variant,
            slots,
            largest: AtomicU8::new(0),
            #[cfg(feature = "folder")]
            shelf: None,
        }
    }

    /// The files on `shelf`, the largest of which have so many `pieces`.
    #[cfg(feature = "folder")]
    pub(crate) fn shelved(variant: Variant, shelf: Shelf, pieces: u8) -> Self {
        Self { shelf: Some(Arc::new(shelf)), largest: pieces.into(), ..Self::new(variant) }
    }

    /// The most pieces for which tables can be built: 6 on the small board, and 5 on the large.
    pub const fn most_pieces(variant: Variant) -> u8 {
        if variant.size() == 8 { Material::MOST_PIECES } else { 5 }
    }

    /// The game that these tables are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The pieces of the largest table at hand, or 0.
    #[doc(hidden)]
    pub fn largest(&self) -> u8 {
        self.largest.load(Relaxed)
    }

    /// What is not at hand of `material` and all that it can turn into, in the order to build it.
    pub fn missing(&self, material: Material) -> Vec<Material> {
        if material.pieces() > Self::most_pieces(self.variant) {
            return Vec::from_iter((material.weak.pieces > 0).then_some(material));
        }
        let mut all = Material::up_to(material.pieces());
        all.retain(|&other| material.can_become(other) && self.table(other, None).is_none());
        all
    }

    /// Builds whatever is [missing](Self::missing) for `material`, in memory.
    ///
    /// # Errors
    ///
    /// If the ending has too many pieces, or there is too little memory.
    pub fn build(&self, material: Material) -> Result<(), BuildError> {
        for material in self.missing(material) {
            self.add(material, Table::Built(self.solve(material)?));
        }
        Ok(())
    }

    /// The file of one table, if it is at hand.
    pub fn to_bytes(&self, material: Material) -> Option<Vec<u8>> {
        Some(match self.table(material, None)? {
            Table::Built(values) => file::write(self.variant, material, values),
            Table::Read(file) => file.bytes.clone(),
            #[cfg(feature = "folder")]
            Table::Cached(file, _) => file.bytes.clone(),
        })
    }

    /// Takes the file of one table, and tells which it is.
    ///
    /// # Errors
    ///
    /// If the bytes are not a sound table file of this variant.
    pub fn insert(&self, bytes: Vec<u8>) -> Result<Material, FileError> {
        Ok(self.add_file(File::read(self.variant, bytes)?))
    }

    /// The value of `position` for the side to move, if its table is at hand.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.patiently().probe(position)
    }

    /// Each legal move, best first, with its value for the side that makes it.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.patiently().moves(position)
    }

    /// What `game` comes to for the side to move, under all the draw rules.
    pub fn verdict(&self, game: &Game) -> Option<Verdict> {
        Proof::new(self.patiently(), game, Proof::THOROUGH).now()
    }

    /// Each legal move, best first, with what it comes to for the side that makes it. An unproven
    /// win ranks just above the draws, and an unproven loss just below them.
    pub fn verdicts(&self, game: &Game) -> Option<Vec<(Move, Verdict)>> {
        let mut proof = Proof::new(self.patiently(), game, Proof::THOROUGH);
        let mut moves = self.moves(game.position())?;
        moves.retain(|_| game.outcome().is_none());
        let judged = moves.into_iter().map(|(mv, value)| Some((mv, proof.after(mv)?, value)));
        let mut moves: Vec<_> = judged.collect::<Option<_>>()?;
        moves.sort_by_key(|&(_, verdict, value)| {
            Reverse(verdict.proven().unwrap_or(match value {
                Value::Win(_) => Value::Win(u16::MAX),
                _ => Value::Loss(u16::MAX),
            }))
        });
        Some(moves.into_iter().map(|(mv, verdict, _)| (mv, verdict)).collect())
    }

    #[inline]
    fn patiently(&self) -> Access<'_> {
        Access::within(self, None)
    }

    /// As [`Access::probe`], after a move in this variant.
    #[inline(always)]
    pub(crate) fn look_up(&self, position: &Position, deadline: Option<Instant>) -> Option<Value> {
        let turn = position.turn();
        let (mover, other) = (Force::of(position, turn), Force::of(position, !turn));
        if mover.pieces == 0 {
            return Some(Value::Loss(0));
        }
        let table = self.table(Material::new(mover, other), deadline)?;
        let entry = Numbering::of(position.variant()).entry(position, mover, other);
        let byte = match table {
            Table::Built(values) => values.get(entry).copied(),
            Table::Read(file) => file.get(entry),
            #[cfg(feature = "folder")]
            Table::Cached(file, cache) => file.get_by(cache, entry),
        };
        byte.map(Value::from_byte)
    }

    pub(crate) fn solve(&self, material: Material) -> Result<Vec<u8>, BuildError> {
        if material.pieces() > Self::most_pieces(self.variant) {
            return Err(BuildError::TooLarge(material));
        }
        with_rules!(self.variant, R => retrograde::solve::<R>(self, material))
    }

    pub(crate) fn add_file(&self, file: File) -> Material {
        let material = file.material;
        self.add(material, Table::Read(file));
        material
    }

    /// Frees what look-ups have inflated of the files.
    #[doc(hidden)]
    pub fn shrink(&mut self) {
        for table in self.slots.iter_mut().filter_map(OnceLock::get_mut) {
            if let Table::Read(file) = table {
                file.forget_blocks();
            }
        }
    }

    fn add(&self, material: Material, table: Table) {
        if let Some(slot) = slot(material) {
            self.slots[slot].get_or_init(|| table);
            self.largest.fetch_max(material.pieces(), Relaxed);
        }
    }

    #[inline(always)]
    #[cfg_attr(not(feature = "folder"), expect(unused_variables))]
    fn table(&self, material: Material, deadline: Option<Instant>) -> Option<&Table> {
        let slot = slot(material)?;
        #[cfg(feature = "folder")]
        if let (None, Some(shelf)) = (self.slots[slot].get(), &self.shelf) {
            return shelf.table(slot, deadline);
        }
        self.slots[slot].get()
    }
}

#[inline(always)]
pub(crate) fn slot(material: Material) -> Option<usize> {
    let most = Material::MOST_PIECES;
    let number = |force: Force| usize::from(force.pieces * most + force.kings);
    (material.strong.pieces < most)
        .then(|| number(material.strong) * FORCES + number(material.weak))
}
