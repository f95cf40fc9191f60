use std::{
    future::pending,
    time::{Duration, Instant},
};

use fastrand::Rng;
use naname_harness::{Client, Node, Response, Socket, run_sqlite};
use naname_rules::{Game, Position, Variant};
use naname_server::{Config, Server, Site, TestClock};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{task::JoinHandle, time::sleep};

pub const NANAME: &str = env!("CARGO_BIN_EXE_naname");
pub const BLACK: usize = 0;
pub const WHITE: usize = 1;
/// Black's move after [`TestGame::start_clock`].
pub const THIRD_MOVE: &str = "8-11";

pub const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn serve(database: &str, flags: &[&str]) -> Node {
    Node::serve(NANAME, database, flags).unwrap()
}

/// A `naname serve` process with a SQLite file of its own.
pub struct SqliteServer {
    pub node: Node,
    pub client: Client,
    pub database: String,
    pub folder: TempDir,
}

impl SqliteServer {
    pub fn start(flags: &[&str]) -> Self {
        let (folder, database) = new_database();
        let node = serve(&database, flags);
        Self { client: node.client(), node, database, folder }
    }

    pub fn restart(&mut self) {
        self.node = serve(&self.database, &[]);
        self.client = self.node.client();
    }
}

/// A server in the test's own process, whose time the test can move forward.
pub struct InProcessServer {
    pub client: Client,
    pub clock: TestClock,
    pub database: String,
    task: JoinHandle<()>,
    _folder: TempDir,
}

impl InProcessServer {
    pub async fn start() -> Self {
        Self::start_with(|_| {}).await
    }

    pub async fn start_with(change: impl FnOnce(&mut Config)) -> Self {
        let ((_folder, database), clock) = (new_database(), TestClock::default());
        let mut config = Config::new(&database);
        config.listen.set_port(0);
        config.use_test_clock(&clock);
        change(&mut config);
        let server = Server::start(config, Site::new(|_| None)).await.unwrap();
        let client = Client::new(server.address());
        Self { client, clock, database, task: tokio::spawn(server.run(pending())), _folder }
    }
}

impl Drop for InProcessServer {
    fn drop(&mut self) {
        self.task.abort();
    }
}

fn new_database() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("games.db").to_str().unwrap().to_owned();
    (folder, database)
}

/// An English game with both seats taken. Black moves first.
#[derive(Clone)]
pub struct TestGame {
    pub id: String,
    pub tokens: [String; 2],
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

impl TestGame {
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
        let response = client.get(&self.path("")).await.unwrap();
        assert_eq!(response.status, 200, "{}", response.text);
        response.json
    }

    pub async fn try_move(&self, client: &Client, ply: usize, mv: &str) -> Response {
        let client = client.with_token(&self.tokens[ply % 2]);
        client.post(&self.path("/moves"), json!({"ply": ply, "move": mv})).await.unwrap()
    }

    pub async fn play(&self, client: &Client, ply: usize, mv: &str) -> Value {
        let response = self.try_move(client, ply, mv).await;
        assert_eq!(response.status, 200, "{}", response.text);
        response.json
    }

    /// Plays a move of each side, so that Black's clock runs. `THIRD_MOVE` may follow.
    pub async fn start_clock(&self, client: &Client) {
        self.play(client, 0, "11-15").await;
        self.play(client, 1, "24-20").await;
    }

    /// The milliseconds on Black's clock.
    pub async fn time_left(&self, client: &Client) -> i64 {
        self.get(client).await["times"]["black"].as_i64().unwrap()
    }

    /// Lets Black think, by adding to the playing time that is stored in the SQLite `database`.
    /// Returns once the server has read the new time.
    pub async fn think(&self, client: &Client, database: &str, millis: i64) {
        let expected = self.time_left(client).await - millis;
        run_sqlite(database, &format!("UPDATE pulse SET played = played + {millis}"))
            .await
            .unwrap();
        eventually("the new time", async || self.time_left(client).await <= expected).await;
    }

    pub async fn act(&self, client: &Client, side: usize, action: Value) -> Response {
        client.with_token(&self.tokens[side]).post(&self.path("/actions"), action).await.unwrap()
    }

    pub async fn connect_as(&self, client: &Client, side: usize) -> Socket {
        let mut socket = client.socket(&self.id).await.unwrap();
        socket.send(json!({"type": "seat", "token": self.tokens[side]})).await.unwrap();
        socket.next("seat").await.unwrap();
        socket
    }
}

/// Polls until `check` holds. Only a failing test reaches the deadline.
pub async fn eventually(what: &str, mut check: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !check().await {
        assert!(started.elapsed() < Duration::from_secs(40), "never: {what}");
        sleep(POLL_INTERVAL).await;
    }
}

pub async fn wait_until_healthy(client: &Client) {
    eventually("healthy", async || client.get("/healthz").await.unwrap().status == 200).await;
}

pub async fn metric(client: &Client, name: &str) -> f64 {
    let page = client.get("/metrics").await.unwrap().text;
    let value = page.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {name} in {page}")).parse().unwrap()
}

pub fn random_move(game: &Game, rng: &mut Rng) -> String {
    let position = game.position();
    position.move_text(*rng.choice(position.legal_moves().iter()).unwrap())
}

/// The moves of a whole English game, played at random.
pub fn random_game(seed: u64) -> Vec<String> {
    let (mut game, mut rng) = (Game::new(Position::start(Variant::English)), Rng::with_seed(seed));
    while game.outcome().is_none() {
        game.play_text(&random_move(&game, &mut rng)).unwrap();
    }
    game.history().map(|(position, mv)| position.move_text(mv)).collect()
}

/// The quoted value that follows `start`, still escaped. A page must not have `start` twice.
pub fn value_after<'a>(html: &'a str, start: &str) -> Option<&'a str> {
    assert!(html.matches(start).count() < 2, "{start} is repeated");
    html.split_once(start)?.1.split('"').nth(1)
}

/// An Open Graph property of a page.
pub fn property<'a>(html: &'a str, name: &str) -> Option<&'a str> {
    value_after(html, &format!("<meta property=\"{name}\" content="))
}

pub fn etag(response: &Response) -> String {
    let value = response.head.lines().find_map(|line| line.strip_prefix("etag: "));
    value.unwrap_or_else(|| panic!("no ETag in {}", response.head)).to_owned()
}
