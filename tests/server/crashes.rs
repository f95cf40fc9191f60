//! After any crash or network fault, no acknowledged move is lost and no game has two histories.

use std::{
    process::Command,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use fastrand::Rng;
use naname_harness::{Client, Node, Postgres};
use naname_rules::{Game, Position, Variant};
use serde_json::{Value, json};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::support::*;

/// Games played as fast as they are acknowledged, each request through any of the servers.
struct BackgroundPlay {
    servers: Arc<Mutex<Vec<Client>>>,
    acknowledged: watch::Sender<usize>,
    /// The games pause at this total of moves, so that they last through every crash of the test.
    move_limit: watch::Sender<usize>,
    games: JoinSet<()>,
}

impl BackgroundPlay {
    async fn start(servers: Vec<Client>) -> Self {
        let first = servers[0].clone();
        let mut play = Self {
            servers: Arc::new(Mutex::new(servers)),
            acknowledged: watch::Sender::new(0),
            move_limit: watch::Sender::new(0),
            games: JoinSet::new(),
        };
        for seed in 0..12 {
            let game = TestGame::new(&first, json!({"clock": {"base": 600}})).await;
            let (servers, count) = (play.servers.clone(), play.acknowledged.clone());
            let mut move_limit = play.move_limit.subscribe();
            play.games.spawn(async move {
                let (moves, mut rng) = (random_game(seed), Rng::with_seed(seed));
                let mut ply = 0;
                while ply < moves.len().min(50) {
                    move_limit.wait_for(|limit| *count.borrow() < *limit).await.unwrap();
                    let client = {
                        let servers = servers.lock().unwrap();
                        servers[rng.usize(..servers.len())].with_token(&game.tokens[ply % 2])
                    };
                    if let Ok(response) = client
                        .post(&game.path("/moves"), json!({"ply": ply, "move": moves[ply]}))
                        .await
                        && response.status != 503
                    {
                        // Had an acknowledged move been lost, this one would be for the wrong ply.
                        assert_eq!(
                            response.json["moves"],
                            json!(moves[..=ply]),
                            "{}",
                            response.text
                        );
                        ply += 1;
                        count.send_modify(|count| *count += 1);
                    } else {
                        sleep(POLL_INTERVAL).await;
                    }
                }
            });
        }
        play
    }

    /// Lets 30 more moves be acknowledged, and returns while further moves are in flight.
    async fn run_a_while(&mut self) {
        let goal = *self.acknowledged.borrow() + 30;
        self.move_limit.send_replace(goal + 60);
        let mut acknowledged = self.acknowledged.subscribe();
        let progress = async {
            loop {
                tokio::select! {
                    _ = acknowledged.wait_for(|count| *count >= goal) => return,
                    Some(finished) = self.games.join_next() => finished.unwrap(),
                }
            }
        };
        timeout(Duration::from_secs(40), progress)
            .await
            .unwrap_or_else(|_| panic!("play has stopped"));
    }

    async fn finish(self) {
        self.move_limit.send_replace(usize::MAX);
        timeout(Duration::from_secs(60), self.games.join_all()).await.unwrap();
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_server_is_killed_in_mid_play() {
    let mut server = SqliteServer::start(&[]);
    let mut play = BackgroundPlay::start(vec![server.client.clone()]).await;
    for _ in 0..4 {
        play.run_a_while().await;
        server.node.kill();
        server.restart();
        *play.servers.lock().unwrap() = vec![server.client.clone()];
    }
    play.finish().await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn postgresql_crashes_and_then_one_of_two_nodes_is_killed() {
    let mut postgres = Postgres::new().unwrap();
    let (mut one, two) = (serve(&postgres.url(), &[]), serve(&postgres.url(), &[]));
    let mut play = BackgroundPlay::start(vec![one.client(), two.client()]).await;
    let game = TestGame::new(&one.client(), json!({"clock": {"base": 600}})).await;
    let started = Instant::now();
    game.start_clock(&one.client()).await;

    let mut spectator = two.client().socket(&game.id).await.unwrap();
    spectator.next("game").await.unwrap();

    play.run_a_while().await;
    postgres.crash().unwrap();
    let refused = game.try_move(&one.client(), 2, THIRD_MOVE).await;
    assert_eq!(refused.outcome(), (503, "unavailable"));
    assert_eq!(one.client().get("/healthz").await.unwrap().status, 503);
    // A node closes its sockets after 3 s without the database, so the outage is now that long.
    assert_eq!(spectator.next("none").await.unwrap_err().to_string(), "closed with 1013");
    postgres.start().unwrap();
    wait_until_healthy(&one.client()).await;
    wait_until_healthy(&two.client()).await;
    let mut watcher = two.client().socket(&game.id).await.unwrap();
    watcher.next("game").await.unwrap();
    let view = game.play(&one.client(), 2, "9-13").await;
    let charged = 600_000 - view["times"]["black"].as_i64().unwrap();
    assert!(charged <= started.elapsed().as_millis() as i64 - 1400, "{charged} ms were charged");
    // Notifications between the nodes work again.
    watcher.until(|it| it["move"] == "9-13" || it["game"]["moves"][2] == "9-13").await.unwrap();

    play.run_a_while().await;
    one.kill();
    *play.servers.lock().unwrap() = vec![two.client()];
    play.finish().await;
}

#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    let mut server = SqliteServer::start(&[]);
    let game = TestGame::new(&server.client, json!({})).await;
    server.node.signal("TERM").unwrap();
    server.node.wait().unwrap();
    // A limit on the size of files fails writes as a full disk does, and needs no privileges.
    let script =
        "trap '' XFSZ; ulimit -S -f 256; exec \"$0\" serve --listen 127.0.0.1:0 --database \"$1\"";
    let mut node =
        Node::spawn(Command::new("sh").args(["-c", script, NANAME, &server.database])).unwrap();
    let (client, moves) = (node.client(), (0..50).map(random_game).max_by_key(Vec::len).unwrap());
    let mut stored = 0;
    while game.try_move(&client, stored, &moves[stored]).await.status == 200 {
        stored += 1;
    }
    assert_eq!(
        game.try_move(&client, stored, &moves[stored]).await.outcome(),
        (503, "unavailable")
    );
    assert_eq!(game.get(&client).await["moves"], json!(moves[..stored]));
    assert_eq!(metric(&client, "naname_database_up").await, 0.0);
    let mut socket = client.socket(&game.id).await.unwrap();
    socket.send(json!({"type": "ping"})).await.unwrap();
    assert_eq!(socket.next("pong").await.unwrap()["paused"], true);

    if cfg!(target_os = "linux") {
        let lift = ["--fsize=unlimited:", "--pid", &node.id().to_string()];
        assert!(Command::new("prlimit").args(lift).status().unwrap().success());
        game.play(&client, stored, &moves[stored]).await;
        stored += 1;
    }
    node.kill();
    server.restart();
    assert_eq!(game.get(&server.client).await["moves"], json!(moves[..stored]));
}

/// Both players' messages are dropped, repeated and reordered, with conflicting moves among them.
pub async fn play_over_a_bad_network(clients: [&Client; 2], seed: u64) {
    let game = TestGame::new(clients[0], json!({})).await;
    let mut spectator = clients[1].socket(&game.id).await.unwrap();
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
    let (mut rng, mut in_flight) = (Rng::with_seed(seed), Vec::<(usize, Value)>::new());
    let mut known = Game::new(Position::start(Variant::English));
    let mut acknowledged = Vec::new();
    while known.ply() < 24 && known.outcome().is_none() {
        let text = random_move(&known, &mut rng);
        let message = json!({"type": "move", "ply": known.ply(), "move": text});
        for _ in 0..rng.usize(..3) {
            in_flight.push((known.ply() % 2, message.clone()));
        }
        for _ in 0..rng.usize(..3).min(in_flight.len()) {
            let (side, message) = in_flight.swap_remove(rng.usize(..in_flight.len()));
            let mut socket = game.connect_as(clients[rng.usize(..2)], side).await;
            socket.send(&message).await.unwrap();
            // Otherwise the connection drops before the answer.
            if rng.usize(..3) > 0 {
                let response = socket.until(|it| it["type"] != "presence").await.unwrap();
                if response["type"] == "move" {
                    acknowledged.push(response);
                }
            }
        }
        let moves = game.get(clients[rng.usize(..2)]).await["moves"].clone();
        let moves: Vec<String> = serde_json::from_value(moves).unwrap();
        let now = Game::replay(*known.start(), &moves).unwrap();
        assert!(now.history().take(known.ply()).eq(known.history()), "the game forked");
        known = now;
    }
    game.act(clients[0], BLACK, json!({"type": "resign"})).await;
    let end = game.get(clients[0]).await;
    assert!(acknowledged.len() > 5);
    let (seen, seen_end) = watching.await.unwrap();
    assert_eq!(seen_end, end);
    for message in acknowledged.into_iter().chain(seen) {
        assert_eq!(end["moves"][message["ply"].as_u64().unwrap() as usize], message["move"]);
    }
}

#[tokio::test]
async fn messages_are_dropped_repeated_and_reordered() {
    let server = SqliteServer::start(&[]);
    for seed in 0..2 {
        play_over_a_bad_network([&server.client; 2], seed).await;
    }
}
