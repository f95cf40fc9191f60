//! The sample database of each released schema, in `tests/server/stored`, still opens with all its
//! games, tournaments and copies.

use std::{fs, path::PathBuf};

use naname_harness::{Client, Postgres};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{support::*, tournament_support::TestTournament};

fn stored() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/server/stored"].iter().collect()
}

#[tokio::test]
async fn every_released_database_opens_whole() {
    let versions = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/server/migrations"));
    let postgres = Postgres::new().unwrap();
    for version in 1..=versions.unwrap().count() {
        let file = |name: &str| stored().join(format!("{version}.{name}"));
        let folder = TempDir::new().unwrap();
        let copy = folder.path().join("games.db");
        fs::copy(file("sqlite"), &copy).unwrap();
        postgres.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public").unwrap();
        postgres.sql(&fs::read_to_string(file("postgres.sql")).unwrap()).unwrap();
        for (database, games) in
            [(copy.to_str().unwrap(), "sqlite.json"), (&postgres.url(), "postgres.json")]
        {
            let node = serve(database, &[]);
            check(&node.client(), serde_json::from_slice(&fs::read(file(games)).unwrap()).unwrap())
                .await;
        }
    }
}

/// Each game is as it was, and the first can be played on.
async fn check(client: &Client, games: Vec<Value>) {
    let game = |saved: &Value| TestGame {
        id: text(&saved["game"]["id"]),
        tokens: serde_json::from_value(saved["tokens"].clone()).unwrap(),
    };
    for saved in &games {
        if let Some(path) = saved["path"].as_str() {
            let response = client.with_token(&text(&saved["token"])).get(path).await.unwrap();
            for (field, value) in saved["answer"].as_object().unwrap() {
                assert_eq!(&response.json[field], value, "{field} of {}", response.text);
            }
            continue;
        }
        let now = game(saved).get(client).await;
        for (field, value) in saved["game"].as_object().unwrap() {
            assert_eq!(&now[field], value, "{field} of {now}");
        }
    }
    game(&games[0]).play(client, 2, "15x22").await;
}

/// Games that hold every kind of event.
async fn create_sample_games(client: &Client) -> Vec<Value> {
    let offer_action = |verb, kind| json!({"type": verb, "kind": kind});
    let mut created = Vec::new();
    for (clock, actions) in [
        (
            Value::Null,
            vec![
                (BLACK, json!({"type": "say", "phrase": "hello"})),
                (WHITE, offer_action("offer", "draw")),
            ],
        ),
        (json!({"base": 1}), vec![]),
        (json!({"base": 600, "increment": 5}), vec![(WHITE, json!({"type": "claim"}))]),
        (
            Value::Null,
            vec![(BLACK, offer_action("offer", "draw")), (WHITE, offer_action("accept", "draw"))],
        ),
        (
            Value::Null,
            vec![
                (WHITE, offer_action("offer", "takeback")),
                (BLACK, offer_action("decline", "takeback")),
                (WHITE, offer_action("offer", "takeback")),
                (WHITE, offer_action("decline", "takeback")),
                (WHITE, offer_action("offer", "takeback")),
                (BLACK, offer_action("accept", "takeback")),
                (WHITE, json!({"type": "resign"})),
                (WHITE, offer_action("offer", "rematch")),
                (BLACK, offer_action("accept", "rematch")),
            ],
        ),
    ] {
        let game = TestGame::new(client, json!({"clock": clock, "name": "はなこ"})).await;
        game.play(client, 0, "11-15").await;
        game.play(client, 1, "22-18").await;
        for (side, action) in actions {
            assert_eq!(game.act(client, side, action).await.status, 200);
        }
        created.push(game);
    }
    let aborted =
        TestGame::new(client, json!({"variant": "russian", "fen": "W:Wc3:BKh8,a7"})).await;
    aborted.act(client, BLACK, json!({"type": "abort"})).await;
    let seek = client.post("/api/pairings", json!({"variant": "international"})).await.unwrap();
    let rematch = created[4].get(client).await["rematch"].clone();
    created.extend(
        [&seek.json["id"], &rematch]
            .map(|id| TestGame { id: text(id), tokens: Default::default() }),
    );
    let by_days = TestGame::new(client, json!({"days": 3})).await;
    by_days.play(client, 0, "11-15").await;
    by_days.act(client, WHITE, json!({"type": "resign"})).await;
    created.extend([aborted, by_days]);
    for (game, reason) in [(&created[1], "time"), (&created[5], "expired")] {
        eventually(reason, async || game.get(client).await["reason"] == reason).await;
    }
    let mut games = Vec::new();
    for game in created {
        games.push(json!({"tokens": game.tokens, "game": game.get(client).await}));
    }
    games
}

