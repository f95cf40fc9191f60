//! Runs all the pairs of players, and collects their measurements.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use naname_harness::Node;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep},
};

use crate::{
    players::{Pace, PlayerPair},
    workload::Workload,
};

/// How many games are set up at a time, at the start.
const CONCURRENT_SETUPS: u32 = 200;

pub struct LoadGenerator {
    workload: Arc<Workload>,
    pace: watch::Sender<Pace>,
    pairs: JoinSet<Result<()>>,
}

impl LoadGenerator {
    /// Returns when every game has begun and has both its sockets.
    pub async fn start(nodes: &[Node], games: u32) -> Result<Self> {
        let workload = Arc::new(Workload::new(1000));
        let mut generator =
            Self { workload, pace: watch::Sender::new(Pace::Wait), pairs: JoinSet::new() };
        let mut setups = JoinSet::new();
        for number in 0..games + CONCURRENT_SETUPS {
            if number < games {
                let client = |seat: usize| nodes[(number as usize + seat) % nodes.len()].client();
                let clients =
                    [0, 1].map(|seat| client(seat).with_source_host(1 + (number % 250) as u8));
                setups.spawn(PlayerPair::open(generator.workload.clone(), clients, number));
            }
            if number >= CONCURRENT_SETUPS
                && let Some(pair) = setups.join_next().await
            {
                let pair = pair?.context("a game could not begin; is `ulimit -n` high enough?")?;
                generator.pairs.spawn(pair.run(generator.pace.subscribe()));
            }
        }
        ensure!(generator.pairs.len() == games as usize, "some games are missing");
        Ok(generator)
    }

    /// With no rate, each move is made as soon as the last has arrived.
    pub fn set_rate(&self, moves_per_second: Option<u32>) {
        let games = Duration::from_secs(self.pairs.len() as u64);
        self.pace
            .send_replace(moves_per_second.map_or(Pace::NoPause, |rate| Pace::Every(games / rate)));
    }

    /// Collects delays for `time`. Fails if any move is refused, lost or wrongly relayed.
    pub async fn measure(&mut self, time: Duration) -> Result<Sample> {
        self.workload.delays.lock().clear();
        let started = Instant::now();
        tokio::select! {
            () = sleep(time) => {}
            Some(ended) = self.pairs.join_next() => {
                ended??;
                bail!("a pair of players has stopped");
            }
        }
        let (mut delays, time) =
            (std::mem::take(&mut *self.workload.delays.lock()), started.elapsed());
        ensure!(!delays.is_empty(), "no move was played");
        delays.sort_unstable();
        Ok(Sample { delays, time })
    }

    pub async fn stop(mut self) {
        self.pairs.shutdown().await;
    }
}

pub struct Sample {
    delays: Vec<Duration>,
    time: Duration,
}

impl Sample {
    pub fn moves(&self) -> usize {
        self.delays.len()
    }

    pub fn rate(&self) -> f64 {
        self.moves() as f64 / self.time.as_secs_f64()
    }

    /// The delay, in milliseconds, within which this share of the moves arrived.
    pub fn quantile_millis(&self, share: f64) -> f64 {
        self.delays[((self.moves() - 1) as f64 * share).ceil() as usize].as_secs_f64() * 1e3
    }
}
