//! Starting, stopping, logging and upgrading.

use std::{fs, path::Path, process::Command};

use naname_harness::Node;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_server_that_cannot_start_says_what_to_do() {
    let server = SqliteServer::start(&[]);
    let notes = server.folder.path().join("notes.txt");
    fs::write(&notes, "not a database, and not to be touched").unwrap();
    let notes = notes.to_str().unwrap();
    let taken = server.client.address().to_string();
    // This URL points at Naname itself, so the PostgreSQL handshake fails at once.
    let url = format!("postgres://user:hunter2@{taken}/games");
    for (listen, database, advice) in [
        (taken.as_str(), server.database.as_str(), "the port is in use"),
        ("127.0.0.1:0", notes, "choose another file with --database"),
        ("127.0.0.1:0", &format!("{notes}/games.db"), "choose another file with --database"),
        ("127.0.0.1:0", "mysql://user:hunter2@127.0.0.1/games", "a postgres:// URL"),
        ("127.0.0.1:0", "sqlite:games.db", "a postgres:// URL"),
        ("127.0.0.1:0", "host=127.0.0.1 password=hunter2", "a postgres:// URL"),
        ("127.0.0.1:0", server.folder.path().to_str().unwrap(), "That is a folder"),
        ("127.0.0.1:0", &url, "Check that PostgreSQL is running"),
    ] {
        let flags = ["serve", "--listen", listen, "--database", database];
        let output = Command::new(NANAME).args(flags).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{error}");
        assert!(error.contains(advice) && !error.contains("hunter2"), "{error}");
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "not a database, and not to be touched");
}

#[tokio::test]
async fn settings_come_from_the_environment_unless_a_flag_is_given() {
    let folder = tempfile::TempDir::new().unwrap();
    let database = folder.path().join("games.db");
    let mut command = Command::new(NANAME);
    command.env("NANAME_DATABASE", &database).env("NANAME_GAMES_PER_MINUTE", "1");
    command.env("NANAME_LISTEN", "nowhere").args(["serve", "--listen", "127.0.0.1:0"]);
    let node = Node::spawn(&mut command).unwrap();
    for status in [201, 429] {
        assert_eq!(node.client().post("/api/games", json!({})).await.unwrap().status, status);
    }
    assert!(database.exists());
}

#[tokio::test]
async fn a_graceful_stop_leaves_one_file_that_can_be_copied() {
    let mut server = SqliteServer::start(&[]);
    let game = TestGame::new(&server.client, json!({})).await;
    let mut socket = game.connect_as(&server.client, WHITE).await;
    let view = game.play(&server.client, 0, "11-15").await;
    server.node.signal("TERM").unwrap();
    assert_eq!(socket.next("none").await.unwrap_err().to_string(), "closed with 1012");
    assert!(server.node.wait().unwrap().success());
    assert!(!Path::new(&format!("{}-wal", server.database)).exists());

    let copy = format!("{}.copy", server.database);
    fs::copy(&server.database, &copy).unwrap();
    let restored = serve(&copy, &[]);
    assert_eq!(game.get(&restored.client()).await, view);
    game.play(&restored.client(), 1, "22-18").await;
}

#[tokio::test]
async fn a_token_reaches_no_log_database_or_spectator() {
    let server = SqliteServer::start(&["--log", "trace", "--log-json"]);
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    let mut socket = game.connect_as(client, BLACK).await;
    socket.send(json!({"type": game.tokens[BLACK]})).await.unwrap();
    game.try_move(client, 1, "nonsense").await;
    game.play(client, 0, "11-15").await;
    let mut spectator = client.socket(&game.id).await.unwrap();
    let mut seen = spectator.next("game").await.unwrap().to_string() + &server.node.log();
    for path in [game.path(""), game.path("/pdn"), "/metrics".into()] {
        seen += &client.get(&path).await.unwrap().text;
    }
    for file in fs::read_dir(server.folder.path()).unwrap() {
        seen += &String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap());
    }
    assert!(game.tokens.iter().all(|token| token.len() == 40 && !seen.contains(token)));
    let log = server.node.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["game"] == game.id), "{log}");
}

#[tokio::test]
async fn a_forwarded_address_that_is_ignored_is_logged_once() {
    for (proxies, warnings) in [("0", 1), ("1", 0), ("2", 1)] {
        let server = SqliteServer::start(&["--trusted-proxies", proxies]);
        let count = || server.node.log().matches("X-Forwarded-For was ignored").count();
        server.client.post("/api/games", json!({})).await.unwrap();
        assert_eq!(count(), 0);
        for path in ["/missing", "/healthz", "/api/openapi.json"] {
            let proxied = server.client.with_header("x-forwarded-for", "203.0.113.7");
            proxied.request("HEAD", path, "").await.unwrap();
            assert_eq!(count(), warnings, "{proxies} proxies");
        }
        assert!(!server.node.log().contains("203.0.113.7"));
    }
}
