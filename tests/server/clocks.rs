use std::time::Instant;

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_flag_falls_with_nobody_connected_even_after_a_restart() {
    let mut server = Lone::start(&[]);
    let table = Table::new(&server.client, json!({"clock": {"base": 2}})).await;
    table.start_clock(&server.client).await;
    server.node.kill();
    server.start_again();
    // Nothing asks for the game, so only the sweep can open it.
    eventually("swept", async || metric(&server.client, "naname_games_open").await == 1.0).await;
    eventually("flag", async || table.get(&server.client).await["status"] == "white").await;
    let game = table.get(&server.client).await;
    assert_eq!(game["reason"], "time");
    assert_eq!(game["times"], json!({"white": 2000, "black": 0, "running": null}));
    assert_eq!(table.try_move(&server.client, 2, THIRD).await.outcome(), (409, "game_over"));
}

/// Stops the server for two seconds in one way or another, and checks what the mover was charged.
async fn outage_is_free(interrupt: impl AsyncFn(&mut Lone)) {
    let mut server = Lone::start(&[]);
    let table = Table::new(&server.client, json!({"clock": {"base": 600}})).await;
    let started = Instant::now();
    table.start_clock(&server.client).await;
    eventually("the clock runs", async || {
        table.get(&server.client).await["times"]["black"].as_i64().unwrap() < 598_500
    })
    .await;
    interrupt(&mut server).await;
    let game = table.play(&server.client, 2, THIRD).await;
    let charged = 600_000 - game["times"]["black"].as_i64().unwrap();
    assert!(charged > 400, "the time before the outage counts: {charged}");
    assert!(charged <= started.elapsed().as_millis() as i64 - 1900, "{charged} ms were charged");
}

#[tokio::test]
async fn time_with_no_server_is_charged_to_nobody() {
    outage_is_free(async |server| {
        server.node.kill();
        pause(2000).await;
        server.start_again();
    })
    .await;
}

#[tokio::test]
async fn time_with_a_frozen_server_is_charged_to_nobody() {
    outage_is_free(async |server| {
        server.node.signal("STOP").unwrap();
        pause(2000).await;
        server.node.signal("CONT").unwrap();
    })
    .await;
}

#[tokio::test]
async fn open_sockets_are_told_the_clocks_after_an_outage() {
    let server = Lone::start(&[]);
    let table = Table::new(&server.client, json!({"clock": {"base": 600}})).await;
    let mut black = table.sit(&server.client, BLACK).await;
    table.start_clock(&server.client).await;
    black.until(|message| message["ply"] == 1).await.unwrap();
    server.node.signal("STOP").unwrap();
    pause(1500).await;
    server.node.signal("CONT").unwrap();
    let game = &black.next("game").await.unwrap()["game"];
    assert_eq!((&game["seq"], &game["times"]["running"]), (&json!(4), &json!("black")));
}

#[tokio::test]
async fn lag_that_the_server_measured_is_forgiven() {
    let server = Lone::start(&[]);
    let table = Table::new(&server.client, json!({"clock": {"base": 600}})).await;
    // A socket answers pings only while it is read, so this one seems to be far away.
    let mut black = server.client.seated(&table.tokens[BLACK]).socket(&table.id).await.unwrap();
    pause(2500).await;
    black.send(json!({"type": "ping"})).await.unwrap();
    black.next("pong").await.unwrap();
    let started = Instant::now();
    table.start_clock(&server.client).await;
    pause(600).await;
    black.send(json!({"type": "move", "ply": 2, "move": THIRD})).await.unwrap();
    let played = black.until(|message| message["ply"] == 2).await.unwrap();
    let charged = 600_000 - played["times"]["black"].as_i64().unwrap();
    assert!(charged <= started.elapsed().as_millis() as i64 - 600, "{charged} ms were charged");
}

#[tokio::test]
async fn a_win_is_claimed_only_from_a_player_who_stays_away() {
    let server = Lone::start(&["--claim-after", "1"]);
    let client = &server.client;
    let table = Table::new(client, json!({"clock": {"base": 600}})).await;
    let (mut black, white) = (table.sit(client, BLACK).await, table.sit(client, WHITE).await);
    let claim = async || table.act(client, BLACK, json!({"type": "claim"})).await;
    table.start_clock(client).await;
    pause(1200).await;
    assert_eq!(claim().await.outcome(), (409, "not_allowed"));

    let left = Instant::now();
    drop(white);
    black.until(|message| message["white"]["forfeit"].is_i64()).await.unwrap();
    eventually("the claim", async || claim().await.status == 200).await;
    assert!(left.elapsed().as_millis() >= 990);
    let game = table.get(client).await;
    assert_eq!((&game["status"], &game["reason"]), (&json!("black"), &json!("abandonment")));
}

#[tokio::test]
async fn nobody_loses_on_time_before_both_have_moved() {
    let server = Lone::start(&[]);
    let (client, options) = (&server.client, json!({"clock": {"base": 1}}));
    let (waiting, begun) =
        (Table::new(client, options.clone()).await, Table::new(client, options).await);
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
    let server = Lone::start(&["--claim-after", "1"]);
    let client = &server.client;
    let pair = async || client.post("/api/pairings", json!({})).await.unwrap().json;
    let mut seats = [pair().await, pair().await];
    seats.sort_by_key(|seat| text(&seat["side"]));
    let table = Table { id: text(&seats[0]["id"]), tokens: seats.map(|seat| text(&seat["token"])) };
    let mut black = table.sit(client, BLACK).await;
    table.start_clock(client).await;
    black.until(|message| message["white"]["forfeit"].is_i64()).await.unwrap();
    let claim = async || table.act(client, BLACK, json!({"type": "claim"})).await;
    eventually("the claim", async || claim().await.json["reason"] == "abandonment").await;
}

#[tokio::test]
async fn a_game_that_nobody_joins_expires() {
    let server = Lone::start(&["--expire-after", "2"]);
    let client = &server.client;
    let joined = Table::new(client, json!({})).await;
    let id = text(&client.post("/api/games", json!({})).await.unwrap().json["id"]);
    let mut socket = client.socket(&id).await.unwrap();
    socket.until(|message| message["game"]["reason"] == "expired").await.unwrap();
    let late = client.post(&format!("/api/games/{id}/join"), json!({})).await.unwrap();
    assert_eq!(late.outcome(), (409, "game_over"));
    assert_eq!(joined.get(client).await["status"], "playing");
}
