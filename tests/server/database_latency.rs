//! PostgreSQL at the far end of a slow network.
//!
//! These tests measure real time, so they are long. Tests start in alphabetical order, and this
//! module's name lets the shorter ones run alongside.

use std::time::Instant;

use naname_harness::{Client, DelayRelay, Node, Postgres};
use serde_json::json;

use crate::{commands::assert_says, support::*};

fn distant_node(postgres: &Postgres, relay: &DelayRelay) -> Node {
    let url = postgres.url().replace(&postgres.port().to_string(), &relay.port().to_string());
    serve(&url, &["--keep-days", "1"])
}

/// A game whose clock runs.
async fn timed_game(client: &Client, seconds: u32) -> TestGame {
    let game = TestGame::new(client, json!({"clock": {"base": seconds}})).await;
    game.play(client, 0, "11-15").await;
    game.play(client, 1, "22-18").await;
    game
}

/// Checks that a clock keeps up with real time through five seconds of steady writing. A pause of
/// the whole machine is a real outage, so a failed attempt is repeated.
async fn assert_keeps_time(game: &TestGame, client: &Client) {
    eventually("the clock keeps time", async || {
        let (before, started) = (game.time_left(client).await, Instant::now());
        while started.elapsed().as_secs() < 5 {
            client.post("/api/games", json!({})).await.unwrap();
        }
        let passed = started.elapsed().as_millis() as i64;
        before - game.time_left(client).await >= passed - 200
    })
    .await;
}

#[tokio::test]
async fn clocks_keep_time_and_flags_fall_with_the_database_250_ms_away() {
    let postgres = Postgres::new().unwrap();
    let relay = DelayRelay::to(postgres.port(), 250).unwrap();
    let one = distant_node(&postgres, &relay);
    let (long, short) = (timed_game(&one.client(), 600).await, timed_game(&one.client(), 5).await);
    assert_keeps_time(&long, &one.client()).await;
    assert!(metric(&one.client(), "naname_database_round_trip_seconds").await >= 0.25);

    let two = distant_node(&postgres, &relay);
    assert_keeps_time(&long, &two.client()).await;
    eventually("the flag", async || short.get(&two.client()).await["reason"] == "time").await;
    wait_until_healthy(&one.client()).await;
}

#[tokio::test]
async fn a_node_whose_database_is_too_slow_says_so_and_charges_nobody() {
    let postgres = Postgres::new().unwrap();
    let relay = DelayRelay::to(postgres.port(), 0).unwrap();
    let node = distant_node(&postgres, &relay);
    let client = node.client();
    let game = timed_game(&client, 600).await;
    let mut socket = game.connect_as(&client, BLACK).await;

    relay.set_round_trip(900);
    assert_eq!(socket.next("none").await.unwrap_err().to_string(), "closed with 1013");
    assert_says(&node.log(), "too slow to keep the clocks");
    let before = game.time_left(&client).await;
    assert_eq!(client.get("/healthz").await.unwrap().status, 503);
    assert_eq!(metric(&client, "naname_database_up").await, 0.0);
    assert_eq!(game.try_move(&client, 2, "15x22").await.outcome(), (503, "unavailable"));
    assert_eq!(game.time_left(&client).await, before);

    // It does not hold back the clocks of a node that is near.
    let near = serve(&postgres.url(), &[]);
    assert_keeps_time(&game, &near.client()).await;
    relay.set_round_trip(0);
    wait_until_healthy(&client).await;
    game.play(&client, 2, "15x22").await;
}

#[tokio::test]
async fn a_games_page_does_not_wait_for_a_slow_database() {
    let postgres = Postgres::new().unwrap();
    let relay = DelayRelay::to(postgres.port(), 0).unwrap();
    let node = distant_node(&postgres, &relay);
    let link = format!("/g/{}", TestGame::new(&node.client(), json!({})).await.id);
    let title = async || {
        let page = node.client().get(&link).await.unwrap();
        assert_eq!(page.status, 200);
        property(&page.text, "og:title").unwrap().to_owned()
    };
    eventually("the game's preview", async || title().await.contains(" vs ")).await;
    relay.set_round_trip(1500);
    assert!(!title().await.contains(" vs "));
}
