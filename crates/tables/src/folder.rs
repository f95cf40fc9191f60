//! Tables stored on disk. Each has a file with its distances, and a win/draw/loss file beside it.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use naname_rules::{Position, Variant};

use crate::{
    atomic_write::write_atomically,
    disk::{
        cache::Cache,
        distance_file::DistanceFile,
        lazy_files::LazyFiles,
        wdl_file::{self, WdlFile},
    },
    file::{self, FileError, TableFile},
    index::Indexer,
    material::Material,
    parallel,
    retrograde::{self, BuildError},
    store::Store,
    tables::Tables,
};

/// What [`Folder::supply`] and [`Folder::supply_wdl`] report while they work.
#[derive(Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// This file cannot be used, and is built again.
    Unusable(&'a Path, FileError),
    /// Work on a table begins.
    #[non_exhaustive]
    Building {
        /// The table.
        material: Material,
        /// The positions in the tables built before it.
        done: u64,
        /// The positions in all the tables to build.
        total: u64,
    },
    /// A win/draw/loss file is derived from its table.
    #[non_exhaustive]
    Deriving {
        /// The table.
        material: Material,
    },
    /// A table was built and can be used, but could not be saved to this file.
    Unsaved(&'a Path, io::Error),
}

/// A folder of table files, for any variants.
///
/// ```no_run
/// use naname_rules::Variant;
/// use naname_tables::{Folder, Material, Tables};
///
/// let folder = Folder::new("tables");
/// folder.supply(&mut Tables::new(Variant::Russian), &Material::up_to(5), |_| {})?;
///
/// // In a later run:
/// let tables = folder.open(Variant::Russian, |path, cause| eprintln!("{path:?}: {cause}"));
/// # Ok::<(), naname_tables::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`, which is made when first written to.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder that `NANAME_TABLES` names, or else `naname/tables` in the user's cache folder.
    pub fn of_user() -> Option<Self> {
        let named = env::var_os("NANAME_TABLES").filter(|path| !path.is_empty()).map(PathBuf::from);
        named.or_else(|| Some(dirs::cache_dir()?.join("naname").join("tables"))).map(Self)
    }

    /// Creates the folder for the tables of `variant`, and returns its path.
    #[doc(hidden)]
    pub fn create(&self, variant: Variant) -> io::Result<PathBuf> {
        let path = self.0.join(variant.name());
        fs::create_dir_all(&path).map_err(named(&path))?;
        Ok(path)
    }

    /// Where a table is kept.
    pub fn path(&self, variant: Variant, material: Material) -> PathBuf {
        self.0.join(variant.name()).join(format!("{material}.table"))
    }

    /// Where the win/draw/loss file of a table is kept.
    pub fn wdl_path(&self, variant: Variant, material: Material) -> PathBuf {
        self.path(variant, material).with_extension("wdl")
    }

    /// The tables of `variant` that are in the folder now. It solves nothing, and opens each file
    /// when it is first probed. A file that turns out to be unusable counts as missing, and `warn`
    /// is called once for it.
    ///
    /// The files stay on disk, and are read through a default [`Cache`] of their own. A search that
    /// needs a missing win/draw/loss file derives it from its table, and saves it.
    pub fn open(
        &self,
        variant: Variant,
        warn: impl Fn(&Path, io::Error) + Send + Sync + 'static,
    ) -> Tables {
        self.open_with_cache(variant, &Cache::default(), warn)
    }

    /// The same as [`Self::open`], but the tables take their memory from `cache`.
    pub fn open_with_cache(
        &self,
        variant: Variant,
        cache: &Cache,
        warn: impl Fn(&Path, io::Error) + Send + Sync + 'static,
    ) -> Tables {
        let all = Material::up_to(Tables::most_pieces(variant)).into_iter();
        let mut files: Vec<_> = all.map(|it| (it, self.path(variant, it))).collect();
        files.retain(|(_, path)| path.exists());
        let pieces = files.last().map_or(0, |(material, _)| material.pieces());
        let files = LazyFiles::new(variant, files, cache.clone(), Arc::new(warn));
        Tables { store: Store::with_lazy_files(variant, files, pieces) }
    }

    /// Reads every valid table of `variant` now. Their blocks stay in memory once they are
    /// inflated.
    #[doc(hidden)]
    pub fn load(&self, variant: Variant) -> Tables {
        let tables = Tables::new(variant);
        self.read_into(&tables, Material::up_to(Tables::most_pieces(variant)));
        tables
    }

    /// Adds to `tables` everything that they lack for the `wanted` endings: from the folder if it
    /// is there, and otherwise by building it. Each table is saved as soon as it is built, so an
    /// interrupted run can be resumed.
    ///
    /// # Errors
    ///
    /// The same as [`Tables::build`]. A file that is damaged or cannot be written is reported, and
    /// is no error.
    pub fn supply(
        &self,
        tables: &mut Tables,
        wanted: &[Material],
        mut report: impl FnMut(Progress<'_>),
    ) -> Result<(), BuildError> {
        let variant = tables.variant();
        if let Some(&large) = wanted.iter().find(|wanted| wanted.is_too_large(variant)) {
            return Err(BuildError::TooLarge(large));
        }
        for (material, cause) in self.read_into(tables, tables.missing_for_all(wanted)) {
            report(Progress::Unusable(&self.path(variant, material), cause));
        }
        let size = |material| Indexer::of(variant).entries(material) as u64;
        let to_build = tables.missing_for_all(wanted);
        let (mut done, total) = (0, to_build.iter().copied().map(size).sum());
        for material in to_build {
            report(Progress::Building { material, done, total });
            let bytes =
                file::write(variant, material, &retrograde::solve(&tables.store, material)?);
            let path = self.path(variant, material);
            if let Err(error) = write_atomically(&path, &bytes) {
                report(Progress::Unsaved(&path, error));
            }
            tables.insert(bytes).or(Err(BuildError::Unsolved(material)))?;
            // Solving a table inflates the tables that it depends on. Free those blocks now, since
            // all the tables inflated together would not fit in memory.
            tables.shrink();
            done += size(material);
        }
        Ok(())
    }

    /// Derives each win/draw/loss file that the `wanted` tables lack, or that is damaged or out of
    /// date, so that no search has to. The tables must be in the folder.
    ///
    /// # Errors
    ///
    /// If a table cannot be read, or a file cannot be written. The message names the file.
    pub fn supply_wdl(
        &self,
        variant: Variant,
        wanted: &[Material],
        mut report: impl FnMut(Progress<'_>),
    ) -> io::Result<()> {
        let mut to_derive = Vec::new();
        for &material in wanted {
            let source = self.path(variant, material);
            let checksum = DistanceFile::stated_checksum(&source).map_err(named(&source))?;
            let path = self.wdl_path(variant, material);
            let stored = File::open(&path).and_then(|it| WdlFile::open(it, variant, material));
            match stored.and_then(|file| file.check_pages().map(|()| file.source_checksum)) {
                Ok(stored) if stored == checksum => continue,
                Ok(_) => {}
                Err(error) => {
                    if let Ok(cause) = error.downcast() {
                        report(Progress::Unusable(&path, cause));
                    }
                }
            }
            to_derive.push(material);
        }
        // A few at a time, so that progress can be reported in between.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for batch in to_derive.chunks(2 * cores) {
            report(Progress::Deriving { material: batch[0] });
            let derived = parallel::map(batch, |&material| {
                let (source, path) =
                    (self.path(variant, material), self.wdl_path(variant, material));
                let bytes = DistanceFile::open(&source, variant, material)
                    .and_then(|distances| wdl_file::derive(&distances, variant, material));
                write_atomically(&path, &bytes.map_err(named(&source))?).map_err(named(&path))
            });
            derived.into_iter().collect::<io::Result<()>>()?;
        }
        Ok(())
    }

    /// Compares every value in the win/draw/loss file of `material` with its table, and returns a
    /// position on which they differ. A file that is missing or out of date is never used, so it
    /// has no such position.
    #[doc(hidden)]
    pub fn check_wdl(&self, variant: Variant, material: Material) -> io::Result<Option<Position>> {
        let (source, path) = (self.path(variant, material), self.wdl_path(variant, material));
        if !path.is_file() {
            return Ok(None);
        }
        let distances = DistanceFile::open(&source, variant, material).map_err(named(&source))?;
        let compare = |file: WdlFile| {
            if file.source_checksum != distances.checksum {
                return Ok(None);
            }
            file.first_difference(&distances, variant, material)
        };
        let file = File::open(&path).and_then(|file| WdlFile::open(file, variant, material));
        file.and_then(compare).map_err(named(&path))
    }

    /// Reads the `wanted` files that exist, and returns those that are unusable.
    fn read_into(&self, tables: &Tables, wanted: Vec<Material>) -> Vec<(Material, FileError)> {
        let faults = parallel::map(wanted, |material| {
            let bytes = fs::read(self.path(tables.variant(), material)).ok()?;
            let file = TableFile::read_as(tables.variant(), material, bytes);
            file.map(|file| tables.store.add_file(file)).err().map(|cause| (material, cause))
        });
        faults.into_iter().flatten().collect()
    }
}

/// Puts `path` in front of an error's message.
fn named(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// The warning that `naname` and its Hub engine print for a file that [`Folder::open`] cannot use.
pub fn warn_on_stderr(path: &Path, cause: io::Error) {
    let advice = "It is left out; `naname tables build` builds it again";
    // A write error is ignored, so that play goes on even if standard error is closed.
    writeln!(io::stderr(), "warning: {}: {cause}. {advice}", path.display()).ok();
}
