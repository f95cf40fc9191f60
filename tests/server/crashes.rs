//! Whatever dies, and whatever the network does: no acknowledged move is lost, and no game forks.

use std::{
    process::Command,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use fastrand::Rng;
use naname_harness::{Client, Node, Postgres};
use naname_rules::{Game, Position, Variant};
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::support::*;

/// Games played as fast as they are acknowledged, each request through any of the servers.
struct Crowd {
    servers: Arc<Mutex<Vec<Client>>>,
    acknowledged: Arc<AtomicUsize>,
    /// The games stop at this many moves in all, so that they outlast every planned disaster.
    allowance: Arc<AtomicUsize>,
    games: JoinSet<()>,
}

impl Crowd {
    async fn gather(servers: Vec<Client>) -> Self {
        let first = servers[0].clone();
        let mut crowd = Self {
            servers: Arc::new(Mutex::new(servers)),
            acknowledged: Arc::default(),
            allowance: Arc::default(),
            games: JoinSet::new(),
        };
        for seed in 0..12 {
            let table = Table::new(&first, json!({"clock": {"base": 600}})).await;
            let (servers, count) = (crowd.servers.clone(), crowd.acknowledged.clone());
            let allowance = crowd.allowance.clone();
            crowd.games.spawn(async move {
                let (moves, mut dice) = (random_game(seed), Rng::with_seed(seed));
                let mut ply = 0;
                while ply < moves.len().min(50) {
                    let client = {
                        let servers = servers.lock().unwrap();
                        servers[dice.usize(..servers.len())].seated(&table.tokens[ply % 2])
                    };
                    if count.load(Ordering::SeqCst) < allowance.load(Ordering::SeqCst)
                        && let Ok(answer) = client
                            .post(&table.path("/moves"), json!({"ply": ply, "move": moves[ply]}))
                            .await
                        && answer.status != 503
                    {
                        // Had an acknowledged move been lost, this one would be for the wrong ply.
                        assert_eq!(answer.json["moves"], json!(moves[..=ply]), "{}", answer.text);
                        ply += 1;
                        count.fetch_add(1, Ordering::SeqCst);
                    } else {
                        pause(20).await;
                    }
                }
            });
        }
        crowd
    }

    /// Returns while moves are on their way.
    async fn play_a_while(&mut self) {
        let goal = self.acknowledged.load(Ordering::SeqCst) + 30;
        self.allowance.store(goal + 60, Ordering::SeqCst);
        let started = std::time::Instant::now();
        while self.acknowledged.load(Ordering::SeqCst) < goal {
            self.games.try_join_next().transpose().unwrap();
            assert!(started.elapsed().as_secs() < 40, "play has stopped");
            pause(1).await;
        }
    }

    async fn finish(self) {
        self.allowance.store(usize::MAX, Ordering::SeqCst);
        let limit = std::time::Duration::from_secs(60);
        tokio::time::timeout(limit, self.games.join_all()).await.unwrap();
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_server_is_killed_in_mid_play() {
    let mut server = Lone::start(&[]);
    let mut crowd = Crowd::gather(vec![server.client.clone()]).await;
    for _ in 0..4 {
        crowd.play_a_while().await;
        server.node.kill();
        server.start_again();
        *crowd.servers.lock().unwrap() = vec![server.client.clone()];
    }
    crowd.finish().await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn postgresql_crashes_and_then_one_of_two_nodes_is_killed() {
    let mut postgres = Postgres::new().unwrap();
    let (mut one, two) = (serve(&postgres.url(), &[]), serve(&postgres.url(), &[]));
    let mut crowd = Crowd::gather(vec![one.client(), two.client()]).await;
    let table = Table::new(&one.client(), json!({"clock": {"base": 600}})).await;
    let started = std::time::Instant::now();
    table.start_clock(&one.client()).await;

    crowd.play_a_while().await;
    postgres.crash().unwrap();
    let refused = table.try_move(&one.client(), 2, THIRD).await;
    assert_eq!(refused.outcome(), (503, "unavailable"));
    assert_eq!(one.client().get("/healthz").await.unwrap().status, 503);
    pause(1500).await;
    postgres.start().unwrap();
    healthy(&one.client()).await;
    healthy(&two.client()).await;
    let mut watcher = two.client().socket(&table.id).await.unwrap();
    watcher.next("game").await.unwrap();
    let game = table.play(&one.client(), 2, "9-13").await;
    let charged = 600_000 - game["times"]["black"].as_i64().unwrap();
    assert!(charged <= started.elapsed().as_millis() as i64 - 1400, "{charged} ms were charged");
    // The nodes hear each other again.
    watcher.until(|it| it["move"] == "9-13" || it["game"]["moves"][2] == "9-13").await.unwrap();

    crowd.play_a_while().await;
    one.kill();
    *crowd.servers.lock().unwrap() = vec![two.client()];
    crowd.finish().await;
}

#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    let mut server = Lone::start(&[]);
    let table = Table::new(&server.client, json!({})).await;
    server.node.signal("TERM").unwrap();
    server.node.wait().unwrap();
    // A limit on the size of files fails writes as a full disk does, and needs no privileges.
    let script =
        "trap '' XFSZ; ulimit -S -f 256; exec \"$0\" serve --listen 127.0.0.1:0 --database \"$1\"";
    let mut node =
        Node::spawn(Command::new("sh").args(["-c", script, NANAME, &server.database])).unwrap();
    let (client, moves) = (node.client(), (0..50).map(random_game).max_by_key(Vec::len).unwrap());
    let mut stored = 0;
    while table.try_move(&client, stored, &moves[stored]).await.status == 200 {
        stored += 1;
    }
    assert_eq!(
        table.try_move(&client, stored, &moves[stored]).await.outcome(),
        (503, "unavailable")
    );
    assert_eq!(table.get(&client).await["moves"], json!(moves[..stored]));
    assert_eq!(metric(&client, "naname_database_up").await, 0.0);
    let mut socket = client.socket(&table.id).await.unwrap();
    socket.send(json!({"type": "ping"})).await.unwrap();
    assert_eq!(socket.next("pong").await.unwrap()["paused"], true);

    if cfg!(target_os = "linux") {
        let lift = ["--fsize=unlimited:", "--pid", &node.id().to_string()];
        assert!(Command::new("prlimit").args(lift).status().unwrap().success());
        table.play(&client, stored, &moves[stored]).await;
        stored += 1;
    }
    node.kill();
    server.start_again();
    assert_eq!(table.get(&server.client).await["moves"], json!(moves[..stored]));
}

/// Both players' messages are dropped, repeated and reordered, with rival moves among them.
pub async fn play_over_a_bad_network(clients: [&Client; 2], seed: u64) {
    let table = Table::new(clients[0], json!({})).await;
    let mut spectator = clients[1].socket(&table.id).await.unwrap();
    let watching = tokio::spawn(async move {
        let mut moves = Vec::new();
        loop {
            let message = spectator.until(|it| it["type"] != "presence").await.unwrap();
            if message["type"] == "move" {
                moves.push(message);
            } else if message["game"]["reason"].is_string() {
                return (moves, message["game"].clone());
            }
        }
    });
    let (mut dice, mut in_flight) = (Rng::with_seed(seed), Vec::<(usize, Value)>::new());
    let mut known = Game::new(Position::start(Variant::English));
    let mut acknowledged = Vec::new();
    while known.ply() < 24 && known.outcome().is_none() {
        let text = random_move(&known, &mut dice);
        let message = json!({"type": "move", "ply": known.ply(), "move": text});
        for _ in 0..dice.usize(..3) {
            in_flight.push((known.ply() % 2, message.clone()));
        }
        for _ in 0..dice.usize(..3).min(in_flight.len()) {
            let (side, message) = in_flight.swap_remove(dice.usize(..in_flight.len()));
            let mut socket = table.sit(clients[dice.usize(..2)], side).await;
            socket.send(&message).await.unwrap();
            // Otherwise the connection drops before the answer.
            if dice.usize(..3) > 0 {
                let answer = socket.until(|it| it["type"] != "presence").await.unwrap();
                if answer["type"] == "move" {
                    acknowledged.push(answer);
                }
            }
        }
        let moves = table.get(clients[dice.usize(..2)]).await["moves"].clone();
        let moves: Vec<String> = serde_json::from_value(moves).unwrap();
        let now = Game::replay(*known.start(), &moves).unwrap();
        assert!(now.history().take(known.ply()).eq(known.history()), "the game forked");
        known = now;
    }
    table.act(clients[0], BLACK, json!({"type": "resign"})).await;
    let end = table.get(clients[0]).await;
    assert!(acknowledged.len() > 5);
    let (seen, seen_end) = watching.await.unwrap();
    assert_eq!(seen_end, end);
    for message in acknowledged.into_iter().chain(seen) {
        assert_eq!(end["moves"][message["ply"].as_u64().unwrap() as usize], message["move"]);
    }
}

#[tokio::test]
async fn messages_are_dropped_repeated_and_reordered() {
    let server = Lone::start(&[]);
    for seed in 0..2 {
        play_over_a_bad_network([&server.client; 2], seed).await;
    }
}
