//! Opens the store, and starts everything that works on it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::{sync::mpsc, task::JoinSet};

use crate::{
    config::Config,
    copies::CopyService,
    error::StartError,
    live::{Context, GameService},
    metrics::Metrics,
    push::{Notifier, PushService},
    store::{Notice, Store},
    time::{TimeSource, millis},
    tournament::TournamentService,
};

const CLEAN_UP_INTERVAL: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub struct Services {
    context: Arc<Context>,
    pub games: Arc<GameService>,
    pub tournaments: Arc<TournamentService>,
    pub push: Arc<PushService>,
    pub copies: Arc<CopyService>,
}

impl Services {
    /// The background tasks run until the returned set is dropped.
    pub async fn open(config: &Config) -> Result<(Self, JoinSet<()>), StartError> {
        let metrics = Arc::new(Metrics::new());
        let (sender, notices) = mpsc::unbounded_channel();
        let notify = move |notice| _ = sender.send(notice);
        let (keep_for, time) = (config.keep_for.map(millis), config.time.clone());
        let (notifier, notifications) = Notifier::new();
        let context = Arc::new(Context {
            store: Store::open(&config.database, keep_for, metrics.clone(), time, notify).await?,
            metrics,
            notifier,
            claim_after: millis(config.claim_after),
            stopping: AtomicBool::new(false),
        });
        let games = Arc::new(GameService::new(context.clone(), config));
        let services = Self {
            tournaments: Arc::new(TournamentService::new(context.clone(), games.clone())),
            push: Arc::new(PushService::new(context.clone(), config)),
            copies: Arc::new(CopyService::new(context.clone(), config)),
            games,
            context,
        };
        let mut background = JoinSet::new();
        background.spawn(services.clone().dispatch_notices(notices));
        background.spawn(services.push.clone().deliver(notifications));
        background.spawn(services.clone().clean_up(config.time.clone()));
        Ok((services, background))
    }

    /// Closes every socket, and admits no more.
    pub async fn stop(&self) {
        self.context.stopping.store(true, Ordering::SeqCst);
        self.tournaments.close_sockets();
        self.games.close_sockets().await;
    }

    async fn dispatch_notices(self, mut notices: mpsc::UnboundedReceiver<Notice>) {
        while let Some(notice) = notices.recv().await {
            self.games.handle_notice(notice);
            self.tournaments.handle_notice(notice);
        }
    }

    async fn clean_up(self, time: TimeSource) {
        loop {
            let next = time.now() + CLEAN_UP_INTERVAL;
            // After a failure, the next round deletes what is left.
            let _ = self.copies.delete_old().await;
            let _ = self.push.delete_old().await;
            time.sleep_until(next).await;
        }
    }
}
