//! Games in SQLite or PostgreSQL. Both run the same statements.

mod batch;
mod checkpoint;
mod connection;
mod latency;
mod migrate;
mod open_error;
mod postgres_url;
mod pulse;
mod reader;
mod retention;
mod sqlite;
mod target;
#[cfg(test)]
mod tests;
mod transaction;
mod wakeups;
mod writer;

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

pub use batch::Change;
use parking_lot::RwLock;
pub use pulse::Now;
pub use reader::News;
pub use retention::TOUCH_INTERVAL;
pub use sqlite::{Restored, backup, restore};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};
use tokio_util::task::AbortOnDropHandle;

use self::{
    connection::Link,
    latency::Latency,
    open_error::OpenError,
    pulse::Reading,
    reader::Question,
    sqlite::{Guard, Lock},
    target::Target,
    writer::{Job, Write, Writer},
};
use crate::{
    StartError,
    game::Millis,
    identity::{GameId, Seed},
    metrics::Metrics,
};

const QUEUE: usize = 32 * 1024;

/// The database did not answer. A change may or may not have been stored.
#[derive(Debug, PartialEq, Eq)]
pub struct Unavailable;

/// What the store tells of its own accord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Another node has changed this game.
    Changed(GameId),
    /// Any game may have changed unnoticed.
    AnyChanged,
    /// A flag may have fallen in this game, or its invitation has lapsed.
    Overdue(GameId),
    /// This node has lost a database that other nodes may still reach.
    CutOff,
    /// The playing time has stood still, so the clocks that pages show have run ahead of it.
    Resumed,
}

struct Shared {
    node: String,
    /// Whether other nodes may use the database.
    is_shared: bool,
    /// The latest pulse, and whether every write since has succeeded.
    reading: RwLock<(Reading, bool)>,
    enrolment: AtomicU32,
    notify: Box<dyn Fn(Notice) + Send + Sync>,
    metrics: Arc<Metrics>,
}

impl Shared {
    fn now(&self) -> Option<Now> {
        let (reading, healthy) = *self.reading.read();
        reading.now().filter(|_| healthy)
    }

    fn latest(&self) -> Now {
        self.now().unwrap_or_else(|| self.reading.read().0.time)
    }
}

pub struct Store {
    shared: Arc<Shared>,
    secret: Seed,
    jobs: mpsc::Sender<Job>,
    questions: mpsc::Sender<Question>,
    _listener: Option<AbortOnDropHandle<()>>,
}

impl Store {
    pub async fn open(
        database: &str,
        keep_for: Option<Millis>,
        metrics: Arc<Metrics>,
        notify: impl Fn(Notice) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        let target = Target::parse(database).map_err(|cause| {
            let advice = "Give --database a file's path or a postgres:// URL";
            StartError::database("that was given", cause, advice)
        })?;
        let started = Self::start(target.clone(), keep_for, metrics, Box::new(notify)).await;
        started.map_err(|cause| cause.explain(&target))
    }

    async fn start(
        mut target: Target,
        keep_for: Option<Millis>,
        metrics: Arc<Metrics>,
        notify: Box<dyn Fn(Notice) + Send + Sync>,
    ) -> Result<Self, OpenError> {
        let lock = match target.file() {
            Some(path) => Some(Lock::for_server(path).await?),
            None => None,
        };
        let secret = migrate::prepare(&target).await?;
        let guard = match lock {
            Some(lock) => Some(Guard::new(lock, &mut target).await?),
            None => None,
        };
        let unread = Reading {
            time: Now { played: 0, wall: 0 },
            taken: Instant::now(),
            longest_gap: Latency::default().longest_gap(),
        };
        let shared = Arc::new(Shared {
            node: Seed::random()?.game_id().as_str().to_owned(),
            is_shared: target.file().is_none(),
            reading: RwLock::new((unread, false)),
            enrolment: AtomicU32::new(0),
            notify,
            metrics,
        });
        let mut writer = Writer::new(shared.clone(), &target, guard, keep_for);
        writer.pulse().await?;
        let (jobs, queue) = mpsc::channel(QUEUE);
        tokio::spawn(writer.run(queue));
        let (questions, queue) = mpsc::channel(QUEUE);
        tokio::spawn(reader::run(shared.clone(), Link::new(target.clone()), queue));
        let listener = match &target {
            Target::Postgres(options) => Some(wakeups::run(shared.clone(), (**options).clone())),
            Target::Sqlite(..) => None,
        };
        let _listener = listener.map(|listener| AbortOnDropHandle::new(tokio::spawn(listener)));
        tracing::info!(database = target.name(), node = shared.node, "games are kept");
        Ok(Self { shared, secret, jobs, questions, _listener })
    }

    /// The same for every node of one database.
    pub fn secret(&self) -> Seed {
        self.secret
    }

    /// Whether other nodes may use the database.
    pub fn is_shared(&self) -> bool {
        self.shared.is_shared
    }

    /// The time, sure enough to stamp an event with. It fails while the database cannot be written.
    pub async fn now(&self) -> Result<Now, Unavailable> {
        match self.shared.now() {
            Some(now) => Ok(now),
            None => call(&self.jobs, Job::Pulse).await,
        }
    }

    /// The time as far as it is known, to show.
    pub fn latest(&self) -> Now {
        self.shared.latest()
    }

    /// Changes when this node's records of presence have been dropped.
    pub fn enrolment(&self) -> u32 {
        self.shared.enrolment.load(Ordering::Relaxed)
    }

    /// Gives true once the change is on the disk, or false if it lost a race.
    pub async fn write(&self, game: GameId, change: Change) -> Result<bool, Unavailable> {
        call(&self.jobs, |done| Job::Write(Write { game, change, done })).await
    }

    /// All that has been stored of a game after the event numbered `after`.
    pub async fn news(&self, game: GameId, after: u32) -> Result<News, Unavailable> {
        call(&self.questions, |answer| Question::News { game, after, answer }).await
    }

    pub async fn labelled(&self, label: String) -> Result<Option<GameId>, Unavailable> {
        call(&self.questions, |answer| Question::Labelled { label, answer }).await
    }

    /// Stores what is queued, and leaves a SQLite database as one file.
    pub async fn close(&self) {
        let _ = call(&self.questions, Question::Close).await;
        let _ = call(&self.jobs, Job::Close).await;
    }
}

async fn call<M, T>(
    queue: &mpsc::Sender<M>,
    message: impl FnOnce(oneshot::Sender<T>) -> M,
) -> Result<T, Unavailable> {
    let (answer, answered) = oneshot::channel();
    queue.send(message(answer)).await.map_err(|_| Unavailable)?;
    answered.await.map_err(|_| Unavailable)
}
