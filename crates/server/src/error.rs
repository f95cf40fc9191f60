use std::{fmt::Display, io, net::SocketAddr, path::Path};

/// Why a server could not start. Its message says what to do, in the flags of `naname serve`.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

impl StartError {
    pub(crate) fn listen(address: SocketAddr, cause: &io::Error) -> Self {
        Self(format!("cannot listen on {address}: {}", listen_advice(address, cause)))
    }

    /// `name` must hold no password.
    pub(crate) fn database(name: &str, cause: impl Display, advice: &str) -> Self {
        Self(format!("cannot use the database {name}: {cause}. {advice}"))
    }
}

fn listen_advice(address: SocketAddr, cause: &io::Error) -> String {
    let next = SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(8080));
    match cause.kind() {
        io::ErrorKind::AddrInUse => format!(
            "the port is in use. Stop the program that holds it, or choose another: --listen {next}"
        ),
        io::ErrorKind::PermissionDenied => {
            "this user may not use the port. Choose one above 1023: --listen 127.0.0.1:8080".into()
        }
        io::ErrorKind::AddrNotAvailable => {
            "that is not an address of this machine. To listen on all that are: --listen 0.0.0.0:8080"
                .into()
        }
        _ => format!("{cause}. Choose another address with --listen"),
    }
}

/// Why a backup could not be made or restored.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BackupError(String);

impl BackupError {
    pub(crate) fn new(verb: &str, file: &Path, cause: impl Display, advice: &str) -> Self {
        Self(format!("cannot {verb} {}: {cause}. {advice}", file.display()))
    }

    pub(crate) fn not_sqlite(cause: &str, postgres_tool: &str) -> Self {
        Self(format!(
            "cannot use the database that was given: {cause}. \
             Give --database a SQLite file, or for PostgreSQL use {postgres_tool}"
        ))
    }
}
