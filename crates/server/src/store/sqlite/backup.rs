//! Making a backup, and putting one back. Neither ever destroys a file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    lock::{Lock, check_unused},
    snapshot::Snapshot,
};
use crate::{
    error::BackupError,
    store::{
        connection::Connection,
        files::{Files, JOURNAL, LOG, LOG_INDEX},
        open_error::OpenError,
        target::Target,
    },
};

/// What a restore did.
pub struct Restored {
    /// How many games the database has now.
    pub games: u64,
    /// Where the database that was there before has been moved to.
    pub previous: Option<PathBuf>,
}

/// Copies a database to a new file, also while it is served, and returns the number of games.
///
/// Do not call it in the server's own process: it would drop SQLite's locks on the database.
pub async fn backup(database: &str, file: &Path) -> Result<u64, BackupError> {
    let files = database_files(database, "pg_dump")?;
    let mut source = open(&files).await.map_err(|cause| {
        let advice = "Give --database the file that the server uses, which its log names at start";
        BackupError::new("back up", &files.database, cause, advice)
    })?;
    let copying = async {
        let copy = Files::of(file)?;
        if files.include(&copy.database) {
            return Err(OpenError::OwnFile);
        } else if copy.database.exists() {
            return Err(OpenError::Exists);
        }
        copy.check_log()?;
        Ok(Snapshot::take(&mut source, copy.folder()).await?.save(&copy.database)?)
    };
    let games = copying.await;
    source.close().await;
    games.map_err(|cause| BackupError::new("back up to", file, cause, "No backup was made"))
}

/// Replaces the database with a backup. The old database is kept under another name.
pub async fn restore(file: &Path, database: &str) -> Result<Restored, BackupError> {
    const UNCHANGED: &str = "The database is as it was";
    let files = database_files(database, "pg_restore")?;
    let bad_backup = |cause| BackupError::new("restore", file, cause, UNCHANGED);
    let bad_database = |cause| BackupError::new("restore to", &files.database, cause, UNCHANGED);

    let backup = Files::of(file).map_err(|cause| bad_backup(cause.into()))?;
    if files.include(&backup.database) {
        return Err(bad_backup(OpenError::OwnFile));
    }
    let mut source = open(&backup).await.map_err(bad_backup)?;
    let preparing = async {
        let lock = lock_for_restore(&files).await.map_err(bad_database)?;
        Ok((lock, Snapshot::take(&mut source, files.folder()).await.map_err(bad_backup)?))
    };
    let prepared: Result<_, BackupError> = preparing.await;
    source.close().await;
    let (_lock, snapshot) = prepared?;
    #[cfg(unix)]
    give_to_owner(snapshot.path(), &files).map_err(|cause| bad_database(cause.into()))?;

    let previous = files.unused_name("replaced");
    replace(&files, &previous, snapshot).map_err(|cause| {
        let advice = format!("If it is missing, it is now {}", previous.database.display());
        BackupError::new("restore to", &files.database, cause, &advice)
    })
}

fn database_files(database: &str, postgres_tool: &str) -> Result<Files, BackupError> {
    let refusal = |cause: &str| BackupError::not_sqlite(cause, postgres_tool);
    let target = Target::parse(database).map_err(|cause| refusal(&cause))?;
    let path = target.file().ok_or_else(|| refusal("it is PostgreSQL"))?;
    Files::of(path).map_err(|cause| refusal(&cause.to_string()))
}

/// Opens a database only if it is Naname's, of any version.
async fn open(files: &Files) -> Result<Connection, OpenError> {
    const TABLES: &str = "SELECT name FROM sqlite_schema \
        WHERE name IN ('migrations', 'events', 'games', 'pulse', 'secret')";
    if !files.database.try_exists()? {
        return Err(OpenError::Missing);
    } else if !files.database.is_file() {
        return Err(OpenError::Foreign);
    }
    files.check_log()?;
    let mut db = Target::sqlite(&files.database)?.connect().await?;
    if db.rows::<(String,)>(TABLES, &[]).await?.len() < 5 {
        db.close().await;
        return Err(OpenError::Foreign);
    }
    Ok(db)
}

async fn lock_for_restore(files: &Files) -> Result<Lock, OpenError> {
    if files.database.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    fs::create_dir_all(files.folder())?;
    let lock = Lock::acquire(files)?;
    // A database with a stray log must not be opened, but it may be replaced.
    if files.check_log().is_ok() {
        check_unused(files).await?;
    }
    Ok(lock)
}

/// When root restores a service's database, the service must still be able to write it.
#[cfg(unix)]
fn give_to_owner(new: &Path, files: &Files) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let owner = fs::metadata(&files.database).or_else(|_| fs::metadata(files.folder()))?;
    if fs::metadata(new)?.uid() == 0 {
        chown(new, Some(owner.uid()), Some(owner.gid()))?;
    }
    Ok(())
}

fn replace(files: &Files, previous: &Files, snapshot: Snapshot) -> io::Result<Restored> {
    let existed = files.database.exists();
    // SQLite rebuilds the index from the log.
    if files.with_suffix(LOG_INDEX).exists() {
        fs::remove_file(files.with_suffix(LOG_INDEX))?;
    }
    for suffix in ["", LOG, JOURNAL] {
        if files.with_suffix(suffix).exists() {
            fs::rename(files.with_suffix(suffix), previous.with_suffix(suffix))?;
        }
    }
    let games = snapshot.save(&files.database)?;
    Ok(Restored { games, previous: existed.then(|| previous.database.clone()) })
}
