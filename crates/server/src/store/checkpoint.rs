//! Checkpoints SQLite's write-ahead log in the background, so that the writer does not wait.
//!
//! Each move changes a different page. SQLite's automatic checkpoints run inside a commit, and
//! would stop every game while they wrote thousands of scattered pages.

use tokio::task::JoinHandle;

use super::{
    connection::{Result, with_timeout},
    reconnect::ReconnectingConnection,
    target::Target,
};

const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";
/// A change adds about one page to the log.
const CHANGES_PER_CHECKPOINT: usize = 16_384;
/// Each pass copies what was written during the one before, and so is shorter.
const PASSES: usize = 3;

pub struct Checkpoints {
    target: Target,
    changes: usize,
    copying: Option<JoinHandle<Result<()>>>,
}

impl Checkpoints {
    /// `None` for PostgreSQL, which makes its own checkpoints.
    pub fn of(target: &Target) -> Option<Self> {
        target.file().map(|_| Self { target: target.clone(), changes: 0, copying: None })
    }

    /// To be called between the writer's transactions, with the changes made since the last call.
    pub async fn step(
        &mut self,
        changes: usize,
        writer: &mut ReconnectingConnection,
    ) -> Result<()> {
        self.changes += changes;
        if let Some(task) = self.copying.take_if(|task| task.is_finished()) {
            self.changes = 0;
            // SQLite reuses the log only once all of it is copied, so the writer copies the last
            // part. If the copy failed, as on a full disk, games go on while the log has room.
            if matches!(task.await, Ok(Ok(()))) {
                with_timeout(async { writer.get().await?.script(CHECKPOINT).await }).await?;
            }
        } else if self.copying.is_none() && self.changes >= CHANGES_PER_CHECKPOINT {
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
