use std::time::{Duration, Instant};

use naname_harness::{Client, run_sqlite};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_flag_falls_with_nobody_connected_even_after_a_restart() {
    let mut server = SqliteServer::start(&[]);
    let game = TestGame::new(&server.client, json!({"clock": {"base": 2}})).await;
    game.start_clock(&server.client).await;
    server.node.kill();
    server.restart();
    // No request names the game, so only the heartbeat's search for overdue games can open it.
    eventually("swept", async || metric(&server.client, "naname_games_open").await == 1.0).await;
    eventually("flag", async || game.get(&server.client).await["status"] == "white").await;
    let view = game.get(&server.client).await;
    assert_eq!(view["reason"], "time");
    assert_eq!(view["times"], json!({"white": 2000, "black": 0, "running": null}));
    assert_eq!(game.try_move(&server.client, 2, THIRD_MOVE).await.outcome(), (409, "game_over"));
}

/// Long enough to count as an outage.
const OUTAGE: Duration = Duration::from_secs(2);
const THINKING: i64 = 10_000;

/// A game in which Black has thought for `THINKING`, and the real time before its clock started.
async fn game_before_outage(client: &Client, database: &str) -> (TestGame, Instant) {
    let game = TestGame::new(client, json!({"clock": {"base": 600}})).await;
    let started = Instant::now();
    game.start_clock(client).await;
    game.think(client, database, THINKING).await;
    (game, started)
}

/// The outage took no real time, so Black may be charged only for thinking and for the real time.
async fn assert_outage_was_free(game: &TestGame, client: &Client, started: Instant) {
    let view = game.play(client, 2, THIRD_MOVE).await;
    let charged = 600_000 - view["times"]["black"].as_i64().unwrap();
    // An outage begins at the last heartbeat, which may be about a second earlier.
    assert!(charged > THINKING - 1100, "the time before the outage counts: {charged}");
    let most = THINKING + started.elapsed().as_millis() as i64 + 100;
    assert!(charged <= most, "{charged} ms were charged");
}

#[tokio::test]
async fn time_with_no_server_is_charged_to_nobody() {
    let mut server = SqliteServer::start(&[]);
    let (game, started) = game_before_outage(&server.client, &server.database).await;
    server.node.kill();
    let backdate = format!("UPDATE pulse SET wall = wall - {}", OUTAGE.as_millis());
    run_sqlite(&server.database, &backdate).await.unwrap();
    server.restart();
    assert_outage_was_free(&game, &server.client, started).await;
}

#[tokio::test]
async fn time_with_a_frozen_server_is_charged_to_nobody() {
    let server = InProcessServer::start().await;
    let (game, started) = game_before_outage(&server.client, &server.database).await;
    server.clock.advance(OUTAGE);
    assert_outage_was_free(&game, &server.client, started).await;
}

#[tokio::test]
async fn open_sockets_are_told_the_clocks_after_an_outage() {
    let server = InProcessServer::start().await;
    let game = TestGame::new(&server.client, json!({"clock": {"base": 600}})).await;
    let mut black = game.connect_as(&server.client, BLACK).await;
    game.start_clock(&server.client).await;
    black.until(|message| message["ply"] == 1).await.unwrap();
    server.clock.advance(Duration::from_millis(1500));
    let view = &black.next("game").await.unwrap()["game"];
    assert_eq!((&view["seq"], &view["times"]["running"]), (&json!(4), &json!("black")));
}

#[tokio::test]
async fn lag_that_the_server_measured_is_forgiven() {
    let server = InProcessServer::start().await;
    let client = &server.client;
    let game = TestGame::new(client, json!({"clock": {"base": 600}})).await;
    let mut black = client.with_token(&game.tokens[BLACK]).socket(&game.id).await.unwrap();
    black.next_ping().await.unwrap();
    server.clock.advance(Duration::from_millis(2500));
    black.answer_ping().await.unwrap();
    let started = Instant::now();
    game.start_clock(client).await;
    game.think(client, &server.database, 2000).await;
    black.send(json!({"type": "move", "ply": 2, "move": THIRD_MOVE})).await.unwrap();
    let played = black.until(|message| message["ply"] == 2).await.unwrap();
    let charged = 600_000 - played["times"]["black"].as_i64().unwrap();
    assert!(charged <= started.elapsed().as_millis() as i64, "{charged} ms were charged");
}

#[tokio::test]
async fn a_win_is_claimed_only_from_a_player_who_stays_away() {
    let server = SqliteServer::start(&["--claim-after", "1"]);
    let client = &server.client;
    let game = TestGame::new(client, json!({"clock": {"base": 600}})).await;
    let (mut black, white) =
        (game.connect_as(client, BLACK).await, game.connect_as(client, WHITE).await);
    let claim = async || game.act(client, BLACK, json!({"type": "claim"})).await;
    game.start_clock(client).await;
    game.think(client, &server.database, 1200).await;
    assert_eq!(claim().await.outcome(), (409, "not_allowed"));

    let left = Instant::now();
    drop(white);
    black.until(|message| message["white"]["forfeit"].is_i64()).await.unwrap();
    eventually("the claim", async || claim().await.status == 200).await;
    assert!(left.elapsed().as_millis() >= 990);
    let view = game.get(client).await;
    assert_eq!((&view["status"], &view["reason"]), (&json!("black"), &json!("abandonment")));
}

#[tokio::test]
async fn nobody_loses_on_time_before_both_have_moved() {
    let server = SqliteServer::start(&[]);
    let (client, options) = (&server.client, json!({"clock": {"base": 1}}));
    let (waiting, begun) =
        (TestGame::new(client, options.clone()).await, TestGame::new(client, options).await);
    waiting.play(client, 0, "11-15").await;
    begun.start_clock(client).await;
    eventually("the later game's flag", async || begun.get(client).await["reason"] == "time").await;
    let times = json!({"white": 1000, "black": 1000, "running": null});
    assert_eq!(waiting.get(client).await["times"], times);
    assert_eq!(
        waiting.act(client, BLACK, json!({"type": "abort"})).await.json["status"],
        "aborted"
    );
}

#[tokio::test]
async fn an_untimed_game_is_claimed_from_a_stranger_who_has_left() {
    let server = SqliteServer::start(&["--claim-after", "1"]);
    let client = &server.client;
    let pair = async || client.post("/api/pairings", json!({})).await.unwrap().json;
    let mut seats = [pair().await, pair().await];
    seats.sort_by_key(|seat| text(&seat["side"]));
    let game =
        TestGame { id: text(&seats[0]["id"]), tokens: seats.map(|seat| text(&seat["token"])) };
    let mut black = game.connect_as(client, BLACK).await;
    game.start_clock(client).await;
    black.until(|message| message["white"]["forfeit"].is_i64()).await.unwrap();
    let claim = async || game.act(client, BLACK, json!({"type": "claim"})).await;
    eventually("the claim", async || claim().await.json["reason"] == "abandonment").await;
}

#[tokio::test]
async fn a_game_that_nobody_joins_expires() {
    let server = SqliteServer::start(&["--expire-after", "2"]);
    let client = &server.client;
    let joined = TestGame::new(client, json!({})).await;
    let id = text(&client.post("/api/games", json!({})).await.unwrap().json["id"]);
    let mut socket = client.socket(&id).await.unwrap();
    socket.until(|message| message["game"]["reason"] == "expired").await.unwrap();
    let late = client.post(&format!("/api/games/{id}/join"), json!({})).await.unwrap();
    assert_eq!(late.outcome(), (409, "game_over"));
    assert_eq!(joined.get(client).await["status"], "playing");
}
