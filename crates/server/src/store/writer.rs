//! The one task that writes. While it waits for the disk, the next batch gathers.

use std::{
    mem::{self, Discriminant},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    Notice, Now, Shared,
    batch::{self, Change},
    checkpoint::Checkpoints,
    connection::{Link, Result, patiently},
    latency::{self, Latency},
    pulse::{self, Heartbeat, Reading},
    retention::Retention,
    sqlite::{Guard, Loss},
    target::Target,
};
use crate::{game::Millis, identity::GameId};

/// The ids of so many games fit in one of PostgreSQL's notifications.
const BATCH: usize = 512;
/// A shorter failure is not worth every player's reconnecting.
const CUT_OFF_AFTER: Duration = Duration::from_secs(3);

/// A change, and where to say whether it was stored or lost a race.
pub struct Write {
    pub game: GameId,
    pub change: Change,
    pub done: oneshot::Sender<bool>,
}

/// To drop a job's sender is to say that the database is unavailable.
pub enum Job {
    Write(Write),
    Pulse(oneshot::Sender<Now>),
    Close(oneshot::Sender<()>),
}

/// Why games cannot be served.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(
        "it is too slow to keep the clocks: it pauses often, or a round trip takes over {} ms",
        latency::LIMIT.as_millis()
    )]
    TooSlow,
    #[error(transparent)]
    Files(#[from] Loss),
}

pub struct Writer {
    shared: Arc<Shared>,
    link: Link,
    guard: Option<Guard>,
    checkpoints: Option<Checkpoints>,
    retention: Option<Retention>,
    latency: Latency,
    next_pulse: Instant,
    /// No write has succeeded since the start, or since one failed.
    resuming: bool,
    /// The kind of failure that was last logged, while it lasts.
    failing: Option<Discriminant<Failure>>,
    /// [`Notice::CutOff`] has been given for this failure.
    cut_off: bool,
    /// A clock was running at the last pulse.
    clocks_run: bool,
    nodes: Vec<String>,
}

impl Writer {
    pub fn new(
        shared: Arc<Shared>,
        target: &Target,
        guard: Option<Guard>,
        keep_for: Option<Millis>,
    ) -> Self {
        Self {
            shared,
            link: Link::new(target.clone()),
            guard,
            checkpoints: Checkpoints::of(target),
            retention: keep_for.map(Retention::new),
            latency: Latency::default(),
            next_pulse: Instant::now(),
            resuming: true,
            failing: None,
            cut_off: false,
            clocks_run: false,
            nodes: Vec::new(),
        }
    }

