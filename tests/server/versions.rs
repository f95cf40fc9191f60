//! A database of each released version still opens whole, in `tests/server/stored`.

use std::{fs, path::PathBuf};

use naname_harness::{Client, Postgres};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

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
    let table = |saved: &Value| Table {
        id: text(&saved["game"]["id"]),
        tokens: serde_json::from_value(saved["tokens"].clone()).unwrap(),
    };
    for saved in &games {
        let now = table(saved).get(client).await;
        for (field, value) in saved["game"].as_object().unwrap() {
            assert_eq!(&now[field], value, "{field} of {now}");
        }
    }
    table(&games[0]).play(client, 2, "15x22").await;
}

/// Games that hold every kind of event.
async fn fill(client: &Client) -> Vec<Value> {
    let about = |verb, kind| json!({"type": verb, "kind": kind});
    let mut tables = Vec::new();
    for (clock, actions) in [
        (
            Value::Null,
            vec![
                (BLACK, json!({"type": "say", "phrase": "hello"})),
                (WHITE, about("offer", "draw")),
            ],
        ),
        (json!({"base": 1}), vec![]),
        (json!({"base": 600, "increment": 5}), vec![(WHITE, json!({"type": "claim"}))]),
        (Value::Null, vec![(BLACK, about("offer", "draw")), (WHITE, about("accept", "draw"))]),
        (
            Value::Null,
            vec![
                (WHITE, about("offer", "takeback")),
                (BLACK, about("decline", "takeback")),
                (WHITE, about("offer", "takeback")),
                (WHITE, about("decline", "takeback")),
                (WHITE, about("offer", "takeback")),
                (BLACK, about("accept", "takeback")),
                (WHITE, json!({"type": "resign"})),
                (WHITE, about("offer", "rematch")),
                (BLACK, about("accept", "rematch")),
            ],
        ),
    ] {
        let table = Table::new(client, json!({"clock": clock, "name": "はなこ"})).await;
        table.play(client, 0, "11-15").await;
        table.play(client, 1, "22-18").await;
        for (side, action) in actions {
            assert_eq!(table.act(client, side, action).await.status, 200);
        }
        tables.push(table);
    }
    let aborted = Table::new(client, json!({"variant": "russian", "fen": "W:Wc3:BKh8,a7"})).await;
    aborted.act(client, BLACK, json!({"type": "abort"})).await;
    let seek = client.post("/api/pairings", json!({"variant": "international"})).await.unwrap();
    let rematch = tables[4].get(client).await["rematch"].clone();
    tables.extend(
        [&seek.json["id"], &rematch].map(|id| Table { id: text(id), tokens: Default::default() }),
    );
    tables.push(aborted);
    pause(3000).await;
    let mut games = Vec::new();
    for table in tables {
        games.push(json!({"tokens": table.tokens, "game": table.get(client).await}));
    }
    games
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
        let lines: Vec<String> = fill(&node.client()).await.iter().map(Value::to_string).collect();
        fs::write(file(games), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
        node.signal("TERM").unwrap();
        node.wait().unwrap();
    }
    fs::write(file("postgres.sql"), postgres.dump().unwrap()).unwrap();
}
