use anyhow::Result;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, sqlite::SqliteConnectOptions};

/// Runs statements in a SQLite file, which a server may be using.
pub async fn run_sqlite(file: &str, sql: &str) -> Result<()> {
    let mut db = SqliteConnectOptions::new().filename(file).connect().await?;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await?;
    Ok(db.close().await?)
}
