use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::{
    api_error::ApiError,
    game::{Entry, Event, Millis, OnlineGame, Setup},
    identity::GameId,
    metrics::Metrics,
    store::{Change, Now, Store, Unavailable},
};

/// What all the rooms of a node share.
pub struct Context {
    pub store: Store,
    pub metrics: Arc<Metrics>,
    pub claim_after: Millis,
    pub stopping: AtomicBool,
}

impl Context {
    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    /// Stores a new game. Returns false if its id or its label is taken.
    pub async fn create_game(&self, id: GameId, setup: Setup, now: Now) -> Result<bool, ApiError> {
        let entry = Entry { seq: 1, at: now.played, event: Event::Created(Box::new(setup)) };
        let game = OnlineGame::new(id, &entry).map_err(|_| ApiError::Unavailable)?;
        let change = Change::Append(entry, Some(game.index_row(now.played)));
        let stored = self.store.write(id, change).await?;
        if stored {
            self.metrics.games_created.inc();
            tracing::debug!(game = id.as_str(), "game created");
        }
        Ok(stored)
    }
}

impl From<Unavailable> for ApiError {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}
