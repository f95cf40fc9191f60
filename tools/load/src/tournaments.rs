//! Times the pairing of a Swiss, and a wall of boards with many viewers.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use naname_harness::Client;
use naname_rules::{Game, Position, Variant};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{Instant, interval, timeout},
};

const ROUNDS: usize = 9;
const VIEWERS: usize = 200;
const BOARDS: usize = 20;
/// Each board moves this often, which is faster than blitz.
const MOVE_INTERVAL: Duration = Duration::from_secs(1);

struct Swiss {
    path: String,
    organiser: Client,
    players: Vec<Client>,
}

impl Swiss {
    async fn new(client: &Client, players: usize) -> Result<Self> {
        let settings = json!({"name": "Benchmark", "system": "swiss", "rounds": ROUNDS, "variant": "international"});
        let created = client.post("/api/tournaments", settings).await?.json;
        let path = format!("/api/tournaments/{}", text(&created["id"])?);
        let mut swiss = Self {
            path,
            organiser: client.with_token(text(&created["token"])?),
            players: Vec::new(),
        };
        for number in 0..players {
            let entered = client
                .post(&format!("{}/players", swiss.path), json!({"name": number.to_string()}))
                .await?;
            swiss.players.push(client.with_token(text(&entered.json["token"])?));
        }
        Ok(swiss)
    }

    /// Returns each game's id, with the clients of White and Black.
    async fn start_round(&self, round: usize) -> Result<Vec<(String, [Client; 2])>> {
        let response =
            self.organiser.post(&format!("{}/rounds", self.path), json!({"round": round})).await?;
        let pairings =
            response.json["rounds"][round - 1].as_array().with_context(|| response.text.clone())?;
        let player = |number: &Value| self.players.get(number.as_u64()? as usize - 1).cloned();
        let game = |it: &Value| {
            Some((it["game"].as_str()?.to_owned(), [player(&it["white"])?, player(&it["black"])?]))
        };
        Ok(pairings.iter().filter_map(game).collect())
    }
}

fn text(value: &Value) -> Result<&str> {
    value.as_str().context("the server refused a request")
}

/// Plays a whole Swiss with random results. Returns the time of each round's request, which the
/// server answers once the games are stored.
pub async fn time_rounds(client: &Client, players: usize) -> Result<Vec<Duration>> {
    let (swiss, mut rng) = (Swiss::new(client, players).await?, fastrand::Rng::with_seed(1));
    let mut times = Vec::new();
    for round in 1..=ROUNDS {
        let started = Instant::now();
        let games = swiss.start_round(round).await?;
        times.push(started.elapsed());
        ensure!(games.len() == players / 2, "round {round} has {} games", games.len());
        for (id, sides) in games {
            let (action, actors) = match rng.usize(..3) {
                2 => (json!({"type": "offer", "kind": "draw"}), &sides[..]),
                loser => (json!({"type": "resign"}), &sides[loser..=loser]),
            };
            for actor in actors {
                actor.post(&format!("/api/games/{id}/actions"), action.clone()).await?;
            }
        }
    }
    Ok(times)
}

/// Returns the delay from each move's sending until each viewer has it. The players use the first
/// node, and the viewers the last.
pub async fn time_wall(nodes: &[Client], duration: Duration) -> Result<Vec<Duration>> {
    let (players, viewing) = nodes.first().zip(nodes.last()).context("no node")?;
    let swiss = Swiss::new(players, 2 * BOARDS).await?;
    let games = swiss.start_round(1).await?;
    let plies = (duration.as_millis() / MOVE_INTERVAL.as_millis()).clamp(1, 30) as usize;
    let sent = Arc::new(Mutex::new(HashMap::<(String, u64), Instant>::new()));
    let mut viewers = JoinSet::new();
    for _ in 0..VIEWERS {
        let mut socket = viewing.socket_at(&format!("{}/socket", swiss.path)).await?;
        socket
            .send(json!({"type": "watch", "games": Vec::from_iter(games.iter().map(|it| &it.0))}))
            .await?;
        for _ in 0..BOARDS {
            socket.next("board").await?;
        }
        let sent = sent.clone();
        viewers.spawn(async move {
            let mut delays = Vec::new();
            while delays.len() < plies * BOARDS {
                let message = socket.next("board").await?;
                let board = &message["board"];
                let key = (text(&board["game"])?.to_owned(), board["ply"].as_u64().unwrap_or(0));
                delays.extend(sent.lock().get(&key).map(Instant::elapsed));
            }
            anyhow::Ok(delays)
        });
    }
    let mut boards = vec![Game::new(Position::start(Variant::International)); BOARDS];
    let (mut ticks, mut rng) =
        (interval(MOVE_INTERVAL / BOARDS as u32), fastrand::Rng::with_seed(1));
    for ply in 0..plies {
        for ((id, sides), board) in games.iter().zip(&mut boards) {
            let due = ticks.tick().await;
            let position = *board.position();
            let mv = position
                .move_text(*rng.choice(position.legal_moves().iter()).context("a game ended")?);
            board.play_text(&mv)?;
            sent.lock().insert((id.clone(), ply as u64 + 1), due);
            let played = sides[ply % 2]
                .post(&format!("/api/games/{id}/moves"), json!({"ply": ply, "move": mv}))
                .await?;
            ensure!(played.status == 200, "{}", played.text);
        }
    }
    let seen = timeout(Duration::from_secs(10), viewers.join_all())
        .await
        .context("a move was not seen")?;
    Ok(seen.into_iter().collect::<Result<Vec<_>>>()?.concat())
}
