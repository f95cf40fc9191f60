//! Why a database cannot be opened or copied, and what its host can do.

use std::{io, path::PathBuf};

use super::{target::Target, writer::Failure};
use crate::StartError;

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
    Damaged(String),
    #[error("the file exists, and is never replaced")]
    Exists,
    #[error("that is one of the database's own files")]
    OwnFile,
    #[error("{}", plainly(.0))]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

impl From<Failure> for OpenError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Database(error) => Self::Database(error),
            other => Self::System(io::Error::other(other)),
        }
    }
}

/// Without the line of the database's own source, which the library adds.
fn plainly(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |it| it.message().to_owned())
}

impl OpenError {
    pub fn explain(&self, target: &Target) -> StartError {
        let advice = match (self, target.file()) {
            (Self::Newer { .. }, _) => "It was left as it is. Upgrade Naname, or restore a backup",
            (Self::Encoding(_), _) => {
                "Make one with createdb --encoding UTF8 --locale C --template template0 \
                 --owner USER NAME, and move any games there with pg_dump and pg_restore"
            }
            (Self::InUse, _) => {
                "A SQLite file is for one server. Stop the other, choose another file with \
                 --database PATH, or use PostgreSQL for several nodes"
            }
            (Self::StrayLog(_), _) => {
                "Put that database back, or use `naname restore`. To do without the moves in the \
                 log, delete it"
            }
            (_, Some(path)) if path.is_dir() => "That is a folder: give --database a file in it",
            (_, Some(_)) => {
                "Check that it is Naname's and that this user may write it and its folder, \
                 or choose another file with --database PATH"
            }
            (Self::Database(error), None) => postgres_advice(error),
            (_, None) => CHECK_URL,
        };
        StartError::database(&target.name(), self, advice)
    }
}

const CHECK_URL: &str = "Check that PostgreSQL is running, and the URL given to --database";
const NO_SUCH_DATABASE: &str = "3D000";
const NO_PRIVILEGE: &str = "42501";

fn postgres_advice(error: &sqlx::Error) -> &'static str {
    match (error, error.as_database_error().and_then(|it| it.code()).as_deref()) {
        (_, Some(NO_SUCH_DATABASE | NO_PRIVILEGE)) => {
            "Naname needs a database that its user owns: createdb --owner USER NAME"
        }
        // The TLS library's refusals come as this kind.
        (sqlx::Error::Io(io), _) if io.kind() == io::ErrorKind::InvalidData => {
            "PostgreSQL's certificate must name this host, must not be an authority's own \
             (CA:TRUE), and must be signed by a public authority or the one in sslrootcert=FILE. \
             With sslmode=verify-ca the name is not checked"
        }
        (sqlx::Error::Io(io), _) if io.kind() == io::ErrorKind::NotFound => {
            "Check the files and sockets that the URL names"
        }
        _ => CHECK_URL,
    }
}
