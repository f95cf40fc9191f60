//! Creates the database, or brings it up to date.

use std::fs;

use super::{
    connection::{Connection, Target, Value, patiently},
    open_error::OpenError,
};
use crate::identity::Seed;

/// The schema's version is the number of these that have run. A released one never changes.
const MIGRATIONS: &[&str] =
    &[include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];

/// Gives the database's secret.
pub async fn prepare(target: &Target) -> Result<Seed, OpenError> {
    if let Some(file) = target.file().filter(|file| !file.exists()) {
        file.parent().map(fs::create_dir_all).transpose()?;
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(file)?;
    }
    let mut db = patiently(target.connect()).await?;
    let secret = migrate(&mut db).await;
    if secret.is_ok() && !db.is_postgres() {
        db.script("PRAGMA journal_mode = WAL").await?;
    }
    db.close().await;
    secret
}

async fn migrate(db: &mut Connection) -> Result<Seed, OpenError> {
    if db.is_postgres() {
        db.script("SET statement_timeout = 0").await?;
    }
    // Nodes that start together take turns.
    db.script("{begin}; {alone}").await?;
    db.script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT NOT NULL PRIMARY KEY)")
        .await?;
    let done: Vec<(i64,)> = db.rows("SELECT version FROM migrations", &[]).await?;
    let version = done.iter().map(|row| row.0).max().unwrap_or(0);
    if version > MIGRATIONS.len() as i64 {
        return Err(OpenError::Newer { version, known: MIGRATIONS.len() });
    }
    for (number, sql) in (1..).zip(MIGRATIONS).filter(|(number, _)| *number > version) {
        db.script(sql).await?;
        db.execute("INSERT INTO migrations VALUES ($1)", &[Value::Number(number)]).await?;
    }
    let first = "INSERT INTO secret SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM secret)";
    db.execute(first, &[Value::Text(&Seed::random()?.token())]).await?;
    let secret: Vec<(String,)> = db.rows("SELECT secret FROM secret", &[]).await?;
    db.script("COMMIT").await?;
    Ok(Seed::from_secret(&secret.first().ok_or(sqlx::Error::RowNotFound)?.0))
}
