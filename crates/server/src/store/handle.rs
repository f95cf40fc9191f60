//! Opens the database, starts the reader and writer tasks, and sends them requests.

use std::sync::{
    Arc,
    atomic::{AtomicI64, AtomicU32, Ordering},
};

use parking_lot::RwLock;
use serde::{Serialize, de::DeserializeOwned};
use tokio::sync::{mpsc, oneshot};
use tokio_util::task::AbortOnDropHandle;

use super::{
    advice,
    batch::Change,
    connection::Row,
    latency::Latency,
    migrate, notifications,
    open_error::OpenError,
    playing_time::{Now, TimeSample},
    reader::{self, Query, Updates},
    reconnect::ReconnectingConnection,
    shared::{Notice, Shared},
    sqlite::{FileGuard, Lock},
    statement::{OwnedStatement, statement},
    target::Target,
    transaction::Rows,
    writer::{Job, Transaction, Write, Writer},
};
use crate::{
    error::StartError,
    game::Millis,
    identity::{GameId, Seed},
    metrics::Metrics,
    time::TimeSource,
};

const QUEUE_CAPACITY: usize = 32 * 1024;

/// The database did not answer. A change may or may not have been stored.
#[derive(Debug, PartialEq, Eq)]
pub struct Unavailable;

impl From<sqlx::Error> for Unavailable {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "a value cannot be converted for the database");
        Self
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String, Unavailable> {
    Ok(serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))?)
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Unavailable> {
    Ok(serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))?)
}

pub struct Store {
    shared: Arc<Shared>,
    secret: Seed,
    jobs: mpsc::Sender<Job>,
    queries: mpsc::Sender<Query>,
    _listener: Option<AbortOnDropHandle<()>>,
}

impl Store {
    pub async fn open(
        database: &str,
        keep_for: Option<Millis>,
        metrics: Arc<Metrics>,
        time: TimeSource,
        notify: impl Fn(Notice) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        let target = Target::parse(database).map_err(|cause| {
            let advice = "Give --database a file's path or a postgres:// URL";
            StartError::database("that was given", cause, advice)
        })?;
        let started = Self::start(target.clone(), keep_for, metrics, time, Box::new(notify)).await;
        started.map_err(|cause| advice::explain(&cause, &target))
    }

    async fn start(
        mut target: Target,
        keep_for: Option<Millis>,
        metrics: Arc<Metrics>,
        time: TimeSource,
        notify: Box<dyn Fn(Notice) + Send + Sync>,
    ) -> Result<Self, OpenError> {
        let lock = match target.file() {
            Some(path) => Some(Lock::for_server(path).await?),
            None => None,
        };
        let secret = migrate::prepare(&target).await?;
        let guard = match lock {
            Some(lock) => Some(FileGuard::new(lock, &mut target).await?),
            None => None,
        };
        let sample = TimeSample {
            time: Now { played: 0, wall: 0 },
            taken: time.now(),
            is_healthy: false,
            longest_gap: Latency::default().longest_gap(),
        };
        let shared = Arc::new(Shared {
            node: Seed::random()?.game_id().as_str().to_owned(),
            is_shared: target.file().is_none(),
            sample: RwLock::new(sample),
            registrations: AtomicU32::new(0),
            sockets_elsewhere: AtomicI64::new(0),
            notify,
            metrics,
            time,
        });
        let mut writer = Writer::new(shared.clone(), &target, guard, keep_for);
        writer.heartbeat().await?;
        let (jobs, queue) = mpsc::channel(QUEUE_CAPACITY);
        tokio::spawn(writer.run(queue));
        let (queries, queue) = mpsc::channel(QUEUE_CAPACITY);
        tokio::spawn(reader::run(
            shared.clone(),
            ReconnectingConnection::new(target.clone()),
            queue,
        ));
        let listener = match &target {
            Target::Postgres(options) => {
                Some(notifications::run(shared.clone(), (**options).clone()))
            }
            Target::Sqlite(..) => None,
        };
        let _listener = listener.map(|listener| AbortOnDropHandle::new(tokio::spawn(listener)));
        tracing::info!(database = target.name(), node = shared.node, "games are kept");
        Ok(Self { shared, secret, jobs, queries, _listener })
    }

