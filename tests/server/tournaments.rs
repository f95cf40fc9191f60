//! Tournaments on one node. The server's unit tests play the pairing systems at length.

use std::time::Duration;

use naname_harness::run_sqlite;
use serde_json::json;

use crate::{support::*, tournament_support::*};

#[tokio::test]
async fn a_swiss_is_played_to_its_end_through_restarts() {
    let mut server = SqliteServer::start(&[]);
    let tournament =
        TestTournament::new(&server.client, json!({"system": "swiss", "rounds": 3}), 5).await;
    assert_eq!(tournament.get(&server.client).await["status"], "open");
    for round in 1..=3 {
        let client = &server.client;
        assert_eq!(tournament.try_round(client, round + 1).await.outcome(), (409, "wrong_round"));
        let boards = tournament.start_round(client, round).await;
        assert_eq!(tournament.start_round(client, round).await, boards);
        assert_eq!(tournament.try_round(client, round + 1).await.outcome(), (409, "round_in_play"));
        let [won, drawn] = [0, 1].map(|board| tournament.game(&boards[board]).unwrap());
        assert!(boards[2]["black"].is_null() && boards[2]["game"].is_null());
        won.play(client, 0, "11-15").await;
        won.act(client, WHITE, json!({"type": "resign"})).await;
        server.node.kill();
        server.restart();
        for side in [WHITE, BLACK] {
            drawn.act(&server.client, side, json!({"type": "offer", "kind": "draw"})).await;
        }
        let status = if round < 3 { "playing" } else { "finished" };
        assert_eq!(tournament.check_standings(&server.client).await["status"], status);
    }
    let client = &server.client;
    assert_eq!(tournament.try_round(client, 4).await.outcome(), (409, "tournament_over"));
    assert_eq!(tournament.try_join(client, "Late").await.outcome(), (409, "tournament_over"));

    tournament.act(client, json!({"type": "rename", "player": 1, "name": "\"] [Result \"x"})).await;
    tournament.act(client, json!({"type": "set_result", "board": 1, "result": "white"})).await;
    let pdn = client.get(&tournament.path("/pdn")).await.unwrap().text;
    assert_eq!(pdn.matches("[Event \"Club night\"]").count(), 6, "{pdn}");
    assert_eq!(pdn.matches("[Round \"3\"]").count(), 2);
    assert_eq!(pdn.matches("[Termination \"adjudication\"]").count(), 1);
    assert!(pdn.contains(r#" "\"] [Result \"x"]"#) && !pdn.contains("Player 1"), "{pdn}");
}

#[tokio::test]
async fn only_the_organiser_runs_it_and_no_token_is_shown() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    let tournament = TestTournament::new(client, json!({"system": "round-robin"}), 2).await;
    let other = TestTournament::new(client, json!({"system": "swiss"}), 0).await;
    for (route, body) in [
        ("/rounds", json!({"round": 1})),
        ("/players/2/token", json!({})),
        ("/actions", json!({"type": "end"})),
        ("/actions", json!({"type": "pause", "player": 2})),
        ("/actions", json!({"type": "remove", "player": 1})),
        ("/actions", json!({"type": "set_result", "board": 1, "result": "white"})),
    ] {
        let path = tournament.path(route);
        assert_eq!(client.post(&path, body.clone()).await.unwrap().outcome(), (401, "no_token"));
        for token in [&tournament.tokens[0], &other.organiser] {
            let response = client.with_token(token).post(&path, body.clone()).await.unwrap();
            assert_eq!(response.outcome(), (403, "wrong_token"), "{body}");
        }
    }
    let game = tournament.game(&tournament.start_round(client, 1).await[0]).unwrap();
    let resign = json!({"type": "resign"});
    let as_organiser = client.with_token(&tournament.organiser);
    assert_eq!(as_organiser.post(&game.path("/actions"), resign).await.unwrap().status, 403);

    let mut socket = client.socket_at(&tournament.path("/socket")).await.unwrap();
    let mut shown = socket.text().await.unwrap().to_string();
    for path in
        [tournament.path(""), tournament.path("/pdn"), tournament.path("/place"), game.path("")]
    {
        shown += &as_organiser.get(&path).await.unwrap().text;
    }
    let mut hex_runs = shown.split(|c: char| !c.is_ascii_hexdigit());
    assert!(hex_runs.all(|run| run.len() < 20), "{shown}");
}

#[tokio::test]
async fn repeats_are_harmless_and_what_is_past_a_limit_is_refused() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    for (change, code) in [
        (json!({"name": " "}), "bad_name"),
        (json!({"name": "x".repeat(81)}), "bad_name"),
        (json!({"rounds": 0}), "bad_setting"),
        (json!({"rounds": 51}), "bad_setting"),
        (json!({"no_show": 0}), "bad_setting"),
        (json!({"variant": "chess"}), "unknown_variant"),
        (json!({"fens": ["B:W21:B"]}), "bad_fen"),
        (json!({"days": 15}), "bad_clock"),
        (json!({"days": 1, "clock": {"base": 60}}), "bad_clock"),
        (json!({"days": 1, "system": "arena"}), "bad_clock"),
        (json!({"system": "knockout"}), "bad_request"),
    ] {
        let mut body = json!({"name": "Cup", "system": "swiss"});
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        assert_eq!(
            client.post("/api/tournaments", body).await.unwrap().outcome().1,
            code,
            "{change}"
        );
    }
    for id in ["x", "AAAAAAAAAAAA"] {
        let response = client.get(&format!("/api/tournaments/{id}")).await.unwrap();
        assert_eq!(response.outcome(), (404, "no_such_tournament"));
    }

    let keyed = client.with_header("idempotency-key", "a key that nobody could guess");
    let settings = json!({"system": "round-robin"});
    let tournament = TestTournament::new(&keyed, settings.clone(), 1).await;
    let again = TestTournament::new(&keyed, settings, 1).await;
    assert_eq!((&again.id, &again.tokens), (&tournament.id, &tournament.tokens));
    assert_eq!(tournament.try_round(client, 1).await.outcome(), (409, "too_few_players"));
    assert_eq!(tournament.try_join(client, &"x".repeat(41)).await.outcome(), (422, "bad_name"));
    for _ in 1..40 {
        assert_eq!(tournament.try_join(client, "Yuki").await.status, 201);
    }
    assert_eq!(tournament.try_join(client, "Yuki").await.outcome(), (409, "tournament_full"));
    tournament.act(client, json!({"type": "set_entry", "open": false})).await;
    assert_eq!(tournament.try_join(client, "Yuki").await.outcome(), (409, "entry_closed"));
}

