//! Holds one variant's tables, and looks positions up in them. Both the solver and the prober
//! read from here.

#[cfg(feature = "folder")]
use std::sync::Arc;
use std::{
    fmt,
    sync::{
        OnceLock,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
};

use naname_rules::{Position, Variant};
use web_time::Instant;

#[cfg(feature = "folder")]
use crate::{disk::lazy_files::LazyFiles, value::Wdl};
use crate::{
    file::TableFile,
    index::Indexer,
    material::{Force, Material},
    table::Table,
    value::Value,
};

pub(crate) struct Store {
    variant: Variant,
    /// Indexed by [`Material::slot`].
    slots: Vec<OnceLock<Table>>,
    /// The number of pieces in the largest table.
    largest: AtomicU8,
    /// Consulted when a table's slot is empty.
    #[cfg(feature = "folder")]
    lazy_files: Option<Arc<LazyFiles>>,
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("variant", &self.variant).finish_non_exhaustive()
    }
}

impl Store {
    pub(crate) fn new(variant: Variant) -> Self {
        Self {
            variant,
            slots: (0..Material::SLOTS).map(|_| OnceLock::new()).collect(),
            largest: AtomicU8::new(0),
            #[cfg(feature = "folder")]
            lazy_files: None,
        }
    }

    /// `largest` is the number of pieces in the largest of the `files`.
    #[cfg(feature = "folder")]
    pub(crate) fn with_lazy_files(variant: Variant, files: LazyFiles, largest: u8) -> Self {
        Self { lazy_files: Some(Arc::new(files)), largest: largest.into(), ..Self::new(variant) }
    }

    #[inline]
    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn largest(&self) -> u8 {
        self.largest.load(Relaxed)
    }

    /// The value of `position`, which must be of this variant, and in which the side that has just
    /// moved must have a piece. It waits for the table's file until `deadline` at most.
    #[inline(always)]
    pub(crate) fn look_up(&self, position: &Position, deadline: Option<Instant>) -> Option<Value> {
        let turn = position.turn();
        let (mover, other) = (Force::of(position, turn), Force::of(position, !turn));
        if mover.pieces == 0 {
            return Some(Value::Loss(0));
        }
        let table = self.get(Material::new(mover, other), deadline)?;
        let entry = Indexer::of(position.variant()).entry(position, mover, other);
        table.get(entry).map(Value::from_byte)
    }

    #[cfg(feature = "folder")]
    #[inline]
    pub(crate) fn is_on_disk(&self) -> bool {
        self.lazy_files.is_some()
    }

    /// The value of `position` in a win/draw/loss file. It must be of this variant, and have no
    /// capture due. `may_wait` allows deriving the file now.
    #[cfg(feature = "folder")]
    #[inline]
    pub(crate) fn look_up_wdl(&self, position: &Position, may_wait: bool) -> Option<Wdl> {
        let turn = position.turn();
        let (mover, other) = (Force::of(position, turn), Force::of(position, !turn));
        let file = self.lazy_files.as_ref()?.wdl(Material::new(mover, other).slot()?, may_wait)?;
        file.get(Indexer::of(position.variant()).entry(position, mover, other))
    }

    #[inline(always)]
    #[cfg_attr(not(feature = "folder"), expect(unused_variables))]
    pub(crate) fn get(&self, material: Material, deadline: Option<Instant>) -> Option<&Table> {
        let slot = material.slot()?;
        #[cfg(feature = "folder")]
        if let (None, Some(files)) = (self.slots[slot].get(), &self.lazy_files) {
            return files.table(slot, deadline);
        }
        self.slots[slot].get()
    }

    pub(crate) fn add(&self, material: Material, table: Table) {
        if let Some(slot) = material.slot() {
            self.slots[slot].get_or_init(|| table);
            self.largest.fetch_max(material.pieces(), Relaxed);
        }
    }

    pub(crate) fn add_file(&self, file: TableFile) -> Material {
        let material = file.material;
        self.add(material, Table::Read(file));
        material
    }

    pub(crate) fn drop_inflated_blocks(&mut self) {
        for table in self.slots.iter_mut().filter_map(OnceLock::get_mut) {
            if let Table::Read(file) = table {
                file.drop_inflated_blocks();
            }
        }
    }
}
