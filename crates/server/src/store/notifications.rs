//! Tells other nodes of changes, by PostgreSQL's LISTEN and NOTIFY. A notification only names the
//! games; their events are read from the tables.

use std::{convert::Infallible, sync::Arc, time::Duration};

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::time::sleep;

use super::{
    connection::{Result, Value::Text, with_timeout},
    shared::{Notice, Shared},
    transaction::Statement,
};
use crate::identity::GameId;

const CHANNEL: &str = "naname";
const RECONNECT_DELAY: Duration = Duration::from_millis(250);

/// A notification's text: this node's id, then the ids of the games that it changed.
pub fn payload(node: &str, games: impl Iterator<Item = GameId>) -> String {
    games.fold(node.to_owned(), |text, id| text + " " + id.as_str())
}

/// Tells the other nodes when its transaction commits. It is for PostgreSQL only.
pub fn notify(payload: &str) -> Statement<'_> {
    ("SELECT pg_notify($1, $2)", vec![Text(CHANNEL), Text(payload)])
}

pub async fn run(shared: Arc<Shared>, options: PgConnectOptions) {
    loop {
        let Err(error) = listen(&shared, options.clone()).await;
        tracing::debug!(%error, "not hearing the other nodes");
        sleep(RECONNECT_DELAY).await;
    }
}

async fn listen(shared: &Shared, options: PgConnectOptions) -> Result<Infallible> {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
    let mut listener = with_timeout(PgListener::connect_with(&pool)).await?;
    listener.eager_reconnect(false);
    with_timeout(listener.listen(CHANNEL)).await?;
    // Notifications sent while we were not listening are lost, so every room must reload.
    (shared.notify)(Notice::AllChanged);
    loop {
        // Every heartbeat sends a notification, so a timeout means that the connection is dead.
        let notification =
            with_timeout(listener.try_recv()).await?.ok_or(sqlx::Error::PoolClosed)?;
        let mut words = notification.payload().split(' ');
        if words.next() != Some(&shared.node) {
            for game in words.filter_map(|word| word.parse().ok()) {
                (shared.notify)(Notice::Changed(game));
            }
        }
    }
}
