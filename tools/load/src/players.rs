//! Two players, who play one timed game after another.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use naname_harness::{Client, Socket};
use serde::Deserialize;
use serde_json::json;
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use crate::workload::Workload;

#[derive(Clone, Copy)]
pub enum Pace {
    Wait,
    Every(Duration),
    NoPause,
}

pub struct PlayerPair {
    workload: Arc<Workload>,
    clients: [Client; 2],
    rng: fastrand::Rng,
    game: Game,
}

struct Game {
    script: usize,
    /// The move of the script with which it began.
    first: usize,
    /// The first mover's, and the other's.
    sockets: [Socket; 2],
}

/// The fields of a socket message that are checked.
#[derive(Deserialize)]
struct ServerMessage<'a> {
    r#type: &'a str,
    ply: Option<usize>,
    r#move: Option<&'a str>,
    #[serde(borrow)]
    game: Option<Snapshot<'a>>,
}

#[derive(Deserialize)]
struct Snapshot<'a> {
    #[serde(borrow)]
    moves: Vec<&'a str>,
}

impl PlayerPair {
    /// The first game begins in mid-script, so that games end and begin at a steady rate.
    pub async fn open(workload: Arc<Workload>, clients: [Client; 2], number: u32) -> Result<Self> {
        let mut rng = fastrand::Rng::with_seed(number.into());
        let script = rng.usize(..workload.scripts.len());
        let first = rng.usize(..workload.scripts[script].len());
        let game = Game::begin(&workload, &clients, script, first).await?;
        Ok(Self { workload, clients, rng, game })
    }

    /// Ends only on an error.
    pub async fn run(mut self, mut paces: watch::Receiver<Pace>) -> Result<()> {
        let (mut pace, mut due) = (Pace::Wait, Instant::now());
        loop {
            let script = &self.workload.scripts[self.game.script][self.game.first..];
            for (ply, (_, text)) in script.iter().enumerate() {
                if matches!(pace, Pace::Wait) || paces.has_changed()? {
                    self.game.idle(paces.changed()).await??;
                    pace = *paces.borrow();
                    let spread = if let Pace::Every(pause) = pace { pause } else { Duration::ZERO };
                    due = Instant::now() + spread.mul_f64(self.rng.f64());
                }
                // The delay counts from when the move was due, not from when it was sent. This
                // avoids coordinated omission, in which a stalled server hides its own delay.
                let was_due = if let Pace::Every(pause) = pace {
                    self.game.idle(sleep_until(due)).await?;
                    let next = due + pause;
                    std::mem::replace(&mut due, next)
                } else {
                    Instant::now()
                };
                let [mover, opponent] =
                    self.game.sockets.get_disjoint_mut([ply % 2, 1 - ply % 2])?;
                mover.send(format!(r#"{{"type":"move","ply":{ply},"move":"{text}"}}"#)).await?;
                expect_move(opponent, ply, text).await?;
                self.workload.delays.lock().push(was_due.elapsed());
                expect_move(mover, ply, text).await?;
            }
            let script = self.rng.usize(..self.workload.scripts.len());
            self.game = Game::begin(&self.workload, &self.clients, script, 0).await?;
        }
    }
}

impl Game {
    async fn begin(
        workload: &Workload,
        [host, guest]: &[Client; 2],
        script: usize,
        first: usize,
    ) -> Result<Self> {
        let start = workload.scripts[script][first].0;
        let options = json!({
            "variant": start.variant().name(),
            "fen": start.fen(),
            "side": start.turn().name(),
            "clock": {"base": 600, "increment": 5},
        });
        let created = host.post("/api/games", options).await?;
        let id = created.json["id"].as_str().with_context(|| created.text.clone())?;
        let joined = guest.post(&format!("/api/games/{id}/join"), json!({})).await?;
        let connect = async |client: &Client, response: &naname_harness::Response| {
            let token = response.json["token"].as_str().with_context(|| response.text.clone())?;
            let mut socket = client.with_token(token).socket(id).await?;
            socket.next("seat").await.map(|_| socket)
        };
        Ok(Self {
            script,
            first,
            sockets: [connect(host, &created).await?, connect(guest, &joined).await?],
        })
    }

    /// Waits while reading both sockets, which answers the server's pings.
    async fn idle<T>(&mut self, until: impl Future<Output = T>) -> Result<T> {
        let mut until = std::pin::pin!(until);
        let [first, second] = &mut self.sockets;
        loop {
            let text = tokio::select! {
                biased;
                done = &mut until => return Ok(done),
                text = first.text() => text?,
                text = second.text() => text?,
            };
            let message: ServerMessage = serde_json::from_str(&text)?;
            ensure!(matches!(message.r#type, "presence" | "game"), "unexpected: {text}");
        }
    }
}

async fn expect_move(socket: &mut Socket, ply: usize, played: &str) -> Result<()> {
    loop {
        let text = socket.text().await?;
        let message: ServerMessage = serde_json::from_str(&text)?;
        match message.r#type {
            "presence" => {}
            // After a stall the server sends the full game, to correct the clocks.
            "game" if message.game.as_ref().is_some_and(|game| game.moves.len() == ply) => {}
            "move" if (message.ply, message.r#move) == (Some(ply), Some(played)) => return Ok(()),
            "game" if message.game.is_some_and(|game| game.moves.get(ply..) == Some(&[played])) => {
                return Ok(());
            }
            _ => bail!("expected move {ply}, {played}, and got {text}"),
        }
    }
}
