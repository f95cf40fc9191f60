//! The only task that reads. It loads the new events of many games with one statement.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::{
    connection::{Result, Value::Text, json_rows, with_timeout},
    reconnect::ReconnectingConnection,
    shared::Shared,
    statement::OwnedStatement,
    transaction::{Rows, Statement},
};
use crate::{game::Entry, identity::GameId, protocol::Side};

const BATCH_SIZE: usize = 256;

/// Each row starts with the index of its query. It holds an event or, if `seq` is 0, a side that is
/// connected to another node.
const READ_SINCE: &str = "SELECT CAST(value->>0 AS BIGINT), seq, at, body FROM {rows} CROSS JOIN events \
    WHERE game = value->>1 AND seq > CAST(value->>2 AS BIGINT) \
    UNION ALL SELECT CAST(value->>0 AS BIGINT), 0, 0, side FROM {rows} CROSS JOIN presence \
    WHERE game = value->>1 AND node <> $2";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Updates {
    pub entries: Vec<Entry>,
    /// The sides that have a socket on another node.
    pub on_other_nodes: [bool; 2],
}

/// Dropping a query's reply channel tells the caller that the database is unavailable.
pub enum Query {
    Updates { game: GameId, after: u32, reply: oneshot::Sender<Updates> },
    Rows { statement: OwnedStatement, reply: oneshot::Sender<Rows> },
    Close(oneshot::Sender<()>),
}

pub async fn run(
    shared: Arc<Shared>,
    mut connection: ReconnectingConnection,
    mut queue: mpsc::Receiver<Query>,
) {
    let mut queries = Vec::new();
    while queue.recv_many(&mut queries, BATCH_SIZE).await > 0 {
        let (mut wanted, mut replies) = (Vec::new(), Vec::new());
        for query in queries.drain(..) {
            match query {
                Query::Updates { reply, .. } if reply.is_closed() => {}
                Query::Updates { game, after, reply } => {
                    wanted.push((wanted.len(), game, after));
                    replies.push(reply);
                }
                Query::Rows { reply, .. } if reply.is_closed() => {}
                Query::Rows { statement, reply } => {
                    if let Some(rows) = fetch(&shared, &mut connection, &statement.borrowed()).await
                    {
                        let _ = reply.send(rows);
                    }
                }
                Query::Close(done) => {
                    connection.close().await;
                    let _ = done.send(());
                    return;
                }
            }
        }
        if !wanted.is_empty()
            && let Ok(wanted) = json_rows(&wanted)
            && let statement = (READ_SINCE, vec![Text(&wanted), Text(&shared.node)])
            && let Some(rows) = fetch(&shared, &mut connection, &statement).await
            && let Ok(rows) = rows.decode()
        {
            distribute(rows, replies);
        }
    }
}

async fn fetch(
    shared: &Shared,
    connection: &mut ReconnectingConnection,
    statement: &Statement<'_>,
) -> Option<Rows> {
    for _ in 0..2 {
        let rows: Result<_> =
            with_timeout(async { connection.get().await?.query(statement).await }).await;
        match rows {
            Ok(rows) => return Some(rows),
            Err(error) if connection.reset(&error) => {}
            Err(error) => {
                tracing::debug!(%error, "the database cannot be read");
                break;
            }
        }
    }
    shared.metrics.database_errors.inc();
    None
}

fn distribute(mut rows: Vec<(i64, i64, i64, String)>, replies: Vec<oneshot::Sender<Updates>>) {
    rows.sort_unstable_by_key(|&(index, seq, ..)| (index, seq));
    let mut rows = rows.into_iter().peekable();
    for (index, reply) in (0..).zip(replies) {
        let (mut updates, mut readable) = (Updates::default(), true);
        while let Some((_, seq, at, body)) = rows.next_if(|row| row.0 == index) {
            if seq == 0 {
                updates.on_other_nodes
                    [if body == Side::White.name() { Side::White } else { Side::Black }] = true;
            } else if let (Ok(seq), Ok(event)) = (seq.try_into(), serde_json::from_str(&body)) {
                updates.entries.push(Entry { seq, at, event });
            } else {
                tracing::error!(seq, "a stored event cannot be read");
                readable = false;
            }
        }
        if readable {
            let _ = reply.send(updates);
        }
    }
}
