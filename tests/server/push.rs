//! Push notifications. The server under test sends them all to a stand-in on loopback, so the
//! push services' names below are never contacted.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use naname_harness::Client;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpListener,
};
use web_push_native::{Auth, decrypt, p256::SecretKey};

use crate::{support::*, tournament_support::*};

// The browser's keys in the example of RFC 8291.
const PUBLIC_KEY: &str =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

struct StandIn {
    listener: TcpListener,
    server: InProcessServer,
    /// The key with which the server says that it signs.
    key: String,
}

impl StandIn {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let server = InProcessServer::start_with(|config| config.use_push_stand_in(address)).await;
        let key = text(&server.client.get("/api/features").await.unwrap().json["push_key"]);
        Self { listener, server, key }
    }

    /// Answers the next request, and returns the browser that it is for and what that would read.
    async fn receive(&self, status: u16) -> (String, Value) {
        let accepted =
            tokio::time::timeout(std::time::Duration::from_secs(30), self.listener.accept());
        let (mut stream, mut head) =
            (BufReader::new(accepted.await.unwrap().unwrap().0), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert!(stream.read_line(&mut head).await.unwrap() > 0);
        }
        assert!(
            head.contains(&format!(", k={}\r\n", self.key)) && head.contains("ttl: "),
            "{head}"
        );
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).await.unwrap();
        let response =
            format!("HTTP/1.1 {status} x\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
        stream.write_all(response.as_bytes()).await.unwrap();
        let [key, auth] = [PRIVATE_KEY, AUTH].map(|it| BASE64_URL_SAFE_NO_PAD.decode(it).unwrap());
        let plain = decrypt(
            body,
            &SecretKey::from_slice(&key).unwrap(),
            &Auth::from_exact_iter(auth).unwrap(),
        );
        (
            head.split(' ').nth(1).unwrap()[1..].to_owned(),
            serde_json::from_slice(&plain.unwrap()).unwrap(),
        )
    }

    async fn expect(&self, browser: &str, kind: &str) {
        let (to, message) = self.receive(201).await;
        assert_eq!((to.as_str(), &message["kind"]), (browser, &json!(kind)));
    }
}

fn subscription(browser: &str) -> Value {
    let endpoint = format!("https://web.push.apple.com/{browser}");
    json!({"endpoint": endpoint, "keys": {"p256dh": PUBLIC_KEY, "auth": AUTH}, "language": "ja"})
}

async fn subscribe(client: &Client, path: &str, token: &str, browser: &str) -> u16 {
    client.with_token(token).post(path, subscription(browser)).await.unwrap().status
}

#[tokio::test]
async fn a_player_who_is_away_is_told_of_a_join_a_move_and_the_end() {
    let stand_in = StandIn::start().await;
    let client = &stand_in.server.client;
    let host = client.post("/api/games", json!({"side": "black"})).await.unwrap().json;
    let mut game =
        TestGame { id: text(&host["id"]), tokens: [text(&host["token"]), String::new()] };
    assert_eq!(subscribe(client, &game.path("/push"), "guessed", "stranger").await, 403);
    assert_eq!(subscribe(client, &game.path("/push"), &game.tokens[BLACK], "black").await, 204);
    let joined = client.post(&game.path("/join"), json!({"name": "はなこ"})).await.unwrap();
    game.tokens[WHITE] = text(&joined.json["token"]);
    let expected = json!({"kind": "joined", "game": game.id, "opponent": "はなこ", "tournament": null, "language": "ja"});
    assert_eq!(stand_in.receive(201).await, ("black".to_owned(), expected));

    subscribe(client, &game.path("/push"), &game.tokens[WHITE], "white").await;
    game.play(client, 0, "11-15").await;
    stand_in.expect("white", "move").await;
    let _watching = game.connect_as(client, BLACK).await;
    game.play(client, 1, "24-20").await;
    game.act(client, BLACK, json!({"type": "resign"})).await;
    stand_in.expect("white", "ended").await;
}

#[tokio::test]
async fn a_new_round_is_told_until_the_browser_or_its_service_ends_the_subscription() {
    let stand_in = StandIn::start().await;
    let client = &stand_in.server.client;
    let tournament = TestTournament::new(client, json!({"system": "round-robin"}), 4).await;
    let path = tournament.path("/push");
    for (round, browser) in (1..).zip(["expired", "unsubscribed", "kept"]) {
        assert_eq!(subscribe(client, &path, &tournament.tokens[0], browser).await, 204);
        let boards = tournament.start_round(client, round).await;
        let (to, message) = stand_in.receive(if browser == "expired" { 410 } else { 201 }).await;
        assert_eq!((to.as_str(), &message["kind"]), (browser, &json!("round")));
        assert_eq!(message["tournament"], tournament.id);
        eventually("a refusal", async || {
            metric(client, "naname_notifications_failed_total").await == 1.0
        })
        .await;
        if browser == "unsubscribed" {
            client
                .request("DELETE", "/api/push", &subscription(browser).to_string())
                .await
                .unwrap();
        }
        for board in boards {
            let action = json!({"type": "set_result", "board": board["board"], "result": "draw"});
            tournament.act(client, action).await;
        }
    }
    eventually("two in all", async || {
        metric(client, "naname_notifications_sent_total").await == 2.0
    })
    .await;
}