    /// The same for every node of one database.
    pub fn secret(&self) -> Seed {
        self.secret
    }

    /// Whether other nodes may use the database.
    pub fn is_shared(&self) -> bool {
        self.shared.is_shared
    }

    /// The time to stamp an event with. Fails while the database cannot be written.
    pub async fn now(&self) -> Result<Now, Unavailable> {
        match self.shared.now() {
            Some(now) => Ok(now),
            None => call(&self.jobs, Job::Heartbeat).await,
        }
    }

    /// The latest known time, for display only.
    pub fn latest(&self) -> Now {
        self.shared.latest()
    }

    /// How often this node has registered in the database. It rises when other nodes have taken it
    /// for dead, and deleted its presence rows.
    pub fn registrations(&self) -> u32 {
        self.shared.registrations.load(Ordering::Relaxed)
    }

    /// Returns true once the change is on the disk, or false if it conflicts with one stored first.
    pub async fn write(&self, game: GameId, change: Change) -> Result<bool, Unavailable> {
        let scored = change.scored_tournament();
        let stored = call(&self.jobs, |done| Job::Write(Write { game, change, done })).await?;
        if let Some(tournament) = scored.filter(|_| stored) {
            self.notify(Notice::TournamentDue(tournament));
        }
        Ok(stored)
    }

    /// A game's events after number `after`, and who is connected to other nodes.
    pub async fn read_since(&self, game: GameId, after: u32) -> Result<Updates, Unavailable> {
        call(&self.queries, |reply| Query::Updates { game, after, reply }).await
    }

    pub async fn find_by_label(&self, label: String) -> Result<Option<GameId>, Unavailable> {
        Ok(self.read_ids(statement!("SELECT game FROM games WHERE label = $1", label)).await?.pop())
    }

    /// The latest games that wait for anyone to join.
    pub async fn challenges(&self, limit: i64) -> Result<Vec<GameId>, Unavailable> {
        // Only the label of an open challenge has a space, and an index holds those.
        let sql = "SELECT game FROM games WHERE label LIKE '% %' ORDER BY touched DESC LIMIT $1";
        self.read_ids(statement!(sql, limit)).await
    }

    /// The sockets that are open on all nodes.
    pub fn sockets(&self) -> i64 {
        self.shared.metrics.sockets.get() + self.shared.sockets_elsewhere.load(Ordering::Relaxed)
    }

    async fn read_ids(&self, statement: OwnedStatement) -> Result<Vec<GameId>, Unavailable> {
        let rows: Vec<(String,)> = self.read(statement).await?;
        Ok(rows.iter().filter_map(|row| row.0.parse().ok()).collect())
    }

    pub(super) async fn read<T: Row>(
        &self,
        statement: OwnedStatement,
    ) -> Result<Vec<T>, Unavailable> {
        Ok(call(&self.queries, |reply| Query::Rows { statement, reply }).await?.decode()?)
    }

    /// Returns each statement's rows, or `None` if the transaction lost a race.
    pub(super) async fn transact(
        &self,
        statements: Vec<OwnedStatement>,
    ) -> Result<Option<Vec<Rows>>, Unavailable> {
        call(&self.jobs, |done| Job::Transaction(Transaction { statements, done })).await
    }

    /// As [`Store::transact`], for statements that return nothing and must not be lost.
    pub(super) async fn execute(&self, statements: Vec<OwnedStatement>) -> Result<(), Unavailable> {
        self.transact(statements).await?.map(drop).ok_or(Unavailable)
    }

    pub(super) fn node(&self) -> &str {
        &self.shared.node
    }

    pub(super) fn notify(&self, notice: Notice) {
        (self.shared.notify)(notice);
    }

    /// Stores what is queued, and leaves a SQLite database as one file.
    pub async fn close(&self) {
        let _ = call(&self.queries, Query::Close).await;
        let _ = call(&self.jobs, Job::Close).await;
    }
}

async fn call<M, T>(
    queue: &mpsc::Sender<M>,
    message: impl FnOnce(oneshot::Sender<T>) -> M,
) -> Result<T, Unavailable> {
    let (reply, response) = oneshot::channel();
    queue.send(message(reply)).await.map_err(|_| Unavailable)?;
    response.await.map_err(|_| Unavailable)
}
