//! Notices when a running server's files are deleted or replaced.
//!
//! SQLite would go on writing to the files that it has open, and every move would be lost with them.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use tokio::time::Instant;

use super::{
    Lock,
    files::{FileId, LOG, LOG_INDEX, uses_log},
    snapshot::Snapshot,
};
use crate::store::{connection::Connection, open_error::OpenError, target::Target};

const RESCUE_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Loss {
    #[error("{} was deleted, moved or replaced", .0.display())]
    Gone(PathBuf),
    #[error("its file was overwritten; stop Naname, and use `naname restore`")]
    Overwritten,
    #[error("its lock file was deleted, and cannot be taken again: {0}")]
    Unlocked(OpenError),
}

/// The files that a server opened, by path.
pub struct FileIds(Vec<(PathBuf, FileId)>);

impl FileIds {
    pub fn check(&self) -> Result<(), Loss> {
        let gone = self.0.iter().find(|(path, id)| !id.is_at(path));
        gone.map_or(Ok(()), |(path, _)| Err(Loss::Gone(path.clone())))
    }
}

pub struct Guard {
    /// Stays open, so that SQLite keeps its log, and so that a deleted database can still be read.
    connection: Connection,
    /// Stays open too: to close any handle of a file drops the locks that SQLite holds on it.
    database: File,
    ids: Arc<FileIds>,
    lock: Lock,
    overwritten: bool,
    /// When to try to save the games if the files are gone. `None` once they are saved.
    next_rescue: Option<Instant>,
}

impl Guard {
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

    /// Fails unless a restart would find what is written now.
    pub fn check(&mut self) -> Result<(), Loss> {
        self.overwritten |= matches!(uses_log(&self.database), Ok(false));
        if self.overwritten {
            return Err(Loss::Overwritten);
        }
        self.ids.check()?;
        self.next_rescue.get_or_insert_with(Instant::now);
        if !self.lock.is_held() {
            self.lock = Lock::acquire(&self.lock.files).map_err(Loss::Unlocked)?;
        }
        Ok(())
    }

    /// If the files are gone, saves the games beside where they were, while they can still be read.
    pub async fn rescue(&mut self) {
        let is_due = self.next_rescue.is_some_and(|time| time <= Instant::now());
        if !matches!(self.check(), Err(Loss::Gone(_))) || !is_due {
            return;
        }
        let path = self.lock.files.spare("rescued").database;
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
