//! Open challenges, games of days, and the score of rematches.

use std::time::Duration;

use naname_harness::Client;
use serde_json::{Value, json};

use crate::support::*;

async fn listed(client: &Client) -> Value {
    client.get("/api/challenges").await.unwrap().json
}

/// A challenge that is made on one node is listed and accepted on the other.
pub async fn check_accepting(one: &Client, two: &Client) {
    let terms =
        json!({"variant": "russian", "clock": {"base": 420, "increment": 7}, "name": "Anna"});
    let seat = one.post("/api/pairings", terms).await.unwrap().json;
    let (id, token) = (text(&seat["id"]), text(&seat["token"]));
    let mut socket = one.with_token(&token).socket(&id).await.unwrap();
    socket.next("seat").await.unwrap();
    let challenge = json!({"id": id, "variant": "russian", "clock": {"base": 420, "increment": 7}, "days": null, "name": "Anna"});
    eventually("listed", async || {
        listed(two).await == json!({"challenges": [challenge], "online": 1})
    })
    .await;

    let path = format!("/api/challenges/{id}");
    let keyed = two.with_header("idempotency-key", "a key that nobody could guess");
    let accepted = keyed.post(&path, json!({"name": "Boris"})).await.unwrap();
    assert_eq!((accepted.status, &accepted.json["id"]), (200, &json!(id)));
    assert_eq!(keyed.post(&path, json!({"name": "Boris"})).await.unwrap().json, accepted.json);
    assert_eq!(two.post(&path, json!({})).await.unwrap().outcome(), (409, "game_full"));
    socket.until(|it| it["game"]["status"] == "playing").await.unwrap();
    eventually("unlisted", async || listed(two).await["challenges"] == json!([])).await;
}

#[tokio::test]
async fn a_challenge_is_listed_while_its_host_is_there_and_an_invitation_never() {
    let server = InProcessServer::start().await;
    let client = &server.client;
    let invitation = client.post("/api/games", json!({})).await.unwrap().json;
    check_accepting(client, client).await;
    let accept = async |seat: &Value| {
        client.post(&format!("/api/challenges/{}", text(&seat["id"])), json!({})).await.unwrap()
    };
    assert_eq!(accept(&invitation).await.outcome(), (404, "no_such_game"));

    let live = client.post("/api/pairings", json!({})).await.unwrap().json;
    let by_days = client.post("/api/pairings", json!({"days": 3})).await.unwrap().json;
    server.clock.advance(Duration::from_secs(60));
    eventually("only the game of days", async || {
        let list = listed(client).await["challenges"].take();
        list[0]["id"] == by_days["id"] && list[1].is_null()
    })
    .await;
    assert_eq!(accept(&live).await.outcome(), (409, "game_over"));
    assert_eq!(accept(&by_days).await.status, 200);
}

#[tokio::test]
async fn a_game_of_days_is_lost_by_the_wall_clock_with_nobody_there() {
    let server = InProcessServer::start().await;
    let client = &server.client;
    let [game, never_begun] = [
        TestGame::new(client, json!({"days": 2})).await,
        TestGame::new(client, json!({"days": 2})).await,
    ];
    game.start_clock(client).await;
    server.clock.advance(Duration::from_hours(47));
    game.play(client, 2, THIRD_MOVE).await;
    server.clock.advance(Duration::from_hours(47));
    eventually("expired", async || never_begun.get(client).await["reason"] == "expired").await;
    let view = game.get(client).await;
    assert!((3_000_000..=3_600_000).contains(&view["times"]["white"].as_i64().unwrap()), "{view}");
    server.clock.advance(Duration::from_hours(2));
    eventually("flagged", async || game.get(client).await["reason"] == "time").await;
    assert_eq!(game.get(client).await["status"], "black");
    assert!(
        client.get(&game.path("/pdn")).await.unwrap().text.contains("[TimeControl \"1/172800\"]")
    );
}

#[tokio::test]
async fn rematches_keep_the_score() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    let mut game = TestGame::new(client, json!({})).await;
    assert!(game.get(client).await["score"].is_null());
    // The same player has Black, then White, then Black, and the other resigns each time.
    for (loser, [white, black]) in [(WHITE, [1.0, 0.0]), (BLACK, [0.0, 2.0]), (WHITE, [3.0, 0.0])] {
        game.act(client, loser, json!({"type": "resign"})).await;
        for side in [WHITE, BLACK] {
            game.act(client, side, json!({"type": "offer", "kind": "rematch"})).await;
        }
        game.id = text(&game.get(client).await["rematch"]);
        game.tokens.reverse();
        assert_eq!(game.get(client).await["score"], json!({"white": white, "black": black}));
    }
}
