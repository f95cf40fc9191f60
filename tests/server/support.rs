use std::time::{Duration, Instant};

use fastrand::Rng;
use naname_harness::{Answer, Client, Node, Socket};
use naname_rules::{Game, Position, Variant};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const NANAME: &str = env!("CARGO_BIN_EXE_naname");
pub const BLACK: usize = 0;
pub const WHITE: usize = 1;
/// Black's move after [`Table::start_clock`].
pub const THIRD: &str = "8-11";

pub fn serve(database: &str, flags: &[&str]) -> Node {
    Node::serve(NANAME, database, flags).unwrap()
}

/// A server on a SQLite file of its own.
pub struct Lone {
    pub node: Node,
    pub client: Client,
    pub database: String,
    pub folder: TempDir,
}

impl Lone {
    pub fn start(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("games.db").to_str().unwrap().to_owned();
        let node = serve(&database, flags);
        Self { client: node.client(), node, database, folder }
    }

    pub fn start_again(&mut self) {
        self.node = serve(&self.database, &[]);
        self.client = self.node.client();
    }
}

/// An English game with both seats taken. Black moves first.
#[derive(Clone)]
pub struct Table {
    pub id: String,
    pub tokens: [String; 2],
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

impl Table {
    pub async fn new(client: &Client, mut options: Value) -> Self {
        options["side"] = json!("black");
        let created = client.post("/api/games", options).await.unwrap();
        assert_eq!(created.status, 201, "{}", created.text);
        let id = text(&created.json["id"]);
        let joined = client.request("POST", &format!("/api/games/{id}/join"), "").await.unwrap();
        assert_eq!((joined.status, &joined.json["side"]), (200, &json!("white")));
        Self { id, tokens: [text(&created.json["token"]), text(&joined.json["token"])] }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    pub async fn get(&self, client: &Client) -> Value {
        let answer = client.get(&self.path("")).await.unwrap();
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json
    }

    pub async fn try_move(&self, client: &Client, ply: usize, mv: &str) -> Answer {
        let client = client.seated(&self.tokens[ply % 2]);
        client.post(&self.path("/moves"), json!({"ply": ply, "move": mv})).await.unwrap()
    }

    pub async fn play(&self, client: &Client, ply: usize, mv: &str) -> Value {
        let answer = self.try_move(client, ply, mv).await;
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json
    }

    /// Plays a move of each side, so that Black's clock runs. `THIRD` may follow.
    pub async fn start_clock(&self, client: &Client) {
        self.play(client, 0, "11-15").await;
        self.play(client, 1, "24-20").await;
    }

    pub async fn act(&self, client: &Client, side: usize, action: Value) -> Answer {
        client.seated(&self.tokens[side]).post(&self.path("/actions"), action).await.unwrap()
    }

    pub async fn sit(&self, client: &Client, side: usize) -> Socket {
        let mut socket = client.socket(&self.id).await.unwrap();
        socket.send(json!({"type": "seat", "token": self.tokens[side]})).await.unwrap();
        socket.next("seat").await.unwrap();
        socket
    }
}

pub async fn pause(millis: u64) {
    tokio::time::sleep(Duration::from_millis(millis)).await;
}

/// Waits for something that must come about. Only a failing test reaches the limit.
pub async fn eventually(what: &str, mut check: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !check().await {
        assert!(started.elapsed() < Duration::from_secs(40), "never: {what}");
        pause(40).await;
    }
}

pub async fn healthy(client: &Client) {
    eventually("healthy", async || client.get("/healthz").await.unwrap().status == 200).await;
}

pub async fn metric(client: &Client, name: &str) -> f64 {
    let page = client.get("/metrics").await.unwrap().text;
    let value = page.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {name} in {page}")).parse().unwrap()
}

pub fn random_move(game: &Game, dice: &mut Rng) -> String {
    let position = game.position();
    position.move_text(*dice.choice(position.legal_moves().iter()).unwrap())
}

/// The moves of a whole English game, played at random.
pub fn random_game(seed: u64) -> Vec<String> {
    let (mut game, mut dice) = (Game::new(Position::start(Variant::English)), Rng::with_seed(seed));
    while game.outcome().is_none() {
        game.play_text(&random_move(&game, &mut dice)).unwrap();
    }
    game.history().map(|(position, mv)| position.move_text(mv)).collect()
}
