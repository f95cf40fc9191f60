//! The only task that writes. It uses group commit: changes that arrive during one transaction are
//! all stored by the next.

use std::{
    io,
    mem::{self, Discriminant},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    batch::{self, Change},
    checkpoint::Checkpoints,
    connection::{Result, with_timeout},
    files::FileError,
    heartbeat::{self, Heartbeat},
    latency::{self, Latency},
    open_error::OpenError,
    playing_time::{Now, TimeSample},
    reconnect::ReconnectingConnection,
    retention::Retention,
    shared::{Notice, Shared},
    sqlite::FileGuard,
    statement::OwnedStatement,
    target::Target,
    transaction::{Rows, lost_race},
};
use crate::{game::Millis, identity::GameId};

/// This many game ids fit in one PostgreSQL notification.
const BATCH_SIZE: usize = 512;
/// After a failure this long, the node closes its sockets. A shorter one is not worth making every
/// player reconnect.
const DISCONNECT_AFTER: Duration = Duration::from_secs(3);
const PAGE_BYTES: usize = 4096;

/// A change, and a channel that gets true if it was stored or false if it lost a race.
pub struct Write {
    pub game: GameId,
    pub change: Change,
    pub done: oneshot::Sender<bool>,
}

/// Statements that need a transaction of their own, and a channel that gets their rows, or `None`
/// if they lost a race.
pub struct Transaction {
    pub statements: Vec<OwnedStatement>,
    pub done: oneshot::Sender<Option<Vec<Rows>>>,
}

/// Dropping a job's reply channel tells the caller that the database is unavailable.
pub enum Job {
    Write(Write),
    Transaction(Transaction),
    Heartbeat(oneshot::Sender<Now>),
    Close(oneshot::Sender<()>),
}

/// Why games cannot be served.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(
        "it is too slow to keep the clocks: it pauses often, or a round trip takes over {} ms",
        latency::MAX_ROUND_TRIP.as_millis()
    )]
    TooSlow,
    #[error(transparent)]
    Files(#[from] FileError),
}

impl From<WriteError> for OpenError {
    fn from(failure: WriteError) -> Self {
        match failure {
            WriteError::Database(error) => Self::Database(error),
            other => Self::System(io::Error::other(other)),
        }
    }
}

pub struct Writer {
    shared: Arc<Shared>,
    connection: ReconnectingConnection,
    guard: Option<FileGuard>,
    checkpoints: Option<Checkpoints>,
    retention: Option<Retention>,
    latency: Latency,
    last_heartbeat: Instant,
    next_heartbeat: Instant,
    /// No write has succeeded since the start, or since one failed.
    resuming: bool,
    /// The kind of failure that was last logged, while it lasts.
    failing: Option<Discriminant<WriteError>>,
    /// [`Notice::Disconnected`] has been sent for this failure.
    disconnected: bool,
    /// A clock was running at the last heartbeat.
    clocks_run: bool,
    nodes: Vec<String>,
}

impl Writer {
    pub fn new(
        shared: Arc<Shared>,
        target: &Target,
        guard: Option<FileGuard>,
        keep_for: Option<Millis>,
    ) -> Self {
        Self {
            shared,
            connection: ReconnectingConnection::new(target.clone()),
            guard,
            checkpoints: Checkpoints::of(target),
            retention: keep_for.map(Retention::new),
            latency: Latency::default(),
            last_heartbeat: Instant::now(),
            next_heartbeat: Instant::now(),
            resuming: true,
            failing: None,
            disconnected: false,
            clocks_run: false,
            nodes: Vec::new(),
        }
    }

