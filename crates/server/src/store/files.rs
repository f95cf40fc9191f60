//! The files that make up a SQLite database.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use super::open_error::OpenError;

/// What SQLite adds to the database's name for its write-ahead log, which has the latest moves.
pub const LOG: &str = "-wal";
pub const LOG_INDEX: &str = "-shm";
pub const JOURNAL: &str = "-journal";
pub const LOCK: &str = ".lock";

#[derive(Clone)]
pub struct Files {
    /// The path with symbolic links resolved, because SQLite keeps its other files beside the real
    /// one.
    pub database: PathBuf,
}

impl Files {
    /// The database need not exist yet.
    pub fn of(path: &Path) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        match (fs::canonicalize(&path), path.parent().zip(path.file_name())) {
            (Ok(database), _) => Ok(Self { database }),
            (Err(error), Some((folder, name))) if error.kind() == io::ErrorKind::NotFound => {
                match fs::read_link(&path) {
                    Ok(target) => Self::of(&folder.join(target)),
                    Err(_) => Ok(Self { database: Self::of(folder)?.database.join(name) }),
                }
            }
            (Err(error), _) => Err(error),
        }
    }

    pub fn folder(&self) -> &Path {
        self.database.parent().unwrap_or(&self.database)
    }

    pub fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut name = self.database.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    /// Whether a resolved path is that of one of these files.
    pub fn include(&self, path: &Path) -> bool {
        ["", LOG, LOG_INDEX, JOURNAL, LOCK].iter().any(|suffix| self.with_suffix(suffix) == path)
    }

    /// A free name beside the database, such as `games.db.rescued-1`.
    pub fn unused_name(&self, label: &str) -> Self {
        let mut number = 1_u64;
        loop {
            let unused_name = Self { database: self.with_suffix(&format!(".{label}-{number}")) };
            if !unused_name.database.exists() && !unused_name.with_suffix(LOG).exists() {
                return unused_name;
            }
            number += 1;
        }
    }

    /// Refuses a log that outlived its database. SQLite would discard it with the moves in it, or
    /// apply it to the file that has taken the database's place, and so corrupt that.
    pub fn check_log(&self) -> Result<(), OpenError> {
        let log = self.with_suffix(LOG);
        let has_log = fs::metadata(&log).is_ok_and(|log| log.len() > 0);
        if has_log && !(self.database.exists() && uses_log(&File::open(&self.database)?)?) {
            return Err(OpenError::StrayLog(log));
        }
        Ok(())
    }
}

/// Whether a database's header says that it has a write-ahead log. A backup's does not.
pub fn uses_log(mut database: &File) -> io::Result<bool> {
    let mut header = Vec::with_capacity(20);
    database.rewind()?;
    database.take(20).read_to_end(&mut header)?;
    Ok(header.starts_with(b"SQLite format 3\0") && header.get(18..) == Some(&[2, 2]))
}

/// A file's device and inode, which tell it from another file that later gets its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileId(u64, u64);

impl FileId {
    #[cfg(unix)]
    pub fn of(file: &Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self(file.dev(), file.ino())
    }

    /// Windows does not let a database that is open be deleted or replaced.
    #[cfg(not(unix))]
    pub fn of(_: &Metadata) -> Self {
        Self(0, 0)
    }

    pub fn is_at(self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|file| Self::of(&file) == self)
    }
}

/// What has happened to the files of a running server.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{} was deleted, moved or replaced", .0.display())]
    Gone(PathBuf),
    #[error("its file was overwritten; stop Naname, and use `naname restore`")]
    Overwritten,
    #[error("its lock file was deleted, and cannot be taken again: {0}")]
    Unlocked(OpenError),
}

/// The files that a server opened, by path.
pub struct FileIds(pub Vec<(PathBuf, FileId)>);

impl FileIds {
    pub fn check(&self) -> Result<(), FileError> {
        let gone = self.0.iter().find(|(path, id)| !id.is_at(path));
        gone.map_or(Ok(()), |(path, _)| Err(FileError::Gone(path.clone())))
    }
}
