//! Tournaments on two nodes of one PostgreSQL, which race and die.

use std::time::Duration;

use naname_harness::{Client, Postgres};
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::sleep};

use crate::{support::*, tournament_support::*};

#[tokio::test]
async fn no_game_is_made_twice_or_lost() {
    let postgres = Postgres::new().unwrap();
    let survivor = serve(&postgres.url(), &[]);
    let other = serve(&postgres.url(), &[]);
    racing_nodes_agree(&postgres, [&other.client(), &survivor.client()]).await;
    drop(other);
    a_killed_nodes_work_is_finished(&postgres, &survivor.client()).await;
}

async fn racing_nodes_agree(postgres: &Postgres, nodes: [&Client; 2]) {
    let mut tournament =
        TestTournament::new(nodes[0], json!({"system": "swiss", "rounds": 4}), 0).await;
    let mut socket = nodes[1].socket_at(&tournament.path("/socket")).await.unwrap();
    let joins = (0..13).map(|number| {
        let (tournament, client) = (tournament.clone(), nodes[number % 2].clone());
        async move { tournament.try_join(&client, "Yuki").await.json }
    });
    let mut entered = joins.collect::<JoinSet<_>>().join_all().await;
    entered.sort_by_key(|it| it["player"].as_u64());
    assert_eq!((&entered[12]["player"], &entered[12]["name"]), (&json!(13), &json!("Yuki (13)")));
    tournament.tokens = entered.iter().map(|it| text(&it["token"])).collect();

    for round in 1..=4 {
        let (boards, same) = tokio::join!(
            tournament.start_round(nodes[0], round),
            tournament.start_round(nodes[1], round)
        );
        assert_eq!(boards, same);
        // Both players resign at once, each on their own node.
        let mut resignations = JoinSet::new();
        for game in boards.iter().filter_map(|it| tournament.game(it)) {
            for side in [BLACK, WHITE] {
                let (game, client) = (game.clone(), nodes[side].clone());
                resignations
                    .spawn(async move { game.act(&client, side, json!({"type": "resign"})).await });
            }
        }
        assert_eq!(resignations.join_all().await.iter().filter(|it| it.status == 200).count(), 6);
        assert_eq!(tournament.check_standings(nodes[0]).await, tournament.get(nodes[1]).await);
    }
    socket.until(|it| it["summary"]["status"] == "finished").await.unwrap();
    assert_games_are_those_of(postgres, &tournament.get(nodes[0]).await);
}

/// In each round a node is killed a little later, while it pairs and while results arrive.
async fn a_killed_nodes_work_is_finished(postgres: &Postgres, survivor: &Client) {
    let settings = json!({"system": "swiss", "rounds": 4, "double": true});
    let tournament = TestTournament::new(survivor, settings, 12).await;
    let kill_during = async |requests: Vec<(String, String, Value)>, delay| {
        let mut node = serve(&postgres.url(), &[]);
        let client = node.client();
        tournament.get(&client).await;
        let sending = requests.into_iter().map(|(token, path, body)| {
            let client = client.with_token(&token);
            async move { client.post(&path, body).await.is_ok() }
        });
        let sending = sending.collect::<JoinSet<_>>();
        sleep(Duration::from_millis(delay)).await;
        node.kill();
        sending.join_all().await;
    };
    let resign = json!({"type": "resign"});
    for (round, delay) in (1..=4).zip([2, 6, 15, 40]) {
        let start =
            (tournament.organiser.clone(), tournament.path("/rounds"), json!({"round": round}));
        kill_during(vec![start], delay).await;
        let boards = tournament.start_round(survivor, round).await;
        let games: Vec<_> = boards.iter().filter_map(|it| tournament.game(it)).collect();
        let resignation =
            |game: &TestGame| (game.tokens[WHITE].clone(), game.path("/actions"), resign.clone());
        kill_during(games.iter().map(resignation).collect(), delay).await;
        for game in &games {
            game.act(survivor, WHITE, resign.clone()).await;
        }
        // Nobody asks for the tournament, and yet the return games are made.
        let count = format!("SELECT count(*) FROM games WHERE tournament = '{}'", tournament.id);
        eventually("return games", async || {
            postgres.sql(&count).unwrap().trim() == (12 * round).to_string()
        })
        .await;
        for pairing in &pairings(&tournament.get(survivor).await, round)[6..] {
            tournament.game(pairing).unwrap().act(survivor, BLACK, resign.clone()).await;
        }
    }
    let view = tournament.check_standings(survivor).await;
    assert_eq!(view["status"], "finished");
    assert_games_are_those_of(postgres, &view);
}

fn assert_games_are_those_of(postgres: &Postgres, view: &Value) {
    let rounds = view["rounds"].as_array().unwrap().iter();
    let mut listed: Vec<_> =
        rounds.flat_map(|it| it.as_array().unwrap()).filter_map(|it| it["game"].as_str()).collect();
    let stored = postgres
        .sql(&format!("SELECT game FROM games WHERE tournament = '{}'", text(&view["id"])))
        .unwrap();
    let mut stored: Vec<_> = stored.split_whitespace().collect();
    listed.sort_unstable();
    stored.sort_unstable();
    assert_eq!(listed, stored);
}

#[tokio::test]
async fn copies_days_and_challenges_work_across_nodes() {
    let postgres = Postgres::new().unwrap();
    let nodes = [(); 2].map(|()| serve(&postgres.url(), &[]));
    let [one, two] = [0, 1].map(|node| nodes[node].client());
    crate::copies::check_round_trip(&one, &two).await;
    crate::challenges::check_accepting(&one, &two).await;
    let game = TestGame::new(&one, json!({"days": 1})).await;
    let expiry = format!(
        "SELECT expiry > 1 FROM games WHERE game = '{}' AND expiry > (SELECT wall + 60000 FROM pulse)",
        game.id
    );
    postgres.sql(&format!("UPDATE games SET expiry = 1 WHERE game = '{}'", game.id)).unwrap();
    eventually("a new expiry", async || postgres.sql(&expiry).unwrap().trim() == "t").await;
    assert_eq!(game.get(&two).await["status"], "playing");
}
