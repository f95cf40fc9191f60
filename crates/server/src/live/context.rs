use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::{
    api_error::ApiError,
    game::{Entry, Event, Millis, OnlineGame, Setup},
    identity::GameId,
    metrics::Metrics,
    protocol::Side,
    push::{Notification, Notifier},
    store::{Change, Now, Store, Unavailable},
};

/// What all the rooms and tournaments of a node share.
pub struct Context {
    pub store: Store,
    pub metrics: Arc<Metrics>,
    pub notifier: Notifier,
    pub claim_after: Millis,
    pub stopping: AtomicBool,
}

impl Context {
    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    /// Stores a new game. Returns false if its id or its label is taken.
    pub async fn create_game(&self, id: GameId, setup: Setup, now: Now) -> Result<bool, ApiError> {
        let (change, notifications) = new_game_change(id, setup, now)?;
        let stored = self.store.write(id, change).await?;
        if stored {
            self.game_was_created(id, notifications);
        }
        Ok(stored)
    }

    pub fn game_was_created(&self, id: GameId, notifications: Vec<Notification>) {
        self.metrics.games_created.inc();
        tracing::debug!(game = id.as_str(), "game created");
        self.notifier.send(notifications);
    }
}

/// The change that stores a new game, and what to tell its players once it is stored.
pub fn new_game_change(
    id: GameId,
    setup: Setup,
    now: Now,
) -> Result<(Change, Vec<Notification>), ApiError> {
    let at = setup.time(now.played, now.wall);
    let entry = Entry { seq: 1, at, event: Event::Created(Box::new(setup)) };
    let game = OnlineGame::new(id, &entry).map_err(|_| ApiError::Unavailable)?;
    let notifications =
        Side::BOTH.iter().filter_map(|&side| game.notification_for(side, &entry, false)).collect();
    Ok((Change::Append(entry, Some(game.index_row(now.played, now.wall))), notifications))
}

impl From<Unavailable> for ApiError {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}
