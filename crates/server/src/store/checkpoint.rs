//! Copies SQLite's log into its database without holding up the writer.
//!
//! Each move changes a page of its own, so SQLite's own checkpoints, made inside a commit, would
//! stop every game while they wrote thousands of scattered pages.

use tokio::task::JoinHandle;

use super::{
    connection::{Link, Result, patiently},
    target::Target,
};

const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";
/// A change adds about one page to the log.
const CHANGES_APART: usize = 16_384;
/// Each pass copies what was written during the one before, and so is shorter.
const PASSES: usize = 3;

pub struct Checkpoints {
    target: Target,
    changes: usize,
    copying: Option<JoinHandle<Result<()>>>,
}

impl Checkpoints {
    /// PostgreSQL needs none.
    pub fn of(target: &Target) -> Option<Self> {
        target.file().map(|_| Self { target: target.clone(), changes: 0, copying: None })
    }

    /// To be called between the writer's transactions, with the changes made since the last call.
    pub async fn step(&mut self, changes: usize, writer: &mut Link) -> Result<()> {
        self.changes += changes;
        if let Some(task) = self.copying.take_if(|task| task.is_finished()) {
            self.changes = 0;
            // The log starts afresh only once all of it is copied, so the writer copies the rest.
            // After a failure, as on a full disk, games go on for as long as the log has room.
            if matches!(task.await, Ok(Ok(()))) {
                patiently(async { writer.get().await?.script(CHECKPOINT).await }).await?;
            }
        } else if self.copying.is_none() && self.changes >= CHANGES_APART {
            self.copying = Some(tokio::spawn(copy(self.target.clone())));
        }
        Ok(())
    }

    pub async fn finish(self) {
        if let Some(task) = self.copying {
            let _ = task.await;
        }
    }
}

async fn copy(target: Target) -> Result<()> {
    let mut db = target.connect().await?;
    for _ in 0..PASSES {
        db.script(CHECKPOINT).await?;
    }
    db.close().await;
    Ok(())
}
