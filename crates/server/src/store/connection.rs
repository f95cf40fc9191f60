//! One connection to either database, and the few places in which their SQL differs.

use std::{path::Path, time::Duration};

use sqlx::{
    AssertSqlSafe, Connection as _, FromRow, PgConnection, SqliteConnection,
    postgres::{PgConnectOptions, PgRow},
    sqlite::{SqliteConnectOptions, SqliteRow},
};

pub type Result<T> = sqlx::Result<T>;

/// A placeholder in a statement, with its text for SQLite and for PostgreSQL.
const DIALECTS: [(&str, &str, &str); 6] = [
    ("{begin}", "BEGIN IMMEDIATE", "BEGIN"),
    // A batch travels as one JSON array of rows, so that one statement serves for any number.
    ("{rows}", "json_each($1)", "jsonb_array_elements(CAST($1 AS jsonb))"),
    (
        "{wall}",
        "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
        "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
    ),
    ("{unclaimed}", "", "FOR UPDATE SKIP LOCKED"),
    ("{clustered}", "WITHOUT ROWID", ""),
    ("{alone}", "SELECT 1", "SELECT pg_advisory_xact_lock(hashtext('naname'))"),
];

/// A move logs a whole page, so a new database has small ones.
/// SQLite makes a checkpoint of its own only if ours fall far behind.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
    PRAGMA cache_size = -32768; PRAGMA journal_size_limit = 67108864; \
    PRAGMA wal_autocheckpoint = 65536; PRAGMA page_size = 1024";

/// Every statement goes by a key, and a plan made while the tables were empty must not forget it.
/// A node that freezes in a transaction must not hold up the others.
const POSTGRES_SETTINGS: &str = "SET enable_seqscan = off; SET enable_hashjoin = off; \
    SET enable_mergejoin = off; SET jit = off; SET plan_cache_mode = force_custom_plan; \
    SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '4s'; \
    SET default_transaction_isolation = 'read committed'; \
    SELECT set_config('synchronous_commit', 'on', false) \
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub enum Target {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

impl Target {
    pub fn parse(database: &str) -> Result<Self> {
        const NEITHER: &str = "it is neither a path nor a postgres:// URL";
        let refuse = |why: &str| Err(sqlx::Error::InvalidArgument(why.into()));
        match database.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(database.parse()?))),
            Some(_) => refuse(NEITHER),
            // Other programs' ways to name a database must not become the name of a new file.
            None if ["sqlite:", "postgres:", "postgresql:", "host="]
                .iter()
                .any(|it| database.starts_with(it)) =>
            {
                refuse(NEITHER)
            }
            // SQLite takes these for private databases, one for each connection.
            None if matches!(database, "" | ":memory:") => refuse("games need a file"),
            None => {
                let path = std::path::absolute(database)?;
                let options = SqliteConnectOptions::new().filename(path).row_buffer_size(1024);
                Ok(Self::Sqlite(Box::new(options.busy_timeout(Duration::from_secs(2)))))
            }
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(options) => Some(options.get_filename()),
            Self::Postgres(_) => None,
        }
    }

    /// Where the database is, without its password.
    pub fn name(&self) -> String {
        match self {
            Self::Sqlite(options) => options.get_filename().display().to_string(),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or_default();
                format!("postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }

    pub async fn connect(&self) -> Result<Connection> {
        let (mut connection, settings) = match self {
            Self::Sqlite(options) => (
                Connection::Sqlite(SqliteConnection::connect_with(options).await?),
                SQLITE_SETTINGS,
            ),
            Self::Postgres(options) => (
                Connection::Postgres(PgConnection::connect_with(options).await?),
                POSTGRES_SETTINGS,
            ),
        };
        connection.script(settings).await?;
        Ok(connection)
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

macro_rules! bound {
    ($query:expr, $values:expr) => {
        $values.iter().fold($query, |query, value| match *value {
            Value::Number(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
        })
    };
}

impl Connection {
    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Only constants go in, so no input can reach the statement's text.
    fn translate(&self, sql: &'static str) -> AssertSqlSafe<String> {
        let used = DIALECTS.iter().filter(|(placeholder, ..)| sql.contains(placeholder));
        AssertSqlSafe(used.fold(sql.to_owned(), |sql, (placeholder, sqlite, postgres)| {
            sql.replace(placeholder, if self.is_postgres() { postgres } else { sqlite })
        }))
    }

    /// Runs any number of statements that take no values.
    pub async fn script(&mut self, sql: &'static str) -> Result<()> {
        let sql = self.translate(sql);
        either!(self, inner => sqlx::raw_sql(sql).execute(inner).await.map(drop))
    }

    /// Gives the number of rows changed.
    pub async fn execute(&mut self, sql: &'static str, values: &[Value<'_>]) -> Result<u64> {
        let sql = self.translate(sql);
        either!(self, inner => Ok(bound!(sqlx::query(sql), values).execute(inner).await?.rows_affected()))
    }

    pub async fn rows<T: Row>(
        &mut self,
        sql: &'static str,
        values: &[Value<'_>],
    ) -> Result<Vec<T>> {
        let sql = self.translate(sql);
        either!(self, inner => bound!(sqlx::query_as(sql), values).fetch_all(inner).await)
    }

    pub async fn close(self) {
        let _ = either!(self, inner => inner.close().await);
    }
}

/// A connection that is made again after any failure, which also ends its transaction.
pub struct Link {
    target: Target,
    connection: Option<Connection>,
}

/// How long the database may take before it counts as down.
pub const PATIENCE: Duration = Duration::from_secs(5);

impl Link {
    pub fn new(target: Target) -> Self {
        Self { target, connection: None }
    }

    pub async fn get(&mut self) -> Result<&mut Connection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.target.connect().await?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Forgets the connection after `error`, and tells whether a new one might succeed at once,
    /// as when PostgreSQL has restarted since it was last used.
    pub fn reset(&mut self, error: &sqlx::Error) -> bool {
        let hung =
            matches!(error, sqlx::Error::Io(io) if io.kind() == std::io::ErrorKind::TimedOut);
        self.connection.take().is_some_and(|connection| connection.is_postgres()) && !hung
    }

    pub async fn close(self) {
        if let Some(connection) = self.connection {
            connection.close().await;
        }
    }
}

pub async fn patiently<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(std::io::Error::from)?
}

/// The value for `{rows}`.
pub fn json_rows<T: serde::Serialize>(rows: &[T]) -> Result<String> {
    serde_json::to_string(rows).map_err(|error| sqlx::Error::Encode(error.into()))
}
