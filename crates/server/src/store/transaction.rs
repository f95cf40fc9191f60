//! Runs several statements as one transaction, which costs PostgreSQL a single round trip.
//!
//! A distant database therefore delays a move only once, and no lock is held across a network round
//! trip.

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Either, FromRow, postgres::PgRow, sqlite::SqliteRow};

use super::connection::{Connection, Dialect, Result, Row, Value, bind_all};

/// SQL, and the values of its `$1` to `$9`.
pub type Statement<'a> = (&'static str, Vec<Value<'a>>);

/// What one statement returned.
pub enum Rows {
    Sqlite(Vec<SqliteRow>),
    Postgres(Vec<PgRow>),
}

impl Rows {
    pub fn decode<T: Row>(&self) -> Result<Vec<T>> {
        match self {
            Self::Sqlite(rows) => rows.iter().map(FromRow::from_row).collect(),
            Self::Postgres(rows) => rows.iter().map(FromRow::from_row).collect(),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Sqlite(rows) => rows.len(),
            Self::Postgres(rows) => rows.len(),
        }
    }
}

impl Connection {
    /// Runs one prepared statement, and leaves its rows for the caller to decode.
    pub async fn query(&mut self, (sql, values): &Statement<'_>) -> Result<Rows> {
        let sql = self.translate(sql);
        Ok(match self {
            Self::Sqlite(db) => {
                Rows::Sqlite(bind_all!(sqlx::query(sql), values).fetch_all(db).await?)
            }
            Self::Postgres(db) => {
                Rows::Postgres(bind_all!(sqlx::query(sql), values).fetch_all(db).await?)
            }
        })
    }

    /// Returns each statement's rows. After any error but a lost race, drop the connection.
    pub async fn transaction(&mut self, statements: &[Statement<'_>]) -> Result<Vec<Rows>> {
        match self {
            Self::Postgres(connection) => {
                // PostgreSQL runs the statements of one message as one transaction.
                let sql: Vec<_> = statements.iter().map(with_literals).collect();
                let mut answers =
                    sqlx::raw_sql(AssertSqlSafe(sql.join("; "))).fetch_many(connection);
                let (mut results, mut rows) = (Vec::new(), Vec::new());
                while let Some(answer) = answers.try_next().await? {
                    match answer {
                        Either::Right(row) => rows.push(row),
                        Either::Left(_) => results.push(Rows::Postgres(std::mem::take(&mut rows))),
                    }
                }
                Ok(results)
            }
            Self::Sqlite(connection) if statements.len() == 1 => {
                run_in_order(connection, statements).await
            }
            Self::Sqlite(connection) => {
                sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut *connection).await?;
                let results = run_in_order(connection, statements).await;
                let end = match results {
                    Ok(_) => "COMMIT",
                    Err(ref error) if lost_race(error) => "ROLLBACK",
                    Err(_) => return results,
                };
                sqlx::raw_sql(end).execute(connection).await?;
                results
            }
        }
    }
}

/// Whether a transaction failed only because another got there first.
pub fn lost_race(error: &sqlx::Error) -> bool {
    const DEADLOCK: &str = "40P01";
    let error = error.as_database_error();
    error.is_some_and(|error| {
        error.is_unique_violation() || error.code().as_deref() == Some(DEADLOCK)
    })
}

async fn run_in_order(
    connection: &mut sqlx::SqliteConnection,
    statements: &[Statement<'_>],
) -> Result<Vec<Rows>> {
    let mut results = Vec::new();
    for (sql, values) in statements {
        let query = sqlx::query(AssertSqlSafe(Dialect::Sqlite.translate(sql)));
        results.push(Rows::Sqlite(bind_all!(query, values).fetch_all(&mut *connection).await?));
    }
    Ok(results)
}

/// A message of several statements cannot have parameters, so the values go into its text.
/// Text goes as hexadecimal digits, which no input can turn into SQL.
fn with_literals((sql, values): &Statement<'_>) -> String {
    (1..).zip(values).fold(Dialect::Postgres.translate(sql), |sql, (number, value)| {
        let literal = match value {
            Value::Number(number) => format!("CAST({number} AS BIGINT)"),
            Value::Text(text) => {
                format!("convert_from(decode('{}', 'hex'), 'UTF8')", hex::encode(text))
            }
        };
        sql.replace(&format!("${number}"), &literal)
    })
}
