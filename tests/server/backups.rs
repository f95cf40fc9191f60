//! `naname backup` and `naname restore`.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    process::Command,
};

use serde_json::json;
use tempfile::TempDir;

use crate::{commands::*, support::*};

const BACKUP: [&str; 4] = ["backup", "backup.db", "--database", "games.db"];
const RESTORE: [&str; 4] = ["restore", "backup.db", "--database", "games.db"];

#[tokio::test]
async fn a_backup_made_during_play_is_restored_and_the_replaced_games_are_kept() {
    for command in [BACKUP, RESTORE] {
        assert_says(MANUAL, &format!("naname {}", command.join(" ")));
    }
    let mut server = SqliteServer::start(&[]);
    let folder = server.folder.path().to_owned();
    let (game, moves) = (TestGame::new(&server.client, json!({})).await, random_game(3));
    game.play(&server.client, 0, &moves[0]).await;
    let mut backup = naname(&folder, &BACKUP);
    let backup = std::thread::spawn(move || succeeds(&mut backup));
    for (ply, mv) in moves.iter().enumerate().take(15).skip(1) {
        game.play(&server.client, ply, mv).await;
    }
    assert_says(&backup.join().unwrap(), "Copied 1 game from /");
    assert_eq!(fs::metadata(folder.join("backup.db")).unwrap().permissions().mode() & 0o77, 0);
    let latest = game.play(&server.client, 15, &moves[15]).await;

    assert_says(&fails(&mut naname(&folder, &RESTORE)), "a server or another program is using it");
    // This leaves a log, which must not be applied to the restored file.
    server.node.kill();
    assert_says(&succeeds(&mut naname(&folder, &RESTORE)), "games.db.replaced-1");
    assert_eq!(file_names(&folder), ["backup.db", "games.db", "games.db.replaced-1"]);
    server.restart();
    let saved = game.get(&server.client).await["moves"].clone();
    let plies = saved.as_array().unwrap().len();
    assert!((1..16).contains(&plies) && saved == json!(moves[..plies]), "{saved}");
    game.play(&server.client, plies, &moves[plies]).await;

    stop(&mut server.node);
    let undo = ["restore", "games.db.replaced-1", "--database", "games.db"];
    assert_says(&succeeds(&mut naname(&folder, &undo)), "games.db.replaced-2");
    server.restart();
    assert_eq!(game.get(&server.client).await["moves"], latest["moves"]);
}

#[test]
fn without_a_naname_database_no_file_is_made() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("empty.db"), "").unwrap();
    fs::write(folder.join("notes.txt"), "not a database, and not to be touched").unwrap();
    fs::write(folder.join("other.db"), another_programs_database()).unwrap();
    let before = file_names(folder);
    for (database, cause) in [
        ("games.db", "there is no such file"),
        ("no/such/games.db", "there is no such file"),
        ("empty.db", "it is not a Naname database"),
        ("other.db", "it is not a Naname database"),
        (".", "it is not a Naname database"),
        ("notes.txt", "not a database"),
        ("postgres://user:hunter2@127.0.0.1/games", "use pg_dump"),
    ] {
        let error = fails(&mut naname(folder, &["backup", "backup.db", "--database", database]));
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
    assert_says(&fails(&mut naname(folder, &["backup", "backup.db"])), "naname.db: there is no");
    assert_eq!(file_names(folder), before);
}

#[test]
fn a_backup_replaces_no_file_and_leaves_no_part_of_itself() {
    let mut server = SqliteServer::start(&[]);
    stop(&mut server.node);
    let folder = server.folder.path();
    fs::write(folder.join("old.db"), "yesterday's").unwrap();
    symlink("games.db", folder.join("link.db")).unwrap();
    let (names, games) = (file_names(folder), fs::read(&server.database).unwrap());
    for (file, cause) in [
        ("old.db", "the file exists"),
        ("games.db", "own files"),
        ("link.db", "own files"),
        ("./games.db-wal", "own files"),
        ("games.db-journal", "own files"),
        ("no/such/backup.db", "No backup was made"),
    ] {
        let mut backup = naname(folder, &["backup", file]);
        assert_says(&fails(backup.env("NANAME_DATABASE", "games.db")), cause);
    }
    assert_eq!(file_names(folder), names);
    assert_eq!(fs::read_to_string(folder.join("old.db")).unwrap(), "yesterday's");
    assert!(fs::read(&server.database).unwrap() == games);
}

#[test]
fn a_backup_to_a_full_disk_fails_and_leaves_nothing() {
    let server = SqliteServer::start(&[]);
    let elsewhere = TempDir::new().unwrap();
    // A limit on the size of files fails writes as a full disk does, and needs no privileges.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" backup backup.db --database \"$1\"";
    let mut backup = Command::new("sh");
    backup.args(["-c", script, NANAME, &server.database]).current_dir(&elsewhere);
    assert_says(&fails(&mut backup), "No backup was made");
    assert_eq!(file_names(elsewhere.path()), [""; 0]);
}

#[tokio::test]
async fn a_bad_backup_is_not_restored() {
    let mut server = SqliteServer::start(&[]);
    TestGame::new(&server.client, json!({})).await;
    stop(&mut server.node);
    let folder = server.folder.path();
    succeeds(&mut naname(folder, &BACKUP));
    let good = fs::read(folder.join("backup.db")).unwrap();
    let mut wiped = good.clone();
    wiped[good.len() / 3..good.len() * 2 / 3].fill(0);
    let games = fs::read(&server.database).unwrap();
    for bad in [vec![], another_programs_database(), good[..good.len() / 2].to_vec(), wiped] {
        fs::write(folder.join("backup.db"), bad).unwrap();
        assert_says(&fails(&mut naname(folder, &RESTORE)), "The database is as it was");
        assert_eq!(file_names(folder), ["backup.db", "games.db"]);
    }
    for (file, cause) in [("missing.db", "no such file"), ("games.db", "own files")] {
        let restore = ["restore", file, "--database", "games.db"];
        assert_says(&fails(&mut naname(folder, &restore)), cause);
    }
    assert!(fs::read(&server.database).unwrap() == games);
}

#[test]
fn the_first_releases_database_is_restored_over_a_damaged_one_and_to_a_new_folder() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("backup.db"), include_bytes!("stored/1.sqlite")).unwrap();
    fs::write(folder.join("games.db"), "what a failing disk left").unwrap();
    assert_says(&succeeds(&mut naname(folder, &RESTORE)), "Restored 8 games");
    let to_default = succeeds(&mut naname(folder, &["restore", "backup.db"]));
    assert_says(&to_default, "There was no database there before");
    assert_says(&succeeds(&mut naname(folder, &["backup", "again.db"])), "Copied 8 games");
}

/// A sound SQLite file whose table of events has another name.
fn another_programs_database() -> Vec<u8> {
    let mut bytes = include_bytes!("stored/1.sqlite").to_vec();
    for start in 0..bytes.len() {
        if bytes[start..].starts_with(b"events") {
            bytes[start..start + 6].copy_from_slice(b"orders");
        }
    }
    bytes
}
