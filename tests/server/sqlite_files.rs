//! A SQLite database's files are deleted, replaced or shared while a server uses them.

use std::{fs, os::unix::fs::symlink, path::Path};

use serde_json::json;

use crate::{commands::*, support::*};

const RESCUED: &str = "games.db.rescued-1";

/// A game of two moves, and a backup that has only the first.
async fn game_in_play() -> (SqliteServer, TestGame) {
    let server = SqliteServer::start(&[]);
    let game = TestGame::new(&server.client, json!({})).await;
    game.play(&server.client, 0, "11-15").await;
    succeeds(&mut naname(server.folder.path(), &["backup", "old.db", "--database", "games.db"]));
    game.play(&server.client, 1, "22-18").await;
    (server, game)
}

async fn assert_refuses_moves(server: &SqliteServer, game: &TestGame, cause: &str) {
    assert_eq!(game.try_move(&server.client, 2, "15x22").await.outcome(), (503, "unavailable"));
    assert_eq!(server.client.get("/healthz").await.unwrap().status, 503);
    assert_eq!(metric(&server.client, "naname_database_up").await, 0.0);
    assert_says(&server.node.log(), cause);
}

async fn restore_and_restart(server: &mut SqliteServer, file: &str) {
    succeeds(&mut naname(server.folder.path(), &["restore", file, "--database", "games.db"]));
    server.restart();
}

#[tokio::test]
async fn when_a_file_is_lost_moves_are_refused_and_the_games_are_rescued() {
    let accidents: [fn(&Path) -> std::io::Result<()>; 5] = [
        |folder| fs::remove_file(folder.join("games.db")),
        |folder| fs::remove_file(folder.join("games.db-wal")),
        |folder| fs::remove_file(folder.join("games.db-shm")),
        |folder| fs::rename(folder.join("old.db"), folder.join("games.db")),
        |folder| {
            // The whole folder is deleted. The host creates it again when the log says to.
            let moved = folder.with_extension("moved");
            fs::rename(folder, &moved).and_then(|()| fs::remove_dir_all(moved))
        },
    ];
    for accident in accidents {
        let (mut server, game) = game_in_play().await;
        accident(server.folder.path()).unwrap();
        assert_refuses_moves(&server, &game, "was deleted, moved or replaced").await;
        fs::create_dir_all(server.folder.path()).unwrap();
        eventually("rescued", async || server.node.log().contains("the games are saved in")).await;
        server.node.kill();
        restore_and_restart(&mut server, RESCUED).await;
        assert_eq!(game.get(&server.client).await["moves"], json!(["11-15", "22-18"]));
        game.play(&server.client, 2, "15x22").await;
    }
}

#[tokio::test]
async fn play_resumes_when_the_file_is_put_back() {
    let (mut server, game) = game_in_play().await;
    let aside = server.folder.path().join("aside.db");
    fs::rename(&server.database, &aside).unwrap();
    assert_refuses_moves(&server, &game, "games.db was deleted, moved or replaced").await;
    fs::rename(&aside, &server.database).unwrap();
    wait_until_healthy(&server.client).await;
    let view = game.play(&server.client, 2, "15x22").await;
    server.node.kill();
    server.restart();
    assert_eq!(game.get(&server.client).await["moves"], view["moves"]);
}

#[tokio::test]
async fn a_stop_straight_after_a_deletion_rescues_the_games_too() {
    let (mut server, game) = game_in_play().await;
    fs::remove_file(&server.database).unwrap();
    stop(&mut server.node);
    restore_and_restart(&mut server, RESCUED).await;
    game.play(&server.client, 2, "15x22").await;
}

#[tokio::test]
async fn a_backup_copied_over_the_file_in_use_is_not_corrupted() {
    let (mut server, game) = game_in_play().await;
    let old = fs::read(server.folder.path().join("old.db")).unwrap();
    fs::write(&server.database, &old).unwrap();
    assert_refuses_moves(&server, &game, "its file was overwritten").await;
    stop(&mut server.node);
    let error = start_error(&mut crate::commands::server(server.folder.path(), "games.db"));
    assert_says(&error, "games.db-wal is the log of a database that was deleted");
    assert!(fs::read(&server.database).unwrap() == old);
    restore_and_restart(&mut server, "old.db").await;
    assert_eq!(game.get(&server.client).await["moves"], json!(["11-15"]));
}

#[tokio::test]
async fn a_log_without_its_database_is_not_discarded() {
    let (mut sqlite, game) = game_in_play().await;
    sqlite.node.kill();
    let aside = sqlite.folder.path().join("aside.db");
    fs::rename(&sqlite.database, &aside).unwrap();
    assert_says(
        &start_error(&mut server(sqlite.folder.path(), "games.db")),
        "Put that database back",
    );
    fs::rename(&aside, &sqlite.database).unwrap();
    sqlite.restart();
    game.play(&sqlite.client, 2, "15x22").await;
}

#[tokio::test]
async fn a_second_server_is_refused_by_any_name_of_the_file() {
    let (mut first, game) = game_in_play().await;
    let folder = first.folder.path().to_owned();
    let assert_refused = |name: &str| {
        assert_says(&start_error(&mut server(&folder, name)), "A SQLite file is for one server");
    };
    symlink("games.db", folder.join("link.db")).unwrap();
    symlink(".", folder.join("here")).unwrap();
    for name in [&first.database, "games.db", "link.db", "here/games.db"] {
        assert_refused(name);
    }
    fs::hard_link(&first.database, folder.join("hard.db")).unwrap();
    assert_refused("hard.db");
    fs::remove_file(folder.join("hard.db")).unwrap();

    // A host may delete the lock file, thinking that it is left over.
    fs::remove_file(folder.join("games.db.lock")).unwrap();
    game.play(&first.client, 2, "15x22").await;
    assert_refused("games.db");

    first.node.kill();
    first.restart();
    game.play(&first.client, 3, "25x18").await;
    stop(&mut first.node);
    assert_eq!(file_names(&folder), ["games.db", "here", "link.db", "old.db"]);
}
