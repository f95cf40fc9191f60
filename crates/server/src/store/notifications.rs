//! Tells other nodes of changes, by PostgreSQL's LISTEN and NOTIFY. A notification only names the
//! games or tournaments; their events are read from the tables.

use std::{convert::Infallible, sync::Arc, time::Duration};

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::time::sleep;

use super::{
    connection::{Result, Value::Text, with_timeout},
    shared::{Notice, Shared},
    transaction::Statement,
};
use crate::identity::{GameId, TournamentId};

const CHANNEL: &str = "naname";
pub const NOTIFY: &str = "SELECT pg_notify('naname', $1)";
/// Follows the node's id in a notification that names tournaments.
const TOURNAMENTS: &str = "tournaments";
const RECONNECT_DELAY: Duration = Duration::from_millis(250);

/// A notification's text: this node's id, then the ids of the games that it changed.
pub fn payload(node: &str, games: impl Iterator<Item = GameId>) -> String {
    games.fold(node.to_owned(), |text, id| text + " " + id.as_str())
}

pub fn tournament_payload(node: &str, ids: impl IntoIterator<Item = TournamentId>) -> String {
    ids.into_iter().fold(format!("{node} {TOURNAMENTS}"), |text, id| text + " " + id.as_str())
}

/// Tells the other nodes when its transaction commits. It is for PostgreSQL only.
pub fn notify(payload: &str) -> Statement<'_> {
    (NOTIFY, vec![Text(payload)])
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
        let mut words = notification.payload().split(' ').peekable();
        if words.next() == Some(&shared.node) {
            continue;
        }
        let notice: fn(GameId) -> Notice = match words.next_if_eq(&TOURNAMENTS) {
            Some(_) => |id| Notice::TournamentChanged(TournamentId(id)),
            None => Notice::Changed,
        };
        words.filter_map(|word| word.parse().ok()).map(notice).for_each(&shared.notify);
    }
}
