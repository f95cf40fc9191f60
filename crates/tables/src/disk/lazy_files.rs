//! The files of a folder, each opened when it is first probed.

use std::{
    fs::File,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, Once, OnceLock},
    thread,
    time::Duration,
};

use naname_rules::Variant;
use web_time::Instant;

use super::{
    cache::{Cache, Cached, Warn},
    distance_file::DistanceFile,
    wdl_file::{self, WdlFile},
};
use crate::{atomic_write::write_atomically, material::Material, table::Table};

/// How often to check whether the background thread has finished reading a file.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

pub(crate) struct LazyFiles {
    /// The tables that existed when the folder was opened, indexed by [`Material::slot`].
    slots: Vec<Option<Box<LazyFile>>>,
    variant: Variant,
    warn: Warn,
    cache: Cache,
    /// Lets only one background thread read at a time, so that the search loses one core at most.
    reader_lock: Mutex<()>,
    /// The same for deriving files. That takes much longer, and must not hold up the readers.
    deriver_lock: Mutex<()>,
}

struct LazyFile {
    material: Material,
    path: PathBuf,
    /// `None` if the file has proved unusable.
    table: OnceLock<Option<Table>>,
    read_started: Once,
    /// `None` if it could be neither found nor derived.
    wdl: OnceLock<Option<Cached<WdlFile>>>,
    wdl_sought: Once,
    deriving_started: Once,
}

impl LazyFiles {
    pub(crate) fn new(
        variant: Variant,
        files: Vec<(Material, PathBuf)>,
        cache: Cache,
        warn: Warn,
    ) -> Self {
        let mut slots: Vec<_> = (0..Material::SLOTS).map(|_| None).collect();
        for (material, path) in files {
            if let Some(slot) = material.slot() {
                slots[slot] = Some(Box::new(LazyFile {
                    material,
                    path,
                    table: OnceLock::new(),
                    read_started: Once::new(),
                    wdl: OnceLock::new(),
                    wdl_sought: Once::new(),
                    deriving_started: Once::new(),
                }));
            }
        }
        let (reader_lock, deriver_lock) = (Mutex::new(()), Mutex::new(()));
        Self { slots, variant, warn, cache, reader_lock, deriver_lock }
    }

    /// The table in `slot`. `None` if it has no valid file, or the file is not read by `deadline`.
    #[inline]
    pub(crate) fn table(
        self: &Arc<Self>,
        slot: usize,
        deadline: Option<Instant>,
    ) -> Option<&Table> {
        let lazy = self.slots[slot].as_ref()?;
        let table = match (lazy.table.get(), deadline) {
            (Some(table), _) => table.as_ref(),
            (None, None) => self.read(slot),
            (None, Some(deadline)) => self.read_in_background(slot, deadline),
        };
        table.filter(|table| table.on_disk().is_some_and(Cached::is_usable))
    }

    /// The win/draw/loss file of the table in `slot`. If it has yet to be derived and `may_wait` is
    /// false, that is done in the background, and the answer is `None` meanwhile.
    #[inline]
    pub(crate) fn wdl(self: &Arc<Self>, slot: usize, may_wait: bool) -> Option<&Cached<WdlFile>> {
        let file = match self.slots[slot].as_ref()?.wdl.get() {
            Some(file) => file.as_ref(),
            None => self.find_or_derive(slot, may_wait),
        };
        file.filter(|file| file.is_usable())
    }

    #[cold]
    fn read(&self, slot: usize) -> Option<&Table> {
        let LazyFile { material, path, table, .. } = self.slots[slot].as_deref()?;
        let read = || {
            let file = DistanceFile::open(path, self.variant, *material);
            let file = file.map_err(|error| (self.warn)(path, error)).ok()?;
            Some(Table::OnDisk(Box::new(Cached::new(file, path, &self.cache, &self.warn))))
        };
        table.get_or_init(read).as_ref()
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

    #[cold]
    fn find_or_derive(self: &Arc<Self>, slot: usize, may_wait: bool) -> Option<&Cached<WdlFile>> {
        let lazy = self.slots[slot].as_ref()?;
        lazy.wdl_sought.call_once(|| {
            if let Some(file) = self.find_wdl(lazy) {
                lazy.wdl.get_or_init(|| Some(file));
            }
        });
        if may_wait || lazy.wdl.get().is_some() {
            return self.derive_wdl(slot);
        }
        lazy.deriving_started.call_once(|| {
            let files = self.clone();
            // If the system refuses a thread, the distances go on serving instead.
            thread::Builder::new().spawn(move || files.derive_wdl(slot).is_some()).ok();
        });
        None
    }

    /// Where a win/draw/loss file is kept: beside its table or, if that folder cannot be written,
    /// in the user's cache folder.
    fn wdl_paths(&self, lazy: &LazyFile) -> impl Iterator<Item = PathBuf> {
        let own = format!("naname/wdl/{}/{}.wdl", self.variant.name(), lazy.material);
        let own = dirs::cache_dir().map(|cache| cache.join(own));
        [lazy.path.with_extension("wdl")].into_iter().chain(own)
    }

    /// A stored file that was derived from the table file as it is now.
    fn find_wdl(&self, lazy: &LazyFile) -> Option<Cached<WdlFile>> {
        let checksum = DistanceFile::stated_checksum(&lazy.path).ok()?;
        self.wdl_paths(lazy)
            .filter(|path| path.is_file())
            .filter_map(|path| self.open_wdl(File::open(&path), &path, lazy.material))
            .find(|found| found.file.source_checksum == checksum)
    }

    fn derive_wdl(&self, slot: usize) -> Option<&Cached<WdlFile>> {
        let lazy = self.slots[slot].as_ref()?;
        let derive = || {
            let _guard = self.deriver_lock.lock();
            let distances = self.read(slot)?.on_disk()?;
            let bytes = distances.read(|it| wdl_file::derive(it, self.variant, lazy.material))?;
            match self.wdl_paths(lazy).find(|path| write_atomically(path, &bytes).is_ok()) {
                Some(path) => self.open_wdl(File::open(&path), &path, lazy.material),
                None => {
                    let path = lazy.path.with_extension("wdl");
                    self.open_wdl(temporary_file(&bytes), &path, lazy.material)
                }
            }
        };
        lazy.wdl.get_or_init(derive).as_ref()
    }

    fn open_wdl(
        &self,
        file: io::Result<File>,
        path: &Path,
        material: Material,
    ) -> Option<Cached<WdlFile>> {
        let file = file.and_then(|file| WdlFile::open(file, self.variant, material));
        let file = file.map_err(|error| (self.warn)(path, error)).ok()?;
        Some(Cached::new(file, path, &self.cache, &self.warn))
    }
}

/// A file of these `bytes` that has no name, and disappears once it is closed.
fn temporary_file(bytes: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}
