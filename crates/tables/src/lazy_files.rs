//! The table files of a folder, each read when it is first probed.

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
    cache::BlockCache,
    file::{BLOCK_BYTES, TableFile},
    material::Material,
    table::Table,
};

/// The size of the cache that the largest tables share.
const CACHE_BYTES: usize = 512 << 20;
/// How often to check whether the background thread has finished reading a file.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

type Warn = Box<dyn Fn(&Path, io::Error) + Send + Sync>;

pub(crate) struct LazyFiles {
    /// The files that existed when the folder was opened, indexed by [`Material::slot`].
    slots: Vec<Option<LazyFile>>,
    variant: Variant,
    warn: Warn,
    cache: Arc<BlockCache>,
    /// Lets only one background thread read at a time, so that the search loses one core at most.
    reader_lock: Mutex<()>,
}

struct LazyFile {
    material: Material,
    path: PathBuf,
    /// `None` once the file has proved unusable.
    table: OnceLock<Option<Table>>,
    read_started: Once,
}

impl LazyFiles {
    pub(crate) fn new(variant: Variant, files: Vec<(Material, PathBuf)>, warn: Warn) -> Self {
        let mut slots: Vec<_> = (0..Material::SLOTS).map(|_| None).collect();
        for (material, path) in files {
            if let Some(slot) = material.slot() {
                let (table, read_started) = (OnceLock::new(), Once::new());
                slots[slot] = Some(LazyFile { material, path, table, read_started });
            }
        }
        let cache = Arc::new(BlockCache::new(CACHE_BYTES / BLOCK_BYTES));
        Self { slots, variant, warn, cache, reader_lock: Mutex::new(()) }
    }

    /// The table in `slot`. `None` if it has no valid file, or the file is not read by `deadline`.
    #[inline]
    pub(crate) fn table(
        self: &Arc<Self>,
        slot: usize,
        deadline: Option<Instant>,
    ) -> Option<&Table> {
        let lazy = self.slots[slot].as_ref()?;
        match (lazy.table.get(), deadline) {
            (Some(table), _) => table.as_ref(),
            (None, None) => self.read(slot),
            (None, Some(deadline)) => self.read_in_background(slot, deadline),
        }
    }

    #[cold]
    fn read(&self, slot: usize) -> Option<&Table> {
        let lazy @ LazyFile { material, path, .. } = self.slots[slot].as_ref()?;
        let read = || {
            let file = TableFile::read_as(self.variant, *material, fs::read(path)?);
            let file = file.map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))?;
            let is_largest = material.pieces() == Material::max_pieces(self.variant);
            Ok(if is_largest { Table::Cached(file, self.cache.clone()) } else { Table::Read(file) })
        };
        lazy.table.get_or_init(|| read().map_err(|error| (self.warn)(path, error)).ok()).as_ref()
    }

    /// Starts reading the file on another thread, and waits until `deadline` at most. The thread
    /// carries on after that, so that later probes find the table.
    #[cold]
    fn read_in_background(self: &Arc<Self>, slot: usize, deadline: Instant) -> Option<&Table> {
        let lazy = self.slots[slot].as_ref()?;
        lazy.read_started.call_once(|| {
            let files = self.clone();
            let reader = thread::Builder::new().spawn(move || {
                let _guard = files.reader_lock.lock();
                files.read(slot);
            });
            if reader.is_err() {
                self.read(slot);
            }
        });
        while lazy.table.get().is_none() && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
        lazy.table.get()?.as_ref()
    }
}
