//! One tournament in memory: its log, its sockets, and the task that keeps both up to date.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use tokio::{
    sync::{Mutex, MutexGuard, Notify, broadcast},
    time::{sleep, timeout},
};

use super::event_log::EventLog;
use crate::{
    api_error::ApiError,
    live::{Context, REQUEST_TIMEOUT, encode},
    protocol::{TournamentPush, TournamentView},
};

/// A tournament that nothing has woken for this long closes, unless it is in use.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// How many messages a socket may fall behind before it is closed.
const BACKLOG: usize = 64;
/// One result changes many players' tie-breaks, and every socket is told. So the more players there
/// are, the more changes are gathered into one message.
const PAUSE_PER_PLAYER: Duration = Duration::from_millis(2);

pub struct OpenTournament {
    context: Arc<Context>,
    log: Mutex<EventLog>,
    /// Signals that the database may have changed, or that something may be due.
    pub wakeup: Notify,
    /// The view that the sockets were last given.
    published: parking_lot::Mutex<Option<TournamentView>>,
    sockets: broadcast::Sender<Utf8Bytes>,
}

impl OpenTournament {
    pub fn new(context: Arc<Context>, log: EventLog) -> Self {
        let sockets = broadcast::Sender::new(BACKLOG);
        Self {
            context,
            log: Mutex::new(log),
            wakeup: Notify::new(),
            published: Default::default(),
            sockets,
        }
    }

    /// Requests take turns with the log.
    pub async fn lock(&self) -> Result<MutexGuard<'_, EventLog>, ApiError> {
        timeout(REQUEST_TIMEOUT, self.log.lock()).await.map_err(|_| ApiError::Unavailable)
    }

    /// The log, up to date. While the database cannot be written, what is due waits.
    pub async fn read(&self) -> Result<MutexGuard<'_, EventLog>, ApiError> {
        let mut log = self.lock().await?;
        if log.run_due_steps().await.is_err() {
            log.refresh().await?;
        }
        Ok(log)
    }

    /// The whole tournament as a socket's first message, and the messages that follow it.
    pub async fn subscribe(&self) -> Result<(Utf8Bytes, broadcast::Receiver<Utf8Bytes>), ApiError> {
        let log = self.read().await?;
        let tournament = log.tournament()?.view();
        self.publish(tournament.clone());
        let later = self.sockets.subscribe();
        drop(log);
        let now = self.context.store.latest().wall;
        Ok((encode(&TournamentPush::Tournament { now, tournament }), later))
    }

    /// Works until the tournament is idle and `try_close` has unregistered it.
    pub async fn run(self: Arc<Self>, try_close: impl Fn(&Arc<Self>) -> bool) {
        // A short first wait closes a tournament that does not exist before such could fill the memory.
        let mut wait = RETRY_INTERVAL;
        loop {
            if timeout(wait, self.wakeup.notified()).await.is_err() {
                let exists = self.log.lock().await.tournament().is_ok();
                if (!exists || wait == IDLE_TIMEOUT) && try_close(&self) {
                    return;
                }
            }
            wait = match self.work().await {
                Ok(players) => {
                    sleep(PAUSE_PER_PLAYER * players).await;
                    IDLE_TIMEOUT
                }
                Err(_) => RETRY_INTERVAL,
            };
        }
    }

    /// Returns the number of players.
    async fn work(&self) -> Result<u32, ApiError> {
        let mut log = self.log.lock().await;
        let (revision, due) = log.run_due_steps().await?;
        let tournament = log.tournament()?.clone();
        if self.sockets.receiver_count() > 0 {
            self.publish(tournament.view());
        }
        drop(log);
        self.context.store.set_tournament_due(tournament.id, revision, due).await?;
        Ok(tournament.joined().try_into().unwrap_or(0))
    }

    /// To be called with the log locked, so that views go out in order.
    fn publish(&self, view: TournamentView) {
        let mut published = self.published.lock();
        let now = self.context.store.latest().wall;
        if let Some(push) = published.as_ref().and_then(|before| view.push_since(before, now)) {
            let _ = self.sockets.send(encode(&push));
        }
        *published = Some(view);
    }
}