/// A tournament that holds every kind of event, and a copy, each as the answer to a request.
async fn create_other_samples(client: &Client) -> Vec<Value> {
    let settings =
        json!({"system": "swiss", "double": true, "no_show": 2, "fen": "B:W21-32:B1-11"});
    let mut tournament = TestTournament::new(client, settings, 5).await;
    for action in [
        json!({"type": "pair", "white": 1, "black": 3}),
        json!({"type": "unpair", "player": 3}),
        json!({"type": "pair", "white": 1, "black": 2}),
        json!({"type": "set_entry", "open": false}),
        json!({"type": "set_round_break", "seconds": 600}),
    ] {
        tournament.act(client, action).await;
    }
    tournament.start_round(client, 1).await;
    tournament.replace_token(client, 2).await;
    tournament.act(client, json!({"type": "rename", "player": 1, "name": "はなこ"})).await;
    tournament.act(client, json!({"type": "set_result", "board": 1, "result": "draw"})).await;
    eventually("no-shows", async || tournament.get(client).await["round_in_play"] == false).await;
    tournament.act(client, json!({"type": "remove", "player": 5})).await;
    let view = tournament.act(client, json!({"type": "end"})).await;

    let token = text(&client.post("/api/copy", json!({})).await.unwrap().json["token"]);
    let holder = client.with_token(&token);
    let copy = json!({"nickname": "はなこ"});
    let version = etag(&holder.get("/api/copy").await.unwrap());
    holder
        .with_header("if-match", version)
        .request("PUT", "/api/copy", &copy.to_string())
        .await
        .unwrap();

    let mut samples = vec![json!({"path": "/api/copy", "token": token, "answer": copy})];
    let games = view["rounds"][0].as_array().unwrap().iter().filter_map(|it| it["game"].as_str());
    let paths = games.map(|id| format!("/api/games/{id}"));
    for path in paths.chain([tournament.path(""), tournament.path("/place")]) {
        let token = &tournament.tokens[1];
        let answer = client.with_token(token).get(&path).await.unwrap().json;
        samples.push(json!({"path": path, "token": token, "answer": answer}));
    }
    samples
}

#[tokio::test]
#[ignore = "writes the databases of a new version of the schema, once, before its release"]
async fn store_this_version() {
    let postgres = Postgres::new().unwrap();
    let version = fs::read_dir("crates/server/migrations").unwrap().count();
    let file = |name: &str| stored().join(format!("{version}.{name}"));
    assert!(!file("sqlite").exists(), "version {version} is stored already");
    for (database, games) in
        [(file("sqlite").to_str().unwrap(), "sqlite.json"), (&postgres.url(), "postgres.json")]
    {
        let mut node = serve(database, &["--expire-after", "2", "--claim-after", "0"]);
        let client = node.client();
        let samples = [create_sample_games(&client).await, create_other_samples(&client).await];
        let lines: Vec<String> = samples.concat().iter().map(Value::to_string).collect();
        fs::write(file(games), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
        node.signal("TERM").unwrap();
        node.wait().unwrap();
    }
    fs::write(file("postgres.sql"), postgres.dump().unwrap()).unwrap();
}