#[tokio::test]
async fn the_organisers_decisions_reach_the_games_in_progress() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    let mut tournament = TestTournament::new(client, json!({"system": "swiss"}), 8).await;
    let boards = tournament.start_round(client, 1).await;
    let games: Vec<_> = boards.iter().map(|it| tournament.game(it).unwrap()).collect();

    let mut lost_phone = games[0].connect_as(client, BLACK).await;
    tournament.replace_token(client, boards[0]["black"].as_u64().unwrap() as usize).await;
    assert_eq!(lost_phone.next("none").await.unwrap_err().to_string(), "closed with 1013");
    assert_eq!(games[0].try_move(client, 0, "11-15").await.outcome(), (403, "wrong_token"));
    let reseated = tournament.game(&boards[0]).unwrap();
    reseated.play(client, 0, "11-15").await;
    let place = client.with_token(&reseated.tokens[BLACK]).get(&tournament.path("/place")).await;
    assert_eq!(place.unwrap().json["game"], json!({"id": reseated.id, "side": "black"}));

    tournament.act(client, json!({"type": "set_result", "board": 2, "result": "draw"})).await;
    tournament.act(client, json!({"type": "remove", "player": boards[2]["white"]})).await;
    reseated.act(client, WHITE, json!({"type": "resign"})).await;
    let view = tournament.act(client, json!({"type": "end"})).await;
    let expected = [("black", "black"), ("draw", "draw"), ("black", "black"), ("aborted", "none")];
    for ((game, pairing), (status, result)) in games.iter().zip(pairings(&view, 1)).zip(expected) {
        assert_eq!(
            (&game.get(client).await["status"], &pairing["result"]),
            (&json!(status), &json!(result))
        );
    }
}

