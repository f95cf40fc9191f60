//! Tables kept on disk, a file each.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use naname_rules::Variant;

use crate::{
    BuildError, FileError, Material, Tables,
    file::{self, File},
    index::Numbering,
    parallel,
    shelf::Shelf,
};

/// What [`Folder::supply`] tells as it goes.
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
    /// A table was built and is at hand, but could not be stored in this file.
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

    /// Makes the folder for the tables of `variant`, and gives its path.
    #[doc(hidden)]
    pub fn create(&self, variant: Variant) -> io::Result<PathBuf> {
        let path = self.0.join(variant.name());
        let named = |error: io::Error| format!("{}: {error}", path.display());
        fs::create_dir_all(&path).map_err(|error| io::Error::new(error.kind(), named(error)))?;
        Ok(path)
    }

    /// Where a table is kept.
    pub fn path(&self, variant: Variant, material: Material) -> PathBuf {
        self.0.join(variant.name()).join(format!("{material}.table"))
    }

    /// The tables of `variant` that the folder has now. It builds nothing, and reads a file when it
    /// is first looked into. One that proves unusable counts as missing, and `warn` hears of it once.
    pub fn open(
        &self,
        variant: Variant,
        warn: impl Fn(&Path, io::Error) + Send + Sync + 'static,
    ) -> Tables {
        let all = Material::up_to(Tables::most_pieces(variant)).into_iter();
        let mut files: Vec<_> = all.map(|it| (it, self.path(variant, it))).collect();
        files.retain(|(_, path)| path.exists());
        let pieces = files.last().map_or(0, |(material, _)| material.pieces());
        Tables::shelved(variant, Shelf::new(variant, files, Box::new(warn)), pieces)
    }

    /// Reads every sound table of `variant` at once, and keeps all that is inflated of them.
    #[doc(hidden)]
    pub fn load(&self, variant: Variant) -> Tables {
        let tables = Tables::new(variant);
        self.read_into(&tables, Material::up_to(Tables::most_pieces(variant)));
        tables
    }

    /// Gives `tables` all that they miss for the `wanted` endings. What the folder lacks is built,
    /// and each table is stored as soon as it is done, so a run that was stopped goes on from there.
    ///
    /// # Errors
    ///
    /// As [`Tables::build`]. A damaged file, or one that cannot be written, is only told of.
    pub fn supply(
        &self,
        tables: &mut Tables,
        wanted: &[Material],
        mut tell: impl FnMut(Progress<'_>),
    ) -> Result<(), BuildError> {
        let variant = tables.variant();
        if let Some(&large) = wanted.iter().find(|&&wanted| is_too_large(tables, wanted)) {
            return Err(BuildError::TooLarge(large));
        }
        for (material, cause) in self.read_into(tables, missing(tables, wanted)) {
            tell(Progress::Unusable(&self.path(variant, material), cause));
        }
        let size = |material| Numbering::of(variant).entries(material) as u64;
        let to_build = missing(tables, wanted);
        let (mut done, total) = (0, to_build.iter().copied().map(size).sum());
        for material in to_build {
            tell(Progress::Building { material, done, total });
            let bytes = file::write(variant, material, &tables.solve(material)?);
            let path = self.path(variant, material);
            if let Err(error) = save(&path, &bytes) {
                tell(Progress::Unsaved(&path, error));
            }
            tables.insert(bytes).or(Err(BuildError::Unsolved(material)))?;
            // The next table leans on others, and all of them inflated would not fit in memory.
            tables.shrink();
            done += size(material);
        }
        Ok(())
    }

    /// Gives the tables whose files are there and unusable.
    fn read_into(&self, tables: &Tables, wanted: Vec<Material>) -> Vec<(Material, FileError)> {
        let faults = parallel::map(wanted, |material| {
            let bytes = fs::read(self.path(tables.variant(), material)).ok()?;
            let file = File::read_as(tables.variant(), material, bytes);
            file.map(|file| tables.add_file(file)).err().map(|cause| (material, cause))
        });
        faults.into_iter().flatten().collect()
    }
}

/// How `naname` and its Hub engine tell of a file that [`Folder::open`] cannot use.
pub fn warn_on_stderr(path: &Path, cause: io::Error) {
    let advice = "It is left out; `naname tables build` builds it again";
    // With standard error closed, play must still go on.
    writeln!(io::stderr(), "warning: {}: {cause}. {advice}", path.display()).ok();
}

fn is_too_large(tables: &Tables, material: Material) -> bool {
    material.pieces() > Tables::most_pieces(tables.variant()) && material.weak.pieces > 0
}

fn missing(tables: &Tables, wanted: &[Material]) -> Vec<Material> {
    let mut all: Vec<_> = wanted.iter().flat_map(|&material| tables.missing(material)).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// Renames a finished file into place, so that no other run sees half of one.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
