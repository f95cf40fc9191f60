//! The one place where blocks of table files are kept in memory.

use std::{
    fmt, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use quick_cache::{Weighter, sync};

/// What the cache and the allocator spend on a block besides its bytes, rounded up.
const BLOCK_OVERHEAD: u64 = 160;

/// The number of an open file, and of a block in it.
type Key = (u32, u32);
pub(crate) type Warn = Arc<dyn Fn(&Path, io::Error) + Send + Sync>;

/// A fixed amount of memory for the tables that a [`Folder`](crate::Folder) opens. It is taken only
/// as probes need it. Once it is full, a block that is read replaces those that are least used.
///
/// Clones share the memory, so one cache can serve several variants and threads.
#[derive(Clone)]
pub struct Cache(Arc<Shared>);

struct Shared {
    blocks: sync::Cache<Key, Arc<[u8]>, BlockWeighter>,
    max_bytes: u64,
    /// What the indexes of the open files take. The blocks get the rest.
    index_bytes: Mutex<u64>,
    files_opened: AtomicU32,
}

#[derive(Clone)]
struct BlockWeighter;

impl Weighter<Key, Arc<[u8]>> for BlockWeighter {
    fn weight(&self, _: &Key, block: &Arc<[u8]>) -> u64 {
        block.len() as u64 + BLOCK_OVERHEAD
    }
}

impl Cache {
    /// The size of [`Cache::default`].
    pub const DEFAULT_MEGABYTES: usize = 256;
    /// The indexes of the open files always stay in memory, and count towards the size. This much
    /// holds those of every table of one variant, with room left for blocks.
    pub const MIN_MEGABYTES: usize = 8;
    /// More than the tables of any variant can fill.
    pub const MAX_MEGABYTES: usize = 16_384;

    /// A cache of this many megabytes, held between [`Self::MIN_MEGABYTES`] and
    /// [`Self::MAX_MEGABYTES`].
    pub fn new(megabytes: usize) -> Self {
        Self::of_bytes((megabytes.clamp(Self::MIN_MEGABYTES, Self::MAX_MEGABYTES) as u64) << 20)
    }

    /// A cache of any size, for tests.
    #[doc(hidden)]
    pub fn of_bytes(max_bytes: u64) -> Self {
        // The expected number of blocks decides into how many separately locked parts the cache is
        // split, and each part must have room for many of the larger blocks.
        let expected = (max_bytes / crate::file::BLOCK_BYTES as u64).max(1) as usize;
        Self(Arc::new(Shared {
            blocks: sync::Cache::with_weighter(expected, max_bytes, BlockWeighter),
            max_bytes,
            index_bytes: Mutex::new(0),
            files_opened: AtomicU32::new(0),
        }))
    }

    /// The memory that blocks and indexes take now.
    pub fn used_bytes(&self) -> u64 {
        let index_bytes = self.0.index_bytes.lock().unwrap_or_else(PoisonError::into_inner);
        *index_bytes + self.0.blocks.weight()
    }

    fn add_index_bytes(&self, change: i64) {
        let mut index_bytes = self.0.index_bytes.lock().unwrap_or_else(PoisonError::into_inner);
        *index_bytes = index_bytes.saturating_add_signed(change);
        // The parts of the cache round their equal shares up, so the total is rounded down first.
        let parts = self.0.blocks.num_shards() as u64;
        self.0.blocks.set_capacity(self.0.max_bytes.saturating_sub(*index_bytes) / parts * parts);
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MEGABYTES)
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").field("max_bytes", &self.0.max_bytes).finish_non_exhaustive()
    }
}

/// A file whose blocks can be read and checked one at a time.
pub(crate) trait BlockFile {
    fn read_block(&self, block: usize) -> io::Result<Arc<[u8]>>;

    /// The memory that the file takes while it is open.
    fn index_bytes(&self) -> usize;
}

/// A file that is read through a [`Cache`].
pub(crate) struct Cached<F: BlockFile> {
    pub(crate) file: F,
    number: u32,
    cache: Cache,
    path: PathBuf,
    warn: Warn,
    has_failed: AtomicBool,
}

impl<F: BlockFile> Cached<F> {
    pub(crate) fn new(file: F, path: &Path, cache: &Cache, warn: &Warn) -> Self {
        cache.add_index_bytes(file.index_bytes() as i64);
        Self {
            file,
            number: cache.0.files_opened.fetch_add(1, Relaxed),
            cache: cache.clone(),
            path: path.to_owned(),
            warn: warn.clone(),
            has_failed: AtomicBool::new(false),
        }
    }

    pub(crate) fn is_usable(&self) -> bool {
        !self.has_failed.load(Relaxed)
    }

    /// `None` if the block cannot be read or is damaged.
    #[inline]
    pub(crate) fn block(&self, block: usize) -> Option<Arc<[u8]>> {
        let (blocks, key) = (&self.cache.0.blocks, (self.number, block as u32));
        blocks.get(&key).or_else(|| {
            let bytes = self.read(|file| file.read_block(block))?;
            blocks.insert(key, bytes.clone());
            Some(bytes)
        })
    }

    /// Reads past the cache. The first failure is reported, and puts the file out of use.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&F) -> io::Result<T>) -> Option<T> {
        let fail = |error| {
            if !self.has_failed.swap(true, Relaxed) {
                (self.warn)(&self.path, error);
            }
        };
        read(&self.file).map_err(fail).ok()
    }
}

impl<F: BlockFile> Drop for Cached<F> {
    fn drop(&mut self) {
        self.cache.0.blocks.retain(|&(number, _), _| number != self.number);
        self.cache.add_index_bytes(-(self.file.index_bytes() as i64));
    }
}
