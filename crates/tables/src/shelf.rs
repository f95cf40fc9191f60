//! The files of a folder, each read when it is first looked into.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, Once, OnceLock},
    thread,
    time::Duration,
};

use naname_rules::Variant;
use web_time::Instant;

use crate::{
    Material, Tables,
    cache::Cache,
    file::{BLOCK, File},
    tables::{SLOTS, Table, slot},
};

/// What the largest tables may keep inflated, all together.
const CACHE_BYTES: usize = 512 << 20;
/// How often a file that another thread is reading is looked for.
const POLL: Duration = Duration::from_micros(200);

type Warn = Box<dyn Fn(&Path, io::Error) + Send + Sync>;

pub(crate) struct Shelf {
    /// By slot: the files that were there at the start.
    items: Vec<Option<Item>>,
    variant: Variant,
    warn: Warn,
    cache: Arc<Cache>,
    /// Held while reading in the background, so that the search loses one core at most.
    turn: Mutex<()>,
}

struct Item {
    material: Material,
    path: PathBuf,
    /// `None` once the file has proved unusable.
    table: OnceLock<Option<Table>>,
    ordered: Once,
}

impl Shelf {
    pub(crate) fn new(variant: Variant, files: Vec<(Material, PathBuf)>, warn: Warn) -> Self {
        let mut items: Vec<_> = (0..SLOTS).map(|_| None).collect();
        for (material, path) in files {
            if let Some(slot) = slot(material) {
                let (table, ordered) = (OnceLock::new(), Once::new());
                items[slot] = Some(Item { material, path, table, ordered });
            }
        }
        let cache = Arc::new(Cache::new(CACHE_BYTES / BLOCK));
        Self { items, variant, warn, cache, turn: Mutex::new(()) }
    }

    /// The table in `slot`, unless it has no sound file or is not read by `deadline`.
    #[inline]
    pub(crate) fn table(
        self: &Arc<Self>,
        slot: usize,
        deadline: Option<Instant>,
    ) -> Option<&Table> {
        let item = self.items[slot].as_ref()?;
        match (item.table.get(), deadline) {
            (Some(table), _) => table.as_ref(),
            (None, None) => self.read(slot),
            (None, Some(deadline)) => self.order(slot, deadline),
        }
    }

    #[cold]
    fn read(&self, slot: usize) -> Option<&Table> {
        let item @ Item { material, path, .. } = self.items[slot].as_ref()?;
        let read = || {
            let file = File::read_as(self.variant, *material, fs::read(path)?);
            let file = file.map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))?;
            let is_largest = material.pieces() == Tables::most_pieces(self.variant);
            Ok(if is_largest { Table::Cached(file, self.cache.clone()) } else { Table::Read(file) })
        };
        item.table.get_or_init(|| read().map_err(|error| (self.warn)(path, error)).ok()).as_ref()
    }

    /// Has another thread read the file, which goes on after the deadline for the sake of later
    /// look-ups.
    #[cold]
    fn order(self: &Arc<Self>, slot: usize, deadline: Instant) -> Option<&Table> {
        let item = self.items[slot].as_ref()?;
        item.ordered.call_once(|| {
            let shelf = self.clone();
            let reader = thread::Builder::new().spawn(move || {
                let _turn = shelf.turn.lock();
                shelf.read(slot);
            });
            if reader.is_err() {
                self.read(slot);
            }
        });
        while item.table.get().is_none() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        item.table.get()?.as_ref()
    }
}
