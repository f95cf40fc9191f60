//! Two nodes on one PostgreSQL. Most cases share them, because starting a cluster is slow.

use naname_harness::{Client, Node, Postgres};
use serde_json::json;
use tokio::task::JoinSet;

use crate::{crashes::play_over_a_bad_network, support::*};

#[tokio::test]
async fn two_nodes_serve_any_game() {
    let postgres = Postgres::new().unwrap();
    // Both find the database empty.
    let starting =
        [postgres.url(), postgres.url()].map(|url| std::thread::spawn(move || serve(&url, &[])));
    let [mut failing, survivor] = starting.map(|thread| thread.join().unwrap());
    let (one, two) = (failing.client(), survivor.client());
    each_node_sees_the_others_writes(&one, &two).await;
    one_of_two_racing_moves_wins(&one, &two).await;
    racing_visitors_are_all_paired(&one, &two).await;
    play_over_a_bad_network([&one, &two], 5).await;
    a_flag_falls_once(&one, &two).await;
    a_game_is_deleted_whole_while_a_node_holds_it(&postgres, &one, &two).await;
    players_of_a_dead_node_reconnect_to_another(&mut failing, &two).await;
}

#[tokio::test]
async fn a_node_that_loses_the_database_sends_its_players_elsewhere() {
    let postgres = Postgres::new().unwrap();
    let connected = serve(&postgres.url(), &[]);
    postgres.sql("CREATE ROLE other LOGIN IN ROLE naname").unwrap();
    let cut_off = serve(&postgres.url().replace("naname@", "other@"), &[]);
    let game = TestGame::new(&connected.client(), json!({})).await;
    let mut white = game.connect_as(&cut_off.client(), WHITE).await;
    postgres.sql("ALTER ROLE other NOLOGIN").unwrap();
    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'other'";
    postgres.sql(cut).unwrap();
    assert_eq!(white.next("none").await.unwrap_err().to_string(), "closed with 1013");
    assert_eq!(cut_off.client().get("/healthz").await.unwrap().status, 503);
    game.play(&connected.client(), 0, "11-15").await;

    postgres.sql("ALTER ROLE other LOGIN").unwrap();
    wait_until_healthy(&cut_off.client()).await;
    game.play(&cut_off.client(), 1, "22-18").await;
}

async fn each_node_sees_the_others_writes(one: &Client, two: &Client) {
    let game = TestGame::new(one, json!({})).await;
    for (ply, mv) in random_game(3).iter().take(20).enumerate() {
        let (here, there) = if ply % 3 == 0 { (one, two) } else { (two, one) };
        let view = game.play(here, ply, mv).await;
        if ply % 2 == 0 {
            assert_eq!(game.get(there).await, view);
        }
    }
}

async fn one_of_two_racing_moves_wins(one: &Client, two: &Client) {
    for _ in 0..15 {
        let game = TestGame::new(one, json!({})).await;
        game.get(two).await;
        let (a, b) = tokio::join!(game.try_move(one, 0, "11-15"), game.try_move(two, 0, "9-13"));
        let (winner, loser, mv) = if a.status == 200 { (a, b, "11-15") } else { (b, a, "9-13") };
        assert_eq!((winner.status, loser.outcome()), (200, (409, "wrong_ply")));
        let (a, b) = tokio::join!(game.try_move(one, 1, "24-20"), game.try_move(two, 1, "24-20"));
        assert_eq!([&a.json["moves"], &b.json["moves"]], [&json!([mv, "24-20"]); 2]);
    }
}

async fn racing_visitors_are_all_paired(one: &Client, two: &Client) {
    let visitors = (0..12).map(|n| {
        let client = [one, two][n % 2].clone();
        async move { text(&client.post("/api/pairings", json!({})).await.unwrap().json["id"]) }
    });
    let mut games = visitors.collect::<JoinSet<_>>().join_all().await;
    games.sort();
    assert!(games.chunk_by(String::eq).all(|players| players.len() == 2), "{games:?}");
}

async fn a_flag_falls_once(one: &Client, two: &Client) {
    let game = TestGame::new(one, json!({"clock": {"base": 1}})).await;
    let sockets = [game.connect_as(one, BLACK).await, game.connect_as(two, WHITE).await];
    game.start_clock(one).await;
    for mut socket in sockets {
        let end = socket.until(|message| message["game"]["reason"] == "time").await.unwrap();
        assert_eq!((&end["game"]["status"], &end["game"]["seq"]), (&json!("white"), &json!(5)));
    }
}

async fn a_game_is_deleted_whole_while_a_node_holds_it(
    postgres: &Postgres,
    one: &Client,
    two: &Client,
) {
    let (idle, resumed) =
        (TestGame::new(one, json!({})).await, TestGame::new(one, json!({})).await);
    let both = format!("game IN ('{}', '{}')", idle.id, resumed.id);
    let made_long_ago = format!(
        "UPDATE games SET touched = 0 WHERE {both}; UPDATE events \
         SET body = jsonb_set(body::jsonb, '{{created,created}}', '0') WHERE seq = 1 AND {both}"
    );
    postgres.sql(&made_long_ago).unwrap();
    let mut black = idle.connect_as(two, BLACK).await;
    resumed.play(two, 0, "11-15").await;

    let mut sweeper = serve(&postgres.url(), &["--keep-days", "1"]);
    let deleted = async || metric(&sweeper.client(), "naname_games_deleted_total").await == 1.0;
    eventually("deleted", deleted).await;
    assert_eq!(idle.try_move(two, 0, "11-15").await.outcome(), (404, "no_such_game"));
    assert_eq!(black.next("none").await.unwrap_err().to_string(), "closed with 1013");
    let left = postgres.sql(&format!("SELECT DISTINCT game FROM events WHERE {both}")).unwrap();
    assert_eq!(left.trim(), resumed.id);
    resumed.play(two, 1, "22-18").await;
    sweeper.signal("TERM").unwrap();
    sweeper.wait().unwrap();
}

async fn players_of_a_dead_node_reconnect_to_another(failing: &mut Node, two: &Client) {
    let game = TestGame::new(two, json!({})).await;
    let mut white = game.connect_as(two, WHITE).await;
    let mut black = game.connect_as(&failing.client(), BLACK).await;
    let black_is =
        |here: bool| move |message: &serde_json::Value| message["black"]["connected"] == here;
    white.until(black_is(true)).await.unwrap();
    black.send(json!({"type": "move", "ply": 0, "move": "11-15"})).await.unwrap();
    assert_eq!(white.next("move").await.unwrap()["move"], "11-15");

    // A node that was wrongly taken for dead records its players as present again.
    failing.signal("STOP").unwrap();
    white.until(black_is(false)).await.unwrap();
    failing.signal("CONT").unwrap();
    white.until(black_is(true)).await.unwrap();

    failing.kill();
    black.next("none").await.unwrap_err();
    let mut black = game.connect_as(two, BLACK).await;
    white.send(json!({"type": "move", "ply": 1, "move": "22-18"})).await.unwrap();
    assert_eq!(black.next("move").await.unwrap()["move"], "22-18");
}
