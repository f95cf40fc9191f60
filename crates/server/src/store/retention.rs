//! Deletes the games that have lain untouched for longer than the host wants to keep them.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    connection::{
        Connection, Result,
        Value::{Number, Text},
        json_rows,
    },
    pulse,
};
use crate::game::Millis;

/// A game in use is marked as such this often, and not with every move.
pub const TOUCH_INTERVAL: Millis = 3_600_000;
/// Moves wait while games are deleted, so few go at a time.
pub const BATCH: usize = 50;
const INTERVAL: Duration = Duration::from_secs(60);

/// A running clock or an open invitation will end its game with an event, which touches it.
const UNLIST: &str = "DELETE FROM games WHERE game IN (SELECT game FROM games \
    WHERE touched < $1 AND deadline IS NULL AND expiry IS NULL \
    ORDER BY touched LIMIT $2 {unclaimed}) RETURNING game";
const ERASE: &str = "DELETE FROM events WHERE game IN (SELECT value->>0 FROM {rows})";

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
        db.script("{begin}").await?;
        let games: Vec<(String,)> =
            db.rows(UNLIST, &[Number(cutoff), Number(BATCH as i64)]).await?;
        db.execute(ERASE, &[Text(&json_rows(&games)?)]).await?;
        db.script("COMMIT").await?;
        if games.len() == BATCH {
            self.due = Instant::now() + pulse::INTERVAL;
        }
        Ok(games.len())
    }
}
