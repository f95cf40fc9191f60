use serde_json::{Value, json};

use crate::support::*;

fn mv(ply: usize, text: &str) -> Value {
    json!({"type": "move", "ply": ply, "move": text})
}

#[tokio::test]
async fn a_move_reaches_both_players_and_a_spectator() {
    let server = SqliteServer::start(&[]);
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    let mut spectator = client.socket(&game.id).await.unwrap();
    assert_eq!(spectator.next("game").await.unwrap()["game"], game.get(client).await);
    let (mut black, mut white) =
        (game.connect_as(client, BLACK).await, game.connect_as(client, WHITE).await);
    black.send(mv(0, "１１－１５")).await.unwrap();
    for socket in [&mut black, &mut white, &mut spectator] {
        let allowed = json!({
            "white": ["abort", "resign", "offer_draw", "say"],
            "black": ["abort", "resign", "offer_draw", "offer_takeback", "say"],
        });
        let expected = json!({
            "type": "move", "seq": 3, "ply": 0, "move": "11-15", "times": null, "allowed": allowed,
        });
        assert_eq!(socket.next("move").await.unwrap(), expected);
    }

    let seat = json!({"type": "seat", "token": "guess"});
    for (message, request, code) in [
        (mv(1, "22-18"), json!("move"), "no_token"),
        (seat, json!("seat"), "wrong_token"),
        (json!({"type": "resign"}), json!("resign"), "no_token"),
        (json!({"type": "dance"}), Value::Null, "bad_request"),
        (json!("move"), Value::Null, "bad_request"),
    ] {
        spectator.send(message).await.unwrap();
        let error = spectator.next("error").await.unwrap();
        assert_eq!((&error["request"], &error["error"]["code"]), (&request, &json!(code)));
    }
    spectator.send(json!({"type": "ping"})).await.unwrap();
    assert_eq!(spectator.next("pong").await.unwrap(), json!({"type": "pong"}));
    assert_eq!(game.get(client).await["seq"], 3);
}

#[tokio::test]
async fn a_player_is_present_while_any_of_their_sockets_is_open() {
    let server = SqliteServer::start(&[]);
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    let (phone, desktop) =
        (game.connect_as(client, WHITE).await, game.connect_as(client, WHITE).await);
    drop(phone);
    eventually("one socket", async || metric(client, "naname_sockets").await == 1.0).await;
    let mut spectator = client.socket(&game.id).await.unwrap();
    let presence = spectator.next("presence").await.unwrap();
    assert_eq!(presence["white"], json!({"connected": true, "forfeit": null}));
    assert_eq!(presence["black"], json!({"connected": false, "forfeit": null}));
    drop(desktop);
    assert_eq!(spectator.next("presence").await.unwrap()["white"]["connected"], false);
}

#[tokio::test]
async fn a_move_delayed_past_a_takeback_is_refused() {
    let server = SqliteServer::start(&[]);
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    let mut black = game.connect_as(client, BLACK).await;
    let first = json!({"type": "move", "ply": 0, "move": "11-15", "seq": 2});
    black.send(&first).await.unwrap();
    black.send(json!({"type": "offer", "kind": "takeback"})).await.unwrap();
    black.next("game").await.unwrap();
    let view = game.act(client, WHITE, json!({"type": "accept", "kind": "takeback"})).await.json;
    assert_eq!(view["moves"], json!([]));
    black.send(&first).await.unwrap();
    assert_eq!(black.next("error").await.unwrap()["error"]["code"], "taken_back");
    black
        .send(json!({"type": "move", "ply": 0, "move": "9-13", "seq": view["seq"]}))
        .await
        .unwrap();
    assert_eq!(black.next("move").await.unwrap()["move"], "9-13");
}
