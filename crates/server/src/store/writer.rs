//! The one task that writes. While it waits for the disk, the next batch gathers.

use std::{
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
    connection::{Link, Result, Target, patiently},
    pulse::{self, Beat},
    retention::Retention,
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

pub struct Writer {
    shared: Arc<Shared>,
    link: Link,
    checkpoints: Option<Checkpoints>,
    retention: Option<Retention>,
    next_pulse: Instant,
    /// No write has succeeded since the start, or since one failed.
    resuming: bool,
    failing: bool,
    /// [`Notice::CutOff`] has been given for this failure.
    cut_off: bool,
    nodes: Vec<String>,
}

impl Writer {
    pub fn new(shared: Arc<Shared>, target: &Target, keep_for: Option<Millis>) -> Self {
        Self {
            shared,
            link: Link::new(target.clone()),
            checkpoints: Checkpoints::of(target),
            retention: keep_for.map(Retention::new),
            next_pulse: Instant::now(),
            resuming: true,
            failing: false,
            cut_off: false,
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
            Some(retention) if !self.failing => self.next_pulse.min(retention.due),
            _ => self.next_pulse,
        }
    }

    async fn work(&mut self, writes: Vec<Write>, askers: Vec<oneshot::Sender<Now>>) -> Result<()> {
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
            Some(checkpoints) => checkpoints.step(changes, &mut self.link).await,
            None => Ok(()),
        }
    }

    async fn commit(&mut self, mut writes: Vec<Write>) -> Result<()> {
        // In one order on every node, so that two batches do not wait for each other.
        writes.sort_by_key(|write| write.game);
        let mut parts = vec![writes];
        while let Some(mut part) = parts.pop().filter(|part| !part.is_empty()) {
            let started = Instant::now();
            let changes: Vec<_> = part.iter().map(|write| (write.game, &write.change)).collect();
            let (link, node) = (&mut self.link, &self.shared.node);
            let stored =
                patiently(async { batch::commit(link.get().await?, node, &changes).await }).await?;
            self.shared.metrics.committed(part.len(), started.elapsed());
            if stored || part.len() == 1 {
                for write in part {
                    let _ = write.done.send(stored);
                }
            } else {
                // Races are rare, so the loser is found by halving and the usual case stays cheap.
                parts.extend([part.split_off(part.len() / 2), part]);
            }
        }
        Ok(())
    }

    async fn delete_old_games(&mut self) -> Result<usize> {
        let Some(retention) = self.retention.as_mut().filter(|it| it.due <= Instant::now()) else {
            return Ok(0);
        };
        let (link, wall) = (&mut self.link, self.shared.latest().wall);
        let deleted = patiently(async { retention.sweep(link.get().await?, wall).await }).await?;
        self.shared.metrics.games_deleted.inc_by(deleted as u64);
        Ok(deleted)
    }

    pub async fn pulse(&mut self) -> Result<()> {
        let beat = match self.beat().await {
            Err(error) if self.link.reset(&error) => self.beat().await,
            beat => beat,
        }?;
        let shared = &self.shared;
        if self.failing {
            tracing::info!("the database can be written again");
        }
        (self.resuming, self.failing, self.cut_off) = (false, false, false);
        let (before, _) = std::mem::replace(&mut *shared.reading.write(), (beat.reading, true));
        if beat.reading.time.stood_since(before.time) {
            (shared.notify)(Notice::Resumed);
        }
        shared.metrics.database_up.set(1);

        let busy = shared.is_shared || beat.clocks_run || shared.metrics.games_open.get() > 0;
        let interval = if busy { pulse::INTERVAL } else { pulse::IDLE_INTERVAL };
        self.next_pulse = beat.reading.taken + interval;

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
        Ok(())
    }

    async fn beat(&mut self) -> Result<Beat> {
        let (link, node) = (&mut self.link, &self.shared.node);
        patiently(async { pulse::beat(link.get().await?, node, self.resuming).await }).await
    }

    fn fail(&mut self, error: &sqlx::Error) {
        if !self.failing {
            tracing::error!(%error, "the database cannot be written: moves are refused and clocks stand still");
        }
        (self.resuming, self.failing) = (true, true);
        self.link.reset(error);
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
        if let Some(checkpoints) = self.checkpoints {
            checkpoints.finish().await;
        }
        let (link, node) = (&mut self.link, &self.shared.node);
        // If this fails, the other nodes find out by themselves.
        let _ = patiently(async { pulse::bury(link.get().await?, node).await }).await;
        self.link.close().await;
    }
}
