//! The playing time, by which every game's clock goes.
//!
//! It is one row of the database, which the nodes advance by the database's own clock several
//! times a second. A long gap between two pulses is an outage, and is left out. So an outage is
//! charged to nobody, all nodes agree on it, and recovery costs the same for any number of games.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    connection::{
        Connection, Result,
        Value::{Number, Text},
    },
    transaction::Rows,
    wakeups,
};
use crate::{game::Millis, identity::GameId};

pub const INTERVAL: Duration = Duration::from_millis(250);
/// With no game open and no clock running, a lone node spares the disk.
pub const IDLE_INTERVAL: Duration = Duration::from_secs(10);
/// A node that has had no pulse for this long is dead, and its players are gone.
const NODE_LIFE: Millis = 4000;
/// How long an overdue game is left to the node that found it.
const LEASE: Millis = 2000;
/// A full disk may still take one small row in place. Play resumes when it takes this much.
const BALLAST_BYTES: i64 = 64 * 1024;

/// Comes first, so that the time is read only once this node has the row to itself.
const LOCK: &str = "UPDATE pulse SET ballast = {filler}";
const ADVANCE: &str = "UPDATE pulse SET wall = clock.now, played = played + \
    CASE WHEN clock.now - wall BETWEEN 0 AND $1 THEN clock.now - wall ELSE 0 END \
    FROM (SELECT {wall} AS now) AS clock RETURNING played, wall";
const ENROL: &str = "INSERT INTO nodes (node, seen) VALUES ($1, 0) \
    ON CONFLICT DO NOTHING RETURNING node";
const MARK_ALIVE: &str = "UPDATE nodes SET seen = (SELECT played FROM pulse) WHERE node = $1";
/// The first condition spares reading the whole table in the usual case, that no node has died.
const EVICT_PRESENCE: &str = "DELETE FROM presence \
    WHERE EXISTS (SELECT 1 FROM nodes, pulse WHERE seen < played - $1) \
    AND node IN (SELECT node FROM nodes, pulse WHERE seen < played - $1)";
const EVICT_NODES: &str = "DELETE FROM nodes WHERE seen < (SELECT played FROM pulse) - $1";
const LEASE_OVERDUE: &str = "UPDATE games SET deadline = $2 WHERE game IN (SELECT game FROM games \
    WHERE deadline <= $1 ORDER BY deadline LIMIT 2000 {unclaimed}) RETURNING game";
const LEASE_EXPIRED: &str = "UPDATE games SET expiry = $2 WHERE game IN (SELECT game FROM games \
    WHERE expiry <= $1 ORDER BY expiry LIMIT 500 {unclaimed}) RETURNING game";
const ANY_CLOCK: &str = "SELECT deadline FROM games WHERE deadline IS NOT NULL LIMIT 1";

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The playing time.
    pub played: Millis,
    /// Unix time, by the database.
    pub wall: Millis,
}

impl Now {
    /// Whether enough time has been left out since `earlier` to show on a clock.
    pub fn stood_since(self, earlier: Self) -> bool {
        (self.wall - earlier.wall) - (self.played - earlier.played) > 500
    }
}

/// The time at a pulse, from which a node reckons until the next.
#[derive(Clone, Copy)]
pub struct Reading {
    pub time: Now,
    pub taken: Instant,
    /// If the next pulse takes longer than this, the time until then is an outage.
    pub longest_gap: Duration,
}

impl Reading {
    /// The time now, unless an outage may have begun since.
    pub fn now(&self) -> Option<Now> {
        let age = self.taken.elapsed();
        let Now { played, wall } = self.time;
        let since = age.as_millis() as Millis;
        (age < self.longest_gap).then(|| Now { played: played + since, wall: wall + since })
    }

    /// The time that the next pulse will probably find.
    fn estimate(&self) -> Now {
        let wall = self.time.wall + self.taken.elapsed().as_millis() as Millis;
        self.now().unwrap_or(Now { wall, ..self.time })
    }
}

pub struct Heartbeat {
    pub time: Now,
    pub round_trip: Duration,
    /// Games in which a flag may have fallen, or which have waited too long.
    pub overdue: Vec<GameId>,
    pub clocks_run: bool,
    pub nodes: Vec<String>,
    /// This node was not listed: it is new, or was taken for dead.
    pub enrolled: bool,
}

/// Advances the playing time, marks this node as alive, evicts dead ones and finds overdue games.
///
/// `resuming` says that the time since the last pulse was an outage, however short.
pub async fn heartbeat(
    db: &mut Connection,
    node: &str,
    last: Reading,
    resuming: bool,
) -> Result<Heartbeat> {
    let (ballast, longest_gap) =
        if resuming { (BALLAST_BYTES, 0) } else { (1, last.longest_gap.as_millis() as Millis) };
    let Now { played, wall } = last.estimate();
    let mut statements = vec![
        (LOCK, vec![Number(ballast)]),
        (ADVANCE, vec![Number(longest_gap)]),
        (ENROL, vec![Text(node)]),
        (MARK_ALIVE, vec![Text(node)]),
        (EVICT_PRESENCE, vec![Number(NODE_LIFE)]),
        (EVICT_NODES, vec![Number(NODE_LIFE)]),
        ("SELECT node FROM nodes", vec![]),
        (LEASE_OVERDUE, vec![Number(played), Number(played + LEASE)]),
        (LEASE_EXPIRED, vec![Number(wall), Number(wall + LEASE)]),
        (ANY_CLOCK, vec![]),
    ];
    statements.extend(db.is_postgres().then(|| wakeups::notify(node)));
    let sent = Instant::now();
    let results = db.transaction(&statements).await?;
    let round_trip = sent.elapsed();
    let [_, time, enrolled, _, _, _, nodes, overdue, expired, clocks, ..] = &results[..] else {
        return Err(sqlx::Error::RowNotFound);
    };
    let (played, wall) = time.decode()?.pop().ok_or(sqlx::Error::RowNotFound)?;
    let overdue = [texts(overdue)?, texts(expired)?].concat();
    Ok(Heartbeat {
        time: Now { played, wall },
        round_trip,
        overdue: overdue.iter().filter_map(|game| game.parse().ok()).collect(),
        clocks_run: clocks.len() > 0,
        nodes: texts(nodes)?,
        enrolled: enrolled.len() > 0,
    })
}

fn texts(rows: &Rows) -> Result<Vec<String>> {
    Ok(rows.decode()?.into_iter().map(|(text,)| text).collect())
}

/// Times a write that leaves the playing time to the nodes that can serve games.
pub async fn probe(db: &mut Connection) -> Result<Duration> {
    let sent = Instant::now();
    db.script("UPDATE pulse SET ballast = CAST({wall} AS TEXT)").await?;
    Ok(sent.elapsed())
}

pub async fn evict_node(db: &mut Connection, node: &str) -> Result<()> {
    let statements = ["DELETE FROM presence WHERE node = $1", "DELETE FROM nodes WHERE node = $1"];
    db.transaction(&statements.map(|sql| (sql, vec![Text(node)]))).await.map(drop)
}
