//! Notices when a running server's files are deleted or replaced.
//!
//! SQLite would go on writing to the files that it has open, and every move would be lost with them.

use std::{
    fs::{self, File},
    io,
    sync::Arc,
    time::Duration,
};

use tokio::time::Instant;

use super::{lock::Lock, snapshot::Snapshot};
use crate::store::{
    connection::Connection,
    files::{FileError, FileId, FileIds, LOG, LOG_INDEX, uses_log},
    open_error::OpenError,
    target::Target,
};

const RESCUE_INTERVAL: Duration = Duration::from_secs(5);

pub struct FileGuard {
    /// Stays open, so that SQLite keeps its log, and so that a deleted database can still be read.
    connection: Connection,
    /// Also stays open, because closing any handle to a file releases all of the process's POSIX
    /// locks on it, including SQLite's.
    database: File,
    ids: Arc<FileIds>,
    lock: Lock,
    overwritten: bool,
    /// When to try to save the games if the files are gone. `None` once they are saved.
    next_rescue: Option<Instant>,
}

impl FileGuard {
    /// Also ties `target` to the files that are there now.
    pub async fn new(lock: Lock, target: &mut Target) -> Result<Self, OpenError> {
        let mut connection = target.connect().await?;
        connection.script("SELECT 1 FROM pulse").await?;
        let files = &lock.files;
        let given = target.file().unwrap_or(&files.database).to_owned();
        let ids = [given, files.with_suffix(LOG), files.with_suffix(LOG_INDEX)]
            .into_iter()
            .map(|path| fs::metadata(&path).map(|file| (path, FileId::of(&file))));
        let ids = Arc::new(FileIds(ids.collect::<io::Result<_>>()?));
        if let Target::Sqlite(_, expected) = target {
            *expected = Some(ids.clone());
        }
        let (database, next_rescue) = (File::open(&files.database)?, Some(Instant::now()));
        Ok(Self { connection, database, ids, lock, overwritten: false, next_rescue })
    }

    /// Fails if data written now would not be found after a restart.
    pub fn check(&mut self) -> Result<(), FileError> {
        self.overwritten |= matches!(uses_log(&self.database), Ok(false));
        if self.overwritten {
            return Err(FileError::Overwritten);
        }
        self.ids.check()?;
        self.next_rescue.get_or_insert_with(Instant::now);
        if !self.lock.is_held() {
            self.lock = Lock::acquire(&self.lock.files).map_err(FileError::Unlocked)?;
        }
        Ok(())
    }

    /// If the files are gone, copies the games through the open connection to a new file in the
    /// same folder.
    pub async fn rescue(&mut self) {
        let is_due = self.next_rescue.is_some_and(|time| time <= Instant::now());
        if !matches!(self.check(), Err(FileError::Gone(_))) || !is_due {
            return;
        }
        let path = self.lock.files.unused_name("rescued").database;
        let snapshot = Snapshot::take(&mut self.connection, self.lock.files.folder()).await;
        let (saved, file) = (snapshot.and_then(|it| Ok(it.save(&path)?)), path.display());
        self.next_rescue = saved.is_err().then(|| Instant::now() + RESCUE_INTERVAL);
        match saved {
            Ok(games) => tracing::error!(
                games,
                "the games are saved in {file}: stop Naname, and give that file to `naname restore`"
            ),
            Err(error) => tracing::error!(
                %error,
                "the games cannot be saved in {file} yet: leave Naname running, and see that the \
                 folder exists and has room"
            ),
        }
    }

    /// To be called when every other connection is closed.
    pub async fn close(mut self) {
        self.next_rescue = self.next_rescue.map(|_| Instant::now());
        self.rescue().await;
        if self.overwritten {
            // The last connection to close would copy the old log into the new contents.
            std::mem::forget(self.connection);
        } else {
            self.connection.close().await;
        }
    }
}
