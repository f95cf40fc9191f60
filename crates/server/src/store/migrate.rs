//! Creates the database, or brings it up to date.

use super::{
    connection::{Connection, Value, with_timeout},
    open_error::OpenError,
    target::Target,
};
use crate::identity::Seed;

/// The schema's version is the number of these that have run. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
];

/// Returns the database's secret.
pub async fn prepare(target: &Target) -> Result<Seed, OpenError> {
    let mut db = with_timeout(target.connect()).await?;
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
    // The lock makes nodes that start together migrate one at a time.
    db.script("{begin}; {advisory_lock}").await?;
    db.script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT NOT NULL PRIMARY KEY)")
        .await?;
    let done: Vec<(i64,)> = db.rows("SELECT version FROM migrations", &[]).await?;
    let version = done.iter().map(|row| row.0).max().unwrap_or(0);
    if version > MIGRATIONS.len() as i64 {
        return Err(OpenError::Newer { version, known: MIGRATIONS.len() });
    }
    if db.is_postgres() {
        check_encoding(db, version > 0).await?;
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

/// In another encoding, a nickname that it cannot represent would fail its whole batch of writes.
async fn check_encoding(db: &mut Connection, is_in_use: bool) -> Result<(), OpenError> {
    let mut rows = db.rows::<(String,)>("SELECT current_setting('server_encoding')", &[]).await?;
    let (encoding,) = rows.pop().ok_or(sqlx::Error::RowNotFound)?;
    // SQL_ASCII stores any bytes unchecked, so a database that is already in use with it has lost
    // nothing.
    if encoding == "UTF8" || (encoding == "SQL_ASCII" && is_in_use) {
        Ok(())
    } else {
        Err(OpenError::Encoding(encoding))
    }
}
