//! Why a database cannot be opened or copied.

use std::{io, path::PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it has version {version} of the schema, and this Naname knows only {known}")]
    Newer { version: i64, known: usize },
    #[error("its encoding is {0}, which is not UTF8")]
    Encoding(String),
    #[error("a server or another program is using it")]
    InUse,
    #[error("{} is the log of a database that was deleted, moved or replaced", .0.display())]
    StrayLog(PathBuf),
    #[error("there is no such file")]
    Missing,
    #[error("it is not a Naname database")]
    Foreign,
    #[error("the copy is damaged: {0}")]
    CorruptEvent(String),
    #[error("the file exists, and is never replaced")]
    Exists,
    #[error("that is one of the database's own files")]
    OwnFile,
    #[error("{}", message_of(.0))]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// The database's message, without the source line number that sqlx appends.
fn message_of(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |it| it.message().to_owned())
}
