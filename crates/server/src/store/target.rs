//! Which database to use, and the settings of a connection to it.

use std::{io, path::Path, sync::Arc, time::Duration};

use sqlx::{
    Connection as _, PgConnection, SqliteConnection, postgres::PgConnectOptions,
    sqlite::SqliteConnectOptions,
};

use super::{
    connection::{Connection, Result},
    files::FileIds,
    postgres_url,
};

/// Each move writes a whole page to the log, so a new database gets small pages. SQLite's automatic
/// checkpoint runs only if ours fall far behind.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
    PRAGMA cache_size = -32768; PRAGMA journal_size_limit = 67108864; \
    PRAGMA wal_autocheckpoint = 65536; PRAGMA page_size = 1024";

/// Every statement looks rows up by key, so scans are turned off: a plan made while the tables were
/// empty might choose one. The timeouts stop a frozen node from blocking the others.
const POSTGRES_SETTINGS: &str = "SET enable_seqscan = off; SET enable_hashjoin = off; \
    SET enable_mergejoin = off; SET jit = off; SET plan_cache_mode = force_custom_plan; \
    SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '4s'; \
    SET default_transaction_isolation = 'read committed'; \
    SELECT set_config('synchronous_commit', 'on', false) \
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub enum Target {
    /// Once a server runs, the ids keep it from connecting to another file at the same path.
    Sqlite(Box<SqliteConnectOptions>, Option<Arc<FileIds>>),
    Postgres(Box<PgConnectOptions>),
}

impl Target {
    /// The error holds no password.
    pub fn parse(database: &str) -> Result<Self, String> {
        const NEITHER: &str = "it is neither a path nor a postgres:// URL";
        match database.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(Box::new(postgres_url::parse(database)?)))
            }
            Some(_) => Err(NEITHER.into()),
            // Refuse other programs' connection strings, rather than create a file of that name.
            None if ["sqlite:", "postgres:", "postgresql:", "host="]
                .iter()
                .any(|it| database.starts_with(it)) =>
            {
                Err(NEITHER.into())
            }
            // SQLite treats these as temporary databases, a separate one for each connection.
            None if matches!(database, "" | ":memory:") => Err("games need a file".into()),
            None => Self::sqlite(database.as_ref()).map_err(|error| error.to_string()),
        }
    }

    /// A connection to this never creates the file.
    pub fn sqlite(path: &Path) -> io::Result<Self> {
        let options = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
        let options = options.row_buffer_size(1024).busy_timeout(Duration::from_secs(2));
        Ok(Self::Sqlite(Box::new(options), None))
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(options, _) => Some(options.get_filename()),
            Self::Postgres(_) => None,
        }
    }

    /// Where the database is, without its password.
    pub fn name(&self) -> String {
        match self {
            Self::Sqlite(options, _) => options.get_filename().display().to_string(),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or_default();
                format!("postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }

    pub async fn connect(&self) -> Result<Connection> {
        let (mut connection, settings) = match self {
            Self::Sqlite(options, ids) => {
                ids.as_ref().map_or(Ok(()), |ids| ids.check()).map_err(io::Error::other)?;
                let connection = SqliteConnection::connect_with(options).await?;
                (Connection::Sqlite(connection), SQLITE_SETTINGS)
            }
            Self::Postgres(options) => (
                Connection::Postgres(PgConnection::connect_with(options).await?),
                POSTGRES_SETTINGS,
            ),
        };
        connection.script(settings).await?;
        Ok(connection)
    }
}
