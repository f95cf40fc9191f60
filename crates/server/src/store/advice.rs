//! What to tell a host whose database cannot be opened.

use std::io;

use super::{open_error::OpenError, target::Target};
use crate::error::StartError;

pub fn explain(error: &OpenError, target: &Target) -> StartError {
    let advice = match (error, target.file()) {
        (OpenError::Newer { .. }, _) => "It was left as it is. Upgrade Naname, or restore a backup",
        (OpenError::Encoding(_), _) => {
            "Make one with createdb --encoding UTF8 --locale C --template template0 \
                 --owner USER NAME, and move any games there with pg_dump and pg_restore"
        }
        (OpenError::InUse, _) => {
            "A SQLite file is for one server. Stop the other, choose another file with \
                 --database PATH, or use PostgreSQL for several nodes"
        }
        (OpenError::StrayLog(_), _) => {
            "Put that database back, or use `naname restore`. To do without the moves in the \
                 log, delete it"
        }
        (_, Some(path)) if path.is_dir() => "That is a folder: give --database a file in it",
        (_, Some(_)) => {
            "Check that it is Naname's and that this user may write it and its folder, \
                 or choose another file with --database PATH"
        }
        (OpenError::Database(error), None) => postgres_advice(error),
        (_, None) => CHECK_URL,
    };
    StartError::database(&target.name(), error, advice)
}

const CHECK_URL: &str = "Check that PostgreSQL is running, and the URL given to --database";
const NO_SUCH_DATABASE: &str = "3D000";
const NO_PRIVILEGE: &str = "42501";

fn postgres_advice(error: &sqlx::Error) -> &'static str {
    match (error, error.as_database_error().and_then(|it| it.code()).as_deref()) {
        (_, Some(NO_SUCH_DATABASE | NO_PRIVILEGE)) => {
            "Naname needs a database that its user owns: createdb --owner USER NAME"
        }
        // The TLS library reports a rejected certificate as `InvalidData`.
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
