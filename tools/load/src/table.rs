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

use crate::crowd::Hall;

#[derive(Clone, Copy)]
pub enum Pace {
    Wait,
    Every(Duration),
    NoPause,
}

pub struct Table {
    hall: Arc<Hall>,
    clients: [Client; 2],
    dice: fastrand::Rng,
    game: Game,
}

struct Game {
    script: usize,
    /// The move of the script with which it began.
    first: usize,
    /// The first mover's, and the other's.
    sockets: [Socket; 2],
}

/// As much of a socket's message as is checked.
#[derive(Deserialize)]
struct Heard<'a> {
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

impl Table {
    /// The first game begins in mid-script, so that games end and begin at a steady rate.
    pub async fn open(hall: Arc<Hall>, clients: [Client; 2], number: u32) -> Result<Self> {
        let mut dice = fastrand::Rng::with_seed(number.into());
        let script = dice.usize(..hall.scripts.len());
        let first = dice.usize(..hall.scripts[script].len());
        let game = Game::begin(&hall, &clients, script, first).await?;
        Ok(Self { hall, clients, dice, game })
    }

    /// Ends only on an error.
    pub async fn run(mut self, mut paces: watch::Receiver<Pace>) -> Result<()> {
        let (mut pace, mut due) = (Pace::Wait, Instant::now());
        loop {
            let script = &self.hall.scripts[self.game.script][self.game.first..];
            for (ply, (_, text)) in script.iter().enumerate() {
                if matches!(pace, Pace::Wait) || paces.has_changed()? {
                    self.game.idle(paces.changed()).await??;
                    pace = *paces.borrow();
                    let spread = if let Pace::Every(pause) = pace { pause } else { Duration::ZERO };
                    due = Instant::now() + spread.mul_f64(self.dice.f64());
                }
                // The delay counts from when a move was due, so a server that stalls cannot hide it.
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
                hear(opponent, ply, text).await?;
                self.hall.delays.lock().push(was_due.elapsed());
                hear(mover, ply, text).await?;
            }
            let script = self.dice.usize(..self.hall.scripts.len());
            self.game = Game::begin(&self.hall, &self.clients, script, 0).await?;
        }
    }
}

impl Game {
    async fn begin(
        hall: &Hall,
        [host, guest]: &[Client; 2],
        script: usize,
        first: usize,
    ) -> Result<Self> {
        let start = hall.scripts[script][first].0;
        let options = json!({
            "variant": start.variant().name(),
            "fen": start.fen(),
            "side": start.turn().name(),
            "clock": {"base": 600, "increment": 5},
        });
        let created = host.post("/api/games", options).await?;
        let id = created.json["id"].as_str().with_context(|| created.text.clone())?;
        let joined = guest.post(&format!("/api/games/{id}/join"), json!({})).await?;
        let sit = async |client: &Client, answer: &naname_harness::Answer| {
            let token = answer.json["token"].as_str().with_context(|| answer.text.clone())?;
            let mut socket = client.seated(token).socket(id).await?;
            socket.next("seat").await.map(|_| socket)
        };
        Ok(Self {
            script,
            first,
            sockets: [sit(host, &created).await?, sit(guest, &joined).await?],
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
            let heard: Heard = serde_json::from_str(&text)?;
            ensure!(matches!(heard.r#type, "presence" | "game"), "unexpected: {text}");
        }
    }
}

async fn hear(socket: &mut Socket, ply: usize, played: &str) -> Result<()> {
    loop {
        let text = socket.text().await?;
        let heard: Heard = serde_json::from_str(&text)?;
        match heard.r#type {
            "presence" => {}
            // After a stall the server sets the clocks right.
            "game" if heard.game.as_ref().is_some_and(|game| game.moves.len() == ply) => {}
            "move" if (heard.ply, heard.r#move) == (Some(ply), Some(played)) => return Ok(()),
            "game" if heard.game.is_some_and(|game| game.moves.get(ply..) == Some(&[played])) => {
                return Ok(());
            }
            _ => bail!("expected move {ply}, {played}, and got {text}"),
        }
    }
}
