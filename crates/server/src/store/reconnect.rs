use super::{
    connection::{Connection, Result},
    target::Target,
};

/// A connection that is opened on first use, and again after a failure. Dropping the failed
/// connection also rolls back its transaction.
pub struct ReconnectingConnection {
    target: Target,
    connection: Option<Connection>,
}

impl ReconnectingConnection {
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

    /// Drops the connection after `error`. Returns whether an immediate retry may succeed, as when
    /// PostgreSQL has restarted since the connection was last used.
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
