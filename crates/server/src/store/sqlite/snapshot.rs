//! A verified copy of a database. It is written to a temporary file, and renamed only when it is
//! complete and synced.

use std::{io, path::Path};

use tempfile::NamedTempFile;

use crate::store::{
    connection::{Connection, Value::Text},
    open_error::OpenError,
    target::Target,
};

/// Its file is private to this user, and is deleted unless it is saved.
pub struct Snapshot {
    file: NamedTempFile,
    games: u64,
}

impl Snapshot {
    /// Copies the database as it is at one moment, without holding up its writer.
    pub async fn take(source: &mut Connection, folder: &Path) -> Result<Self, OpenError> {
        let file = tempfile::Builder::new().prefix(".naname-partial-").tempfile_in(folder)?;
        let name = file.path().to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
        source.execute("VACUUM INTO $1", &[Text(name)]).await?;
        file.as_file().sync_all()?;
        let mut copy = Target::sqlite(file.path())?.connect().await?;
        let games = verify(&mut copy).await;
        copy.close().await;
        Ok(Self { file, games: games? })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Never replaces a file. Returns the number of games.
    pub fn save(self, path: &Path) -> io::Result<u64> {
        self.file.persist_noclobber(path)?;
        #[cfg(unix)]
        if let Some(folder) = path.parent() {
            std::fs::File::open(folder)?.sync_all()?;
        }
        Ok(self.games)
    }
}

/// Returns the number of games.
async fn verify(db: &mut Connection) -> Result<u64, OpenError> {
    let findings: Vec<(String,)> = db.rows("PRAGMA integrity_check(1)", &[]).await?;
    if let Some((finding,)) = findings.into_iter().find(|row| row.0 != "ok") {
        return Err(OpenError::CorruptEvent(finding));
    }
    let games: Vec<(i64,)> = db.rows("SELECT count(*) FROM games", &[]).await?;
    Ok(games.first().map_or(0, |row| row.0.unsigned_abs()))
}