#[tokio::test]
async fn a_no_show_loses_and_the_next_round_starts_with_nobody_asking() {
    let server = InProcessServer::start().await;
    let client = &server.client;
    let tournament =
        TestTournament::new(client, json!({"system": "swiss", "round_break": 60}), 6).await;
    tournament.start_round(client, 1).await;
    run_sqlite(&server.database, "UPDATE pulse SET played = played + 180000").await.unwrap();
    eventually("forfeits", async || tournament.get(client).await["round_in_play"] == false).await;
    let view = tournament.check_standings(client).await;
    assert!(pairings(&view, 1).iter().all(|it| it["result"] == "white" && it["forfeit"] == true));

    server.clock.advance(Duration::from_secs(60));
    eventually("round 2", async || metric(client, "naname_games_created_total").await == 4.0).await;
    assert_eq!(pairings(&tournament.get(client).await, 2).len(), 2, "one game and a bye");
}

#[tokio::test]
async fn one_socket_follows_the_standings_and_the_boards() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    let tournament =
        TestTournament::new(client, json!({"system": "swiss", "double": true}), 4).await;
    let mut socket = client.socket_at(&tournament.path("/socket")).await.unwrap();
    assert_eq!(
        socket.next("tournament").await.unwrap()["tournament"],
        tournament.get(client).await
    );
    let boards = tournament.start_round(client, 1).await;
    assert_eq!(socket.next("changes").await.unwrap()["pairings"], json!(boards));

    let stranger = TestGame::new(client, json!({})).await;
    socket.send(json!({"type": "watch", "games": [stranger.id]})).await.unwrap();
    assert_eq!(socket.next("error").await.unwrap()["error"]["code"], "no_such_game");
    let game = tournament.game(&boards[1]).unwrap();
    socket.send(json!({"type": "watch", "games": [game.id]})).await.unwrap();
    assert_eq!(socket.next("board").await.unwrap()["board"]["ply"], 0);
    let after = game.play(client, 0, "11-15").await;
    let board = socket.next("board").await.unwrap()["board"].take();
    assert_eq!((&board["fen"], &board["last_move"]), (&after["fen"], &json!("11-15")));

    game.act(client, WHITE, json!({"type": "resign"})).await;
    let changes = socket.until(|it| it["pairings"][1]["board"] == 3).await.unwrap();
    assert_eq!(changes["pairings"][1]["white"], boards[1]["black"], "the return game");
    assert_eq!(changes["standings"][0]["points"], 1.0);
}

#[tokio::test]
async fn a_tournament_keeps_its_games_until_it_is_deleted_with_them() {
    let mut server = SqliteServer::start(&[]);
    let mut events = Vec::new();
    for _ in 0..2 {
        let tournament = TestTournament::new(&server.client, json!({"system": "swiss"}), 2).await;
        let game = tournament.game(&tournament.start_round(&server.client, 1).await[0]).unwrap();
        tournament.act(&server.client, json!({"type": "end"})).await;
        events.push((tournament, game));
    }
    server.node.kill();
    let old = &events[0].0.id;
    let age = format!(
        "UPDATE games SET touched = 0; UPDATE tournaments SET touched = 0 WHERE tournament = '{old}'"
    );
    run_sqlite(&server.database, &(age + "; UPDATE tournaments SET due = NULL")).await.unwrap();
    let node = serve(&server.database, &["--keep-days", "1"]);
    let client = node.client();
    eventually("deleted", async || metric(&client, "naname_games_deleted_total").await == 1.0)
        .await;
    for ((tournament, game), status) in events.iter().zip([404, 200]) {
        for path in [tournament.path("/pdn"), game.path("")] {
            assert_eq!(client.get(&path).await.unwrap().status, status, "{path}");
        }
    }
}
