//! Deletes the games that have lain untouched for longer than the host wants to keep them.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    connection::{Connection, Result, Value::Number},
    pulse,
    transaction::Rows,
};
use crate::game::Millis;

/// A game in use is marked as such this often, and not with every move.
pub const TOUCH_INTERVAL: Millis = 3_600_000;
/// Moves wait while games are deleted, so few go at a time.
pub const BATCH: usize = 50;
const INTERVAL: Duration = Duration::from_secs(60);

/// A running clock or an open invitation will end its game with an event, which touches it.
/// The mark, -1, tells the next two statements which games were chosen.
const MARK: &str = "UPDATE games SET touched = -1 WHERE game IN (SELECT game FROM games \
    WHERE touched < $1 AND deadline IS NULL AND expiry IS NULL \
    ORDER BY touched LIMIT $2 {unclaimed})";
const ERASE: &str = "DELETE FROM events WHERE game IN (SELECT game FROM games WHERE touched = -1)";
const UNLIST: &str = "DELETE FROM games WHERE touched = -1 RETURNING game";

pub struct Retention {
    keep_for: Millis,
    pub due: Instant,
}

impl Retention {
    pub fn new(keep_for: Millis) -> Self {
        Self { keep_for, due: Instant::now() }
    }

    /// Gives the number of games deleted.
    pub async fn sweep(&mut self, db: &mut Connection, wall: Millis) -> Result<usize> {
        self.due = Instant::now() + INTERVAL;
        let cutoff = wall - self.keep_for - TOUCH_INTERVAL;
        let mark = (MARK, vec![Number(cutoff), Number(BATCH as i64)]);
        let results = db.transaction(&[mark, (ERASE, vec![]), (UNLIST, vec![])]).await?;
        let deleted = results.last().map_or(0, Rows::len);
        if deleted == BATCH {
            self.due = Instant::now() + pulse::INTERVAL;
        }
        Ok(deleted)
    }
}
