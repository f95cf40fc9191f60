//! The transaction that each node runs several times a second, to advance the playing time and to
//! find what has timed out.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    connection::{
        Connection, Result,
        Value::{Number, Text},
    },
    notifications,
    playing_time::Now,
    shared::Shared,
    transaction::Rows,
};
use crate::{
    game::Millis,
    identity::{GameId, TournamentId},
};

pub const INTERVAL: Duration = Duration::from_millis(250);
/// The interval of a SQLite node with no game open and no clock running, to spare the disk.
pub const IDLE_INTERVAL: Duration = Duration::from_secs(10);
/// A node with no heartbeat for this long counts as dead, and its players as disconnected.
const NODE_TIMEOUT: Millis = 4000;
/// How long the node that finds an overdue game has to deal with it, before it is reported again.
pub const LEASE: Millis = 2000;
/// After a failure the heartbeat writes this much padding. A full disk may still allow a small
/// update in place, and play must not resume on that alone.
const BALLAST_BYTES: i64 = 64 * 1024;

/// Runs first and locks the row, so that the time is read only after any wait for the lock.
const LOCK: &str = "UPDATE pulse SET ballast = {filler}";
/// `$1` is the longest gap that counts, and `$2` the offset of a test's clock.
const ADVANCE: &str = "UPDATE pulse SET wall = clock.now, played = played + \
    CASE WHEN clock.now - wall BETWEEN 0 AND $1 THEN clock.now - wall ELSE 0 END \
    FROM (SELECT {wall} + $2 AS now) AS clock RETURNING played, wall";
const REGISTER: &str = "INSERT INTO nodes (node, seen) VALUES ($1, 0) \
    ON CONFLICT DO NOTHING RETURNING node";
const MARK_ALIVE: &str =
    "UPDATE nodes SET seen = (SELECT played FROM pulse), sockets = $2 WHERE node = $1";
/// The first condition avoids a scan of the table in the usual case, when no node has died.
const EVICT_PRESENCE: &str = "DELETE FROM presence \
    WHERE EXISTS (SELECT 1 FROM nodes, pulse WHERE seen < played - $1) \
    AND node IN (SELECT node FROM nodes, pulse WHERE seen < played - $1)";
const EVICT_NODES: &str = "DELETE FROM nodes WHERE seen < (SELECT played FROM pulse) - $1";
const LEASE_OVERDUE: &str = "UPDATE games SET deadline = $2 WHERE game IN (SELECT game FROM games \
    WHERE deadline <= $1 ORDER BY deadline LIMIT 2000 {skip_locked}) RETURNING game";
const LEASE_EXPIRED: &str = "UPDATE games SET expiry = $2 WHERE game IN (SELECT game FROM games \
    WHERE expiry <= $1 ORDER BY expiry LIMIT 500 {skip_locked}) RETURNING game";
const LEASE_TOURNAMENTS: &str = "UPDATE tournaments SET due = $2 WHERE tournament IN \
    (SELECT tournament FROM tournaments WHERE due <= $1 ORDER BY due LIMIT 100 {skip_locked}) \
    RETURNING tournament";
const ANY_CLOCK: &str = "SELECT deadline FROM games WHERE deadline IS NOT NULL LIMIT 1";

pub struct Heartbeat {
    pub time: Now,
    /// When `time` arrived, by the node's [`TimeSource`](crate::time::TimeSource).
    pub taken: Instant,
    pub round_trip: Duration,
    /// Games in which a flag may have fallen, or which have waited too long.
    pub overdue: Vec<GameId>,
    pub tournaments_due: Vec<TournamentId>,
    pub clocks_run: bool,
    pub nodes: Vec<String>,
    /// The sockets that the other nodes have open.
    pub sockets_elsewhere: i64,
    /// This node was not in the `nodes` table: it is new, or was taken for dead.
    pub registered: bool,
}

/// Advances the playing time, marks this node as alive, evicts dead ones and finds overdue games.
///
/// With `resuming`, the time since the last heartbeat counts as an outage, however short it was.
pub async fn run(db: &mut Connection, shared: &Shared, resuming: bool) -> Result<Heartbeat> {
    let (node, last) = (shared.node.as_str(), *shared.sample.read());
    let clock_offset = shared.time.offset();
    let (ballast, longest_gap) =
        if resuming { (BALLAST_BYTES, 0) } else { (1, last.longest_gap.as_millis() as Millis) };
    let Now { played, wall } = last.estimate(shared.time.now());
    let mut statements = vec![
        (LOCK, vec![Number(ballast)]),
        (ADVANCE, vec![Number(longest_gap), Number(clock_offset.as_millis() as Millis)]),
        (REGISTER, vec![Text(node)]),
        (MARK_ALIVE, vec![Text(node), Number(shared.metrics.sockets.get())]),
        (EVICT_PRESENCE, vec![Number(NODE_TIMEOUT)]),
        (EVICT_NODES, vec![Number(NODE_TIMEOUT)]),
        ("SELECT node, sockets FROM nodes", vec![]),
        (LEASE_OVERDUE, vec![Number(played), Number(played + LEASE)]),
        (LEASE_EXPIRED, vec![Number(wall), Number(wall + LEASE)]),
        (LEASE_TOURNAMENTS, vec![Number(wall), Number(wall + LEASE)]),
        (ANY_CLOCK, vec![]),
    ];
    statements.extend(db.is_postgres().then(|| notifications::notify(node)));
    let sent = Instant::now();
    let results = db.transaction(&statements).await?;
    let round_trip = sent.elapsed();
    let [_, time, registered, _, _, _, nodes, overdue, expired, due, clocks, ..] = &results[..]
    else {
        return Err(sqlx::Error::RowNotFound);
    };
    let (played, wall) = time.decode()?.pop().ok_or(sqlx::Error::RowNotFound)?;
    let overdue = [texts(overdue)?, texts(expired)?].concat();
    let nodes: Vec<(String, i64)> = nodes.decode()?;
    Ok(Heartbeat {
        time: Now { played, wall },
        taken: sent + round_trip + clock_offset,
        round_trip,
        overdue: overdue.iter().filter_map(|game| game.parse().ok()).collect(),
        clocks_run: clocks.len() > 0,
        tournaments_due: texts(due)?
            .iter()
            .filter_map(|id| id.parse().map(TournamentId).ok())
            .collect(),
        sockets_elsewhere: nodes.iter().filter(|row| row.0 != node).map(|row| row.1).sum(),
        nodes: nodes.into_iter().map(|row| row.0).collect(),
        registered: registered.len() > 0,
    })
}

fn texts(rows: &Rows) -> Result<Vec<String>> {
    Ok(rows.decode()?.into_iter().map(|(text,)| text).collect())
}

/// Measures a write without advancing the playing time, which a slow node leaves to the others.
pub async fn probe(db: &mut Connection) -> Result<Duration> {
    let sent = Instant::now();
    db.script("UPDATE pulse SET ballast = CAST({wall} AS TEXT)").await?;
    Ok(sent.elapsed())
}

pub async fn evict_node(db: &mut Connection, node: &str) -> Result<()> {
    let statements = ["DELETE FROM presence WHERE node = $1", "DELETE FROM nodes WHERE node = $1"];
    db.transaction(&statements.map(|sql| (sql, vec![Text(node)]))).await.map(drop)
}