    pub async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs = Vec::new();
        loop {
            tokio::select! {
                biased;
                count = queue.recv_many(&mut jobs, BATCH) => if count == 0 { return },
                () = sleep_until(self.next_chore()) => {}
            }
            let (mut writes, mut askers, mut closer) = (Vec::new(), Vec::new(), None);
            for job in jobs.drain(..) {
                match job {
                    Job::Write(write) => writes.push(write),
                    Job::Pulse(asker) => askers.push(asker),
                    Job::Close(done) => closer = Some(done),
                }
            }
            if let Err(error) = self.work(writes, askers).await {
                self.fail(&error);
                // Whoever queued behind a failure should not have to wait for their own.
                while let Ok(job) = queue.try_recv() {
                    if let Job::Close(done) = job {
                        closer = Some(done);
                    }
                }
                if let Some(guard) = &mut self.guard {
                    guard.rescue().await;
                }
            }
            if let Some(done) = closer {
                self.close().await;
                let _ = done.send(());
                return;
            }
        }
    }

    fn next_chore(&self) -> Instant {
        match &self.retention {
            Some(retention) if self.failing.is_none() => self.next_pulse.min(retention.due),
            _ => self.next_pulse,
        }
    }

    async fn work(
        &mut self,
        writes: Vec<Write>,
        askers: Vec<oneshot::Sender<Now>>,
    ) -> Result<(), Failure> {
        let unsure = !askers.is_empty() && self.shared.now().is_none();
        if unsure || self.resuming || Instant::now() >= self.next_pulse {
            self.pulse().await?;
        }
        for asker in askers {
            let _ = asker.send(self.shared.latest());
        }
        if !writes.is_empty() {
            // The node is idle no longer.
            let last = self.shared.reading.read().0.taken;
            self.next_pulse = self.next_pulse.min(last + pulse::INTERVAL);
        }
        // A pulse is a change too.
        let changes = writes.len().max(1);
        self.commit(writes).await?;
        let changes = changes + self.delete_old_games().await?;
        match &mut self.checkpoints {
            Some(checkpoints) => Ok(checkpoints.step(changes, &mut self.link).await?),
            None => Ok(()),
        }
    }

    async fn commit(&mut self, mut writes: Vec<Write>) -> Result<(), Failure> {
        // In one order on every node, so that two batches do not wait for each other.
        writes.sort_by_key(|write| write.game);
        let mut parts = vec![writes];
        while let Some(mut part) = parts.pop().filter(|part| !part.is_empty()) {
            self.check_files()?;
            let started = Instant::now();
            let changes: Vec<_> = part.iter().map(|write| (write.game, &write.change)).collect();
            let (link, node) = (&mut self.link, &self.shared.node);
            let stored =
                patiently(async { batch::commit(link.get().await?, node, &changes).await }).await?;
            self.shared.metrics.committed(part.len(), started.elapsed());
            // The files may have gone during the commit, and then it must not be acknowledged.
            self.check_files()?;
            if stored || part.len() == 1 {
                for write in part {
                    let _ = write.done.send(stored);
                }
            } else {
                // Races are rare, so the loser is found by halving and the usual case stays cheap.
                parts.extend([part.split_off(part.len() / 2), part]);
            }
            if !parts.is_empty() {
                self.pulse_if_due().await?;
            }
        }
        Ok(())
    }

    fn check_files(&mut self) -> Result<(), Loss> {
        self.guard.as_mut().map_or(Ok(()), Guard::check)
    }

    async fn delete_old_games(&mut self) -> Result<usize, Failure> {
        if self.retention.as_ref().is_none_or(|it| it.due > Instant::now()) {
            return Ok(0);
        }
        self.pulse_if_due().await?;
        let Some(retention) = &mut self.retention else { return Ok(0) };
        let (link, wall) = (&mut self.link, self.shared.latest().wall);
        let deleted = patiently(async { retention.sweep(link.get().await?, wall).await }).await?;
        self.shared.metrics.games_deleted.inc_by(deleted as u64);
        Ok(deleted)
    }

    async fn pulse_if_due(&mut self) -> Result<(), Failure> {
        if Instant::now() >= self.next_pulse { self.pulse().await } else { Ok(()) }
    }

    pub async fn pulse(&mut self) -> Result<(), Failure> {
        self.check_files()?;
        if self.latency.is_too_slow() {
            let round_trip =
                patiently(async { pulse::probe(self.link.get().await?).await }).await?;
            self.record_latency(round_trip, false)?;
        }
        let beat = match self.heartbeat().await {
            Err(error) if self.link.reset(&error) => self.heartbeat().await,
            beat => beat,
        }?;
        let (taken, before) = (Instant::now(), self.shared.reading.read().0.time);
        let stood = beat.time.stood_since(before);
        let speed =
            self.record_latency(beat.round_trip, stood && self.clocks_run && !self.resuming);
        let reading = Reading { time: beat.time, taken, longest_gap: self.latency.longest_gap() };
        *self.shared.reading.write() = (reading, speed.is_ok());
        self.clocks_run = beat.clocks_run;
        self.give_notices(beat, stood);
        speed?;

        let shared = &self.shared;
        // The first pulse has no time to look for overdue games by, so the second follows soon.
        let busy = self.resuming
            || shared.is_shared
            || self.clocks_run
            || shared.metrics.games_open.get() > 0;
        self.next_pulse = taken + if busy { pulse::INTERVAL } else { pulse::IDLE_INTERVAL };
        if self.failing.take().is_some() {
            tracing::info!("the database can be written again");
        }
        (self.resuming, self.cut_off) = (false, false);
        shared.metrics.database_up.set(1);
        Ok(())
    }

    async fn heartbeat(&mut self) -> Result<Heartbeat> {
        let (link, node, last) = (&mut self.link, &self.shared.node, self.shared.reading.read().0);
        patiently(async { pulse::heartbeat(link.get().await?, node, last, self.resuming).await })
            .await
    }

    fn record_latency(&mut self, round_trip: Duration, after_outage: bool) -> Result<(), Failure> {
        self.shared.metrics.database_round_trip.set(round_trip.as_secs_f64());
        self.latency.record(round_trip, after_outage);
        if self.latency.is_too_slow() { Err(Failure::TooSlow) } else { Ok(()) }
    }

    fn give_notices(&mut self, beat: Heartbeat, stood: bool) {
        let shared = &self.shared;
        if stood {
            (shared.notify)(Notice::Resumed);
        }
        if beat.enrolled {
            shared.enrolment.fetch_add(1, Ordering::Relaxed);
        }
        if beat.enrolled || self.nodes.iter().any(|node| !beat.nodes.contains(node)) {
            (shared.notify)(Notice::AnyChanged);
        }
        self.nodes = beat.nodes;
        for game in beat.overdue {
            (shared.notify)(Notice::Overdue(game));
        }
    }

    fn fail(&mut self, error: &Failure) {
        let kind = mem::discriminant(error);
        if self.failing.replace(kind) != Some(kind) {
            tracing::error!(%error, "the database cannot be written: moves are refused and clocks stand still");
        }
        self.resuming = true;
        if let Failure::Database(error) = error {
            self.link.reset(error);
        }
        self.shared.reading.write().1 = false;
        self.shared.metrics.database_up.set(0);
        self.shared.metrics.database_errors.inc();
        self.next_pulse = Instant::now() + pulse::INTERVAL;
        let silence = self.shared.reading.read().0.taken.elapsed();
        if self.shared.is_shared && !self.cut_off && silence > CUT_OFF_AFTER {
            self.cut_off = true;
            tracing::warn!("closing the sockets, so that they find another node");
            (self.shared.notify)(Notice::CutOff);
        }
    }

    async fn close(mut self) {
        if let Some(checkpoints) = self.checkpoints.take() {
            checkpoints.finish().await;
        }
        if self.check_files().is_ok() {
            let (link, node) = (&mut self.link, &self.shared.node);
            // If this fails, the other nodes find out by themselves.
            let _ = patiently(async { pulse::evict_node(link.get().await?, node).await }).await;
        }
        self.link.close().await;
        if let Some(guard) = self.guard {
            guard.close().await;
        }
    }
}
