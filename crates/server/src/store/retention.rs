//! Deletes games and tournaments that have been inactive for longer than `--keep-days`.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    connection::{Connection, Result, Value::Number},
    heartbeat,
    transaction::Rows,
};
use crate::game::Millis;

/// An active game's `touched` column is updated this often, rather than with every move.
pub const TOUCH_INTERVAL: Millis = 3_600_000;
/// Moves wait while games are deleted, so each batch is small.
pub const BATCH_SIZE: usize = 50;
const INTERVAL: Duration = Duration::from_secs(60);

/// Marks the games to delete with `touched = -1`, for the next two statements. A game with a
/// running clock or an open invitation is skipped: it will end with an event, which touches it.
/// So is a game whose tournament is still kept.
const MARK: &str = "UPDATE games SET touched = -1 WHERE game IN (SELECT game FROM games \
    WHERE touched < $1 AND deadline IS NULL AND expiry IS NULL \
    AND NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.tournament = games.tournament) \
    ORDER BY touched LIMIT $2 {skip_locked})";
const DELETE_EVENTS: &str =
    "DELETE FROM events WHERE game IN (SELECT game FROM games WHERE touched = -1)";
const DELETE_GAMES: &str = "DELETE FROM games WHERE touched = -1 RETURNING game";
/// A tournament stays for as long as any of its games would.
const MARK_TOURNAMENT: &str = "UPDATE tournaments SET touched = -1 WHERE tournament IN \
    (SELECT tournament FROM tournaments WHERE touched < $1 AND due IS NULL AND NOT EXISTS \
    (SELECT 1 FROM games WHERE games.tournament = tournaments.tournament \
    AND (games.touched >= $1 OR deadline IS NOT NULL OR expiry IS NOT NULL)) LIMIT 1 {skip_locked})";
const DELETE_TOURNAMENT_EVENTS: &str = "DELETE FROM tournament_events \
    WHERE tournament IN (SELECT tournament FROM tournaments WHERE touched = -1)";
const DELETE_TOURNAMENT: &str = "DELETE FROM tournaments WHERE touched = -1 RETURNING tournament";

pub struct Retention {
    keep_for: Millis,
    pub due: Instant,
}

impl Retention {
    pub fn new(keep_for: Millis) -> Self {
        Self { keep_for, due: Instant::now() }
    }

    /// Returns the number of games deleted.
    pub async fn sweep(&mut self, db: &mut Connection, wall: Millis) -> Result<usize> {
        self.due = Instant::now() + INTERVAL;
        let cutoff = wall - self.keep_for - TOUCH_INTERVAL;
        let mark = (MARK_TOURNAMENT, vec![Number(cutoff)]);
        let statements = [mark, (DELETE_TOURNAMENT_EVENTS, vec![]), (DELETE_TOURNAMENT, vec![])];
        let tournaments = db.transaction(&statements).await?.last().map_or(0, Rows::len);
        let mark = (MARK, vec![Number(cutoff), Number(BATCH_SIZE as i64)]);
        let results =
            db.transaction(&[mark, (DELETE_EVENTS, vec![]), (DELETE_GAMES, vec![])]).await?;
        let deleted = results.last().map_or(0, Rows::len);
        if deleted == BATCH_SIZE || tournaments > 0 {
            self.due = Instant::now() + heartbeat::INTERVAL;
        }
        Ok(deleted)
    }
}
