//! Allows only one server per SQLite database, because two would not be notified of each other's
//! moves.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    time::Duration,
};

use sqlx::{
    ConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteLockingMode},
};

use crate::store::{
    connection::Connection,
    files::{FileId, Files, LOCK},
    open_error::OpenError,
};

/// A lock on a file beside the database. The system releases it however the process ends.
///
/// The database itself is not locked, as on some systems that would shut out SQLite too.
pub struct Lock {
    pub(super) files: Files,
    id: FileId,
    _file: File,
}

impl Lock {
    /// Locks the database for a server, and creates its file if need be.
    pub async fn for_server(path: &Path) -> Result<Self, OpenError> {
        let files = Files::of(path)?;
        fs::create_dir_all(files.folder())?;
        let lock = Self::acquire(&files)?;
        files.check_log()?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(&files.database)?;
        // A server that uses a hard link to this file has its lock beside that other name.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&fs::metadata(path)?) > 1 {
            check_unused(&files).await?;
        }
        Ok(lock)
    }

    pub(super) fn acquire(files: &Files) -> Result<Self, OpenError> {
        let path = files.with_suffix(LOCK);
        let file = File::options().create(true).truncate(false).write(true).open(&path)?;
        let id = FileId::of(&file.metadata()?);
        match file.try_lock() {
            // Its last holder may have deleted the file since it was opened here.
            Ok(()) if id.is_at(&path) => Ok(Self { files: files.clone(), id, _file: file }),
            Ok(()) | Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// False if somebody has deleted the lock's file.
    pub(super) fn is_held(&self) -> bool {
        self.id.is_at(&self.files.with_suffix(LOCK))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_held() {
            let _ = fs::remove_file(self.files.with_suffix(LOCK));
        }
    }
}

/// Fails if any program has the database open. One that is missing or damaged passes.
pub(super) async fn check_unused(files: &Files) -> Result<(), OpenError> {
    const BUSY: &str = "5";
    // With the mode set before the first read, SQLite makes no log beside a file that is in use.
    let options = SqliteConnectOptions::new()
        .filename(&files.database)
        .locking_mode(SqliteLockingMode::Exclusive)
        .busy_timeout(Duration::from_secs(2));
    let attempt = async {
        let mut db = Connection::Sqlite(options.connect().await?);
        let outcome = db.script("BEGIN EXCLUSIVE; COMMIT").await;
        db.close().await;
        outcome
    };
    match attempt.await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(BUSY) => {
            Err(OpenError::InUse)
        }
        _ => Ok(()),
    }
}
