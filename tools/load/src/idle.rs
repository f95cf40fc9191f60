//! Measures a server that has only games of days, in which nobody is moving.

use std::{path::Path, slice, time::Duration};

use anyhow::{Context, Result};
use naname_harness::{Node, run_sqlite};
use serde_json::json;
use tokio::time::sleep;

use crate::usage;

/// What the server used while nothing happened.
pub struct Usage {
    pub cpu_seconds: Option<f64>,
    pub written_bytes: Option<f64>,
    pub peak_megabytes: Option<f64>,
}

pub async fn measure(
    server: &Path,
    database: &str,
    games: u32,
    duration: Duration,
) -> Result<Usage> {
    if games > 0 {
        fill(server, database, games).await?;
    }
    let node = Node::serve(server, database, &[])?;
    let nodes = slice::from_ref(&node);
    // A server is busy for its first moments.
    sleep(Duration::from_secs(2)).await;
    let before = (usage::cpu_seconds(nodes), usage::written_bytes(nodes));
    sleep(duration).await;
    let since = |after: Option<f64>, before: Option<f64>| Some(after? - before?);
    Ok(Usage {
        cpu_seconds: since(usage::cpu_seconds(nodes), before.0),
        written_bytes: since(usage::written_bytes(nodes), before.1),
        peak_megabytes: usage::peak_megabytes(nodes),
    })
}

/// Starts one game through the API, and copies its rows under other ids.
async fn fill(server: &Path, database: &str, games: u32) -> Result<()> {
    let mut node = Node::serve(server, database, &[])?;
    let created = node.client().post("/api/games", json!({"days": 3})).await?;
    let id = created.json["id"].as_str().context(created.text.clone())?;
    node.client().post(&format!("/api/games/{id}/join"), json!({})).await?;
    node.signal("TERM")?;
    node.wait()?;
    let numbers = format!(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {games})"
    );
    let copy = format!(
        "{numbers} INSERT INTO events SELECT printf('%012d', i), seq, at, body FROM n, events; \
         {numbers} INSERT INTO games (game, deadline, expiry, touched) \
         SELECT printf('%012d', i), deadline, expiry, touched FROM n, games"
    );
    run_sqlite(database, &copy).await
}
