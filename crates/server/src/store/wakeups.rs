//! PostgreSQL's LISTEN and NOTIFY. A notification only names games: the news is read from the tables.

use std::{convert::Infallible, sync::Arc};

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::time::sleep;

use super::{
    Notice, Shared,
    connection::{Result, Value::Text, patiently},
    pulse,
    transaction::Statement,
};
use crate::identity::GameId;

const CHANNEL: &str = "naname";

/// Says that this node has changed these games.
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
        sleep(pulse::INTERVAL).await;
    }
}

async fn listen(shared: &Shared, options: PgConnectOptions) -> Result<Infallible> {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
    let mut listener = patiently(PgListener::connect_with(&pool)).await?;
    listener.eager_reconnect(false);
    patiently(listener.listen(CHANNEL)).await?;
    // Whatever was said while nobody listened is lost.
    (shared.notify)(Notice::AnyChanged);
    loop {
        // Every pulse notifies, so silence means that the connection is dead.
        let heard = patiently(listener.try_recv()).await?.ok_or(sqlx::Error::PoolClosed)?;
        let mut words = heard.payload().split(' ');
        if words.next() != Some(&shared.node) {
            for game in words.filter_map(|word| word.parse().ok()) {
                (shared.notify)(Notice::Changed(game));
            }
        }
    }
}
