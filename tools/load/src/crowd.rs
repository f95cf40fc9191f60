//! All the tables, and what they measure.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use naname_harness::Node;
use parking_lot::Mutex;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep},
};

use crate::{
    script::{Script, scripts},
    table::{Pace, Table},
};

/// How many games are set up at a time, at the start.
const ARRIVALS: u32 = 200;

pub struct Hall {
    pub scripts: Vec<Script>,
    /// For each move, the time from when it was due until the opponent had it.
    pub delays: Mutex<Vec<Duration>>,
}

pub struct Crowd {
    hall: Arc<Hall>,
    pace: watch::Sender<Pace>,
    tables: JoinSet<Result<()>>,
}

impl Crowd {
    /// Returns when every game has begun and has both its sockets.
    pub async fn gather(nodes: &[Node], games: u32) -> Result<Self> {
        let hall = Arc::new(Hall { scripts: scripts(1000), delays: Mutex::default() });
        let mut crowd = Self { hall, pace: watch::Sender::new(Pace::Wait), tables: JoinSet::new() };
        let mut arriving = JoinSet::new();
        for number in 0..games + ARRIVALS {
            if number < games {
                let client = |seat: usize| nodes[(number as usize + seat) % nodes.len()].client();
                let clients = [0, 1].map(|seat| client(seat).visitor(1 + (number % 250) as u8));
                arriving.spawn(Table::open(crowd.hall.clone(), clients, number));
            }
            if number >= ARRIVALS
                && let Some(table) = arriving.join_next().await
            {
                let table =
                    table?.context("a game could not begin; is `ulimit -n` high enough?")?;
                crowd.tables.spawn(table.run(crowd.pace.subscribe()));
            }
        }
        ensure!(crowd.tables.len() == games as usize, "some games are missing");
        Ok(crowd)
    }

    /// With no rate, each move is made as soon as the last has arrived.
    pub fn set_rate(&self, moves_a_second: Option<u32>) {
        let games = Duration::from_secs(self.tables.len() as u64);
        self.pace
            .send_replace(moves_a_second.map_or(Pace::NoPause, |rate| Pace::Every(games / rate)));
    }

    /// Fails if any move is refused, lost or wrongly relayed.
    pub async fn watch(&mut self, time: Duration) -> Result<Sample> {
        self.hall.delays.lock().clear();
        let started = Instant::now();
        tokio::select! {
            () = sleep(time) => {}
            Some(ended) = self.tables.join_next() => {
                ended??;
                bail!("a table has stopped");
            }
        }
        let (mut delays, time) = (std::mem::take(&mut *self.hall.delays.lock()), started.elapsed());
        ensure!(!delays.is_empty(), "no move was played");
        delays.sort_unstable();
        Ok(Sample { delays, time })
    }

    pub async fn disperse(mut self) {
        self.tables.shutdown().await;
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

    /// The delay that this share of the moves kept within.
    pub fn millis(&self, share: f64) -> f64 {
        self.delays[((self.moves() - 1) as f64 * share).ceil() as usize].as_secs_f64() * 1e3
    }
}
