//! One connection to either database, and the few places in which their SQL differs.

use std::time::Duration;

use sqlx::{
    AssertSqlSafe, Connection as _, FromRow, PgConnection, SqliteConnection, postgres::PgRow,
    sqlite::SqliteRow,
};

pub type Result<T, E = sqlx::Error> = std::result::Result<T, E>;

/// A placeholder in a statement, with its text for SQLite and for PostgreSQL.
const DIALECTS: [(&str, &str, &str); 7] = [
    ("{begin}", "BEGIN IMMEDIATE", "BEGIN"),
    // A batch is bound as one JSON array of rows, so that one statement serves any number of rows.
    ("{rows}", "json_each($1)", "jsonb_array_elements(CAST($1 AS jsonb))"),
    (
        "{wall}",
        "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
        "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
    ),
    ("{skip_locked}", "", "FOR UPDATE SKIP LOCKED"),
    ("{filler}", "printf('%.*c', $1, '-')", "repeat('-', CAST($1 AS INTEGER))"),
    ("{clustered}", "WITHOUT ROWID", ""),
    ("{advisory_lock}", "SELECT 1", "SELECT pg_advisory_xact_lock(hashtext('naname'))"),
];

#[derive(Clone, Copy)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    /// Only constants go in, so no input can reach the statement's text.
    pub fn translate(self, sql: &'static str) -> String {
        let used = DIALECTS.iter().filter(|(placeholder, ..)| sql.contains(placeholder));
        used.fold(sql.to_owned(), |sql, (placeholder, sqlite, postgres)| match self {
            Self::Sqlite => sql.replace(placeholder, sqlite),
            Self::Postgres => sql.replace(placeholder, postgres),
        })
    }
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Number(i64),
    Text(&'a str),
}

pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for T {}

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Runs the same code on whichever connection it is.
macro_rules! either {
    ($this:expr, $inner:ident => $body:expr) => {
        match $this {
            Connection::Sqlite($inner) => $body,
            Connection::Postgres($inner) => $body,
        }
    };
}

macro_rules! bind_all {
    ($query:expr, $values:expr) => {
        $values.iter().fold($query, |query, value| match *value {
            Value::Number(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
        })
    };
}

pub(super) use bind_all;

impl Connection {
    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(super) fn translate(&self, sql: &'static str) -> AssertSqlSafe<String> {
        let dialect = if self.is_postgres() { Dialect::Postgres } else { Dialect::Sqlite };
        AssertSqlSafe(dialect.translate(sql))
    }

    /// Runs any number of statements that take no values.
    pub async fn script(&mut self, sql: &'static str) -> Result<()> {
        let sql = self.translate(sql);
        either!(self, inner => sqlx::raw_sql(sql).execute(inner).await.map(drop))
    }

    /// Returns the number of rows changed.
    pub async fn execute(&mut self, sql: &'static str, values: &[Value<'_>]) -> Result<u64> {
        let sql = self.translate(sql);
        either!(self, inner => Ok(bind_all!(sqlx::query(sql), values).execute(inner).await?.rows_affected()))
    }

    pub async fn rows<T: Row>(
        &mut self,
        sql: &'static str,
        values: &[Value<'_>],
    ) -> Result<Vec<T>> {
        let sql = self.translate(sql);
        either!(self, inner => bind_all!(sqlx::query_as(sql), values).fetch_all(inner).await)
    }

    pub async fn close(self) {
        let _ = either!(self, inner => inner.close().await);
    }
}

/// How long the database may take before it counts as down.
const TIMEOUT: Duration = Duration::from_secs(5);

pub async fn with_timeout<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(TIMEOUT, work).await.map_err(std::io::Error::from)?
}

/// The value for `{rows}`.
pub fn json_rows<T: serde::Serialize>(rows: &[T]) -> Result<String> {
    serde_json::to_string(rows).map_err(|error| sqlx::Error::Encode(error.into()))
}