    pub async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs = Vec::new();
        loop {
            tokio::select! {
                biased;
                count = queue.recv_many(&mut jobs, BATCH_SIZE) => if count == 0 { return },
                () = sleep_until(self.next_timer()) => {}
            }
            let (mut writes, mut time_requests, mut close_request) = (Vec::new(), Vec::new(), None);
            let mut transactions = Vec::new();
            for job in jobs.drain(..) {
                match job {
                    Job::Write(write) => writes.push(write),
                    Job::Transaction(transaction) => transactions.push(transaction),
                    Job::Heartbeat(reply) => time_requests.push(reply),
                    Job::Close(done) => close_request = Some(done),
                }
            }
            if let Err(error) = self.work(writes, transactions, time_requests).await {
                self.fail(&error);
                // Fail the queued jobs too, so that they do not each wait for a timeout.
                while let Ok(job) = queue.try_recv() {
                    if let Job::Close(done) = job {
                        close_request = Some(done);
                    }
                }
                if let Some(guard) = &mut self.guard {
                    guard.rescue().await;
                }
            }
            if let Some(done) = close_request {
                self.close().await;
                let _ = done.send(());
                return;
            }
        }
    }

    fn next_timer(&self) -> Instant {
        match &self.retention {
            Some(retention) if self.failing.is_none() => self.next_heartbeat.min(retention.due),
            _ => self.next_heartbeat,
        }
    }

    async fn work(
        &mut self,
        writes: Vec<Write>,
        transactions: Vec<Transaction>,
        time_requests: Vec<oneshot::Sender<Now>>,
    ) -> Result<(), WriteError> {
        let is_stale = !time_requests.is_empty() && self.shared.now().is_none();
        if is_stale || self.resuming || Instant::now() >= self.next_heartbeat {
            self.heartbeat().await?;
        }
        for reply in time_requests {
            let _ = reply.send(self.shared.latest());
        }
        if !writes.is_empty() || !transactions.is_empty() {
            // A write ends the idle state, so return to the short heartbeat interval.
            self.next_heartbeat =
                self.next_heartbeat.min(self.last_heartbeat + heartbeat::INTERVAL);
        }
        // A heartbeat also adds to the log, so count at least one change.
        let mut changes = writes.len().max(1);
        self.commit(writes).await?;
        for transaction in transactions {
            changes += self.transact(transaction).await?;
            self.heartbeat_if_due().await?;
        }
        changes += self.delete_old_games().await?;
        match &mut self.checkpoints {
            Some(checkpoints) => Ok(checkpoints.step(changes, &mut self.connection).await?),
            None => Ok(()),
        }
    }

    async fn commit(&mut self, mut writes: Vec<Write>) -> Result<(), WriteError> {
        // Every node takes its row locks in the same order, to avoid deadlocks.
        writes.sort_by_key(|write| write.game);
        let mut parts = vec![writes];
        while let Some(mut part) = parts.pop().filter(|part| !part.is_empty()) {
            self.check_files()?;
            let started = Instant::now();
            let changes: Vec<_> = part.iter().map(|write| (write.game, &write.change)).collect();
            let (connection, node) = (&mut self.connection, &self.shared.node);
            let stored = with_timeout(async {
                batch::commit(connection.get().await?, node, &changes).await
            })
            .await?;
            self.shared.metrics.committed(part.len(), started.elapsed());
            // If the files were deleted during the commit, it must not be acknowledged.
            self.check_files()?;
            if stored || part.len() == 1 {
                for write in part {
                    let _ = write.done.send(stored);
                }
            } else {
                // One change lost a race and failed the batch. That is rare, so find it by
                // bisection and keep the usual case cheap.
                parts.extend([part.split_off(part.len() / 2), part]);
            }
            if !parts.is_empty() {
                self.heartbeat_if_due().await?;
            }
        }
        Ok(())
    }

    /// Returns about how many pages it has changed.
    async fn transact(&mut self, transaction: Transaction) -> Result<usize, WriteError> {
        self.check_files()?;
        let statements: Vec<_> = transaction.statements.iter().map(|it| it.borrowed()).collect();
        let connection = &mut self.connection;
        let rows =
            match with_timeout(async { connection.get().await?.transaction(&statements).await })
                .await
            {
                Err(error) if lost_race(&error) => None,
                rows => Some(rows?),
            };
        self.check_files()?;
        let _ = transaction.done.send(rows);
        Ok(transaction.statements.iter().map(|it| 1 + it.size() / PAGE_BYTES).sum())
    }

    fn check_files(&mut self) -> Result<(), FileError> {
        self.guard.as_mut().map_or(Ok(()), FileGuard::check)
    }

    async fn delete_old_games(&mut self) -> Result<usize, WriteError> {
        if self.retention.as_ref().is_none_or(|it| it.due > Instant::now()) {
            return Ok(0);
        }
        self.heartbeat_if_due().await?;
        let Some(retention) = &mut self.retention else { return Ok(0) };
        let (connection, wall) = (&mut self.connection, self.shared.latest().wall);
        let deleted =
            with_timeout(async { retention.sweep(connection.get().await?, wall).await }).await?;
        self.shared.metrics.games_deleted.inc_by(deleted as u64);
        Ok(deleted)
    }

    async fn heartbeat_if_due(&mut self) -> Result<(), WriteError> {
        if Instant::now() >= self.next_heartbeat { self.heartbeat().await } else { Ok(()) }
    }

    pub async fn heartbeat(&mut self) -> Result<(), WriteError> {
        self.check_files()?;
        if self.latency.is_too_slow() {
            let round_trip =
                with_timeout(async { heartbeat::probe(self.connection.get().await?).await })
                    .await?;
            self.record_latency(round_trip, false)?;
        }
        let result = match self.write_heartbeat().await {
            Err(error) if self.connection.reset(&error) => self.write_heartbeat().await,
            result => result,
        }?;
        self.last_heartbeat = Instant::now();
        let (taken, before) = (result.taken, self.shared.sample.read().time);
        let paused = result.time.paused_since(before);
        let latency_check =
            self.record_latency(result.round_trip, paused && self.clocks_run && !self.resuming);
        *self.shared.sample.write() = TimeSample {
            time: result.time,
            taken,
            longest_gap: self.latency.longest_gap(),
            is_healthy: latency_check.is_ok(),
        };
        self.clocks_run = result.clocks_run;
        self.send_notices(result, paused);
        latency_check?;

        let shared = &self.shared;
        // The first heartbeat cannot find overdue games, as it does not yet know the time, so the
        // second follows soon.
        let busy = self.resuming
            || shared.is_shared
            || self.clocks_run
            || shared.metrics.games_open.get() > 0
            || shared.metrics.tournaments_open.get() > 0;
        self.next_heartbeat =
            self.last_heartbeat + if busy { heartbeat::INTERVAL } else { heartbeat::IDLE_INTERVAL };
        if self.failing.take().is_some() {
            tracing::info!("the database can be written again");
        }
        (self.resuming, self.disconnected) = (false, false);
        shared.metrics.database_up.set(1);
        Ok(())
    }

    async fn write_heartbeat(&mut self) -> Result<Heartbeat> {
        let (connection, shared) = (&mut self.connection, &self.shared);
        with_timeout(async { heartbeat::run(connection.get().await?, shared, self.resuming).await })
            .await
    }

    fn record_latency(
        &mut self,
        round_trip: Duration,
        after_outage: bool,
    ) -> Result<(), WriteError> {
        self.shared.metrics.database_round_trip.set(round_trip.as_secs_f64());
        self.latency.record(round_trip, after_outage);
        if self.latency.is_too_slow() { Err(WriteError::TooSlow) } else { Ok(()) }
    }

    fn send_notices(&mut self, result: Heartbeat, paused: bool) {
        let shared = &self.shared;
        if paused {
            (shared.notify)(Notice::Resumed);
        }
        if result.registered {
            shared.registrations.fetch_add(1, Ordering::Relaxed);
        }
        if result.registered || self.nodes.iter().any(|node| !result.nodes.contains(node)) {
            (shared.notify)(Notice::AllChanged);
        }
        self.nodes = result.nodes;
        for game in result.overdue {
            (shared.notify)(Notice::Overdue(game));
        }
        result.tournaments_due.into_iter().map(Notice::TournamentDue).for_each(&shared.notify);
        shared.sockets_elsewhere.store(result.sockets_elsewhere, Ordering::Relaxed);
    }

    fn fail(&mut self, error: &WriteError) {
        let kind = mem::discriminant(error);
        if self.failing.replace(kind) != Some(kind) {
            tracing::error!(%error, "the database cannot be written: moves are refused and clocks stand still");
        }
        self.resuming = true;
        if let WriteError::Database(error) = error {
            self.connection.reset(error);
        }
        self.shared.sample.write().is_healthy = false;
        self.shared.metrics.database_up.set(0);
        self.shared.metrics.database_errors.inc();
        self.next_heartbeat = Instant::now() + heartbeat::INTERVAL;
        let downtime = self.last_heartbeat.elapsed();
        if self.shared.is_shared && !self.disconnected && downtime > DISCONNECT_AFTER {
            self.disconnected = true;
            tracing::warn!("closing the sockets, so that they find another node");
            (self.shared.notify)(Notice::Disconnected);
        }
    }

    async fn close(mut self) {
        if let Some(checkpoints) = self.checkpoints.take() {
            checkpoints.finish().await;
        }
        if self.check_files().is_ok() {
            let (connection, node) = (&mut self.connection, &self.shared.node);
            // If this fails, the other nodes find out by themselves.
            let _ =
                with_timeout(async { heartbeat::evict_node(connection.get().await?, node).await })
                    .await;
        }
        self.connection.close().await;
        if let Some(guard) = self.guard {
            guard.close().await;
        }
    }
}
