use std::time::Duration;

use naname_rules::{Color, Game, Position, Variant};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn each_variant_is_played_to_its_end() {
    let server = SqliteServer::start(&[]);
    for &variant in Variant::ALL.iter() {
        let mut game = TestGame::new(&server.client, json!({"variant": variant.name()})).await;
        if variant.first_mover() == Color::White {
            game.tokens.reverse();
        }
        let (mut local, mut rng) =
            (Game::new(Position::start(variant)), fastrand::Rng::with_seed(7));
        while local.outcome().is_none() {
            let text = random_move(&local, &mut rng);
            let response = game.play(&server.client, local.ply(), &text).await;
            local.play_text(&text).unwrap();
            assert_eq!(response["fen"], local.position().fen());
        }
        let (outcome, end) = (local.outcome().unwrap(), game.get(&server.client).await);
        assert_eq!(end["status"], outcome.winner().map_or("draw", |winner| winner.name()));
        assert_eq!(end["reason"], outcome.code());
        assert_eq!(end["moves"].as_array().unwrap().len(), local.ply());
    }
}

#[tokio::test]
async fn a_refused_move_says_why_and_changes_nothing() {
    let server = SqliteServer::start(&[]);
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    game.play(client, 0, "11-15").await;
    let before = game.play(client, 1, "22-18").await;
    let [black, white] = game.tokens.each_ref().map(|token| client.with_token(token));
    for (who, body, expected) in [
        (client, r#"{"ply":2,"move":"15x22"}"#, (401, "no_token")),
        (&client.with_token("guess"), r#"{"ply":2,"move":"15x22"}"#, (403, "wrong_token")),
        (&white, r#"{"ply":2,"move":"18x11"}"#, (409, "not_your_turn")),
        (&white, r#"{"ply":0,"move":"11-15"}"#, (409, "wrong_ply")),
        (&black, r#"{"ply":0,"move":"9-13"}"#, (409, "wrong_ply")),
        (&black, r#"{"ply":4,"move":"15x22"}"#, (409, "wrong_ply")),
        (&black, r#"{"ply":2,"move":"9-13"}"#, (422, "capture_required")),
        (&black, r#"{"ply":2,"move":"9-99"}"#, (422, "no_such_square")),
        (&black, r#"{"ply":2,"move":"斜め"}"#, (422, "malformed_move")),
        (&black, r#"{"ply":-1,"move":"15x22"}"#, (400, "bad_request")),
        (&black, r#"{"move":"15x22"}"#, (400, "bad_request")),
        (&black, r#"[2,"15x22",null]"#, (400, "bad_request")),
        (&black, "{", (400, "bad_request")),
        (&black, r#"{"ply":0,"move":"11-15"}"#, (200, "")),
    ] {
        let response = who.request("POST", &game.path("/moves"), body).await.unwrap();
        assert_eq!(response.outcome(), expected, "{body}");
        assert_eq!(game.get(client).await, before);
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_in_json() {
    let server = SqliteServer::start(&[]);
    let long_name = json!({"name": "あ".repeat(41)}).to_string();
    for (method, path, body, expected) in [
        ("POST", "/api/games", r#"{"variant":"chess"}"#, (422, "unknown_variant")),
        ("POST", "/api/games", r#"{"fen":"B:W99:B1"}"#, (422, "bad_fen")),
        ("POST", "/api/games", r#"{"fen":"B:W21:B"}"#, (422, "bad_fen")),
        ("POST", "/api/games", r#"{"fen":"B:W:B1"}"#, (422, "bad_fen")),
        ("POST", "/api/games", r#"{"clock":{"base":0}}"#, (422, "bad_clock")),
        ("POST", "/api/games", r#"{"side":"red"}"#, (400, "bad_request")),
        ("POST", "/api/games", &long_name, (422, "bad_name")),
        ("POST", "/api/games", &" ".repeat(8193), (413, "too_large")),
        ("POST", "/api/games", &" ".repeat(4 << 20), (413, "too_large")),
        ("GET", "/api/games", "", (405, "wrong_method")),
        ("GET", "/api/games/AAAAAAAAAAAA", "", (404, "no_such_game")),
        ("GET", "/api/games/%ff/pdn", "", (404, "no_such_game")),
        ("POST", "/api/games/AAAAAAAAAAAA/join", "", (404, "no_such_game")),
        ("GET", "/api/nothing", "", (404, "no_such_route")),
    ] {
        let response = server.client.request(method, path, body).await.unwrap();
        assert_eq!(response.outcome(), expected, "{method} {path} {body:.80}");
        assert!(response.head.contains("content-security-policy: default-src 'none'"));
    }
    assert_eq!(metric(&server.client, "naname_games_created_total").await, 0.0);
    assert_eq!(metric(&server.client, r#"naname_refusals_total{code="bad_fen"}"#).await, 3.0);
    let forgotten = async || metric(&server.client, "naname_games_open").await == 0.0;
    eventually("games that do not exist are forgotten", forgotten).await;
}

#[tokio::test]
async fn a_repeated_request_gets_the_same_seat_even_after_a_restart() {
    let mut server = SqliteServer::start(&[]);
    let mut answers = Vec::new();
    for _ in 0..2 {
        let keyed = |key| server.client.with_header("idempotency-key", key);
        let created = keyed("a").post("/api/games", json!({})).await.unwrap();
        let join = format!("/api/games/{}/join", text(&created.json["id"]));
        let joined = keyed("b").post(&join, json!({})).await.unwrap();
        assert_eq!((created.status, joined.status), (201, 200));
        assert_ne!(created.json["side"], joined.json["side"]);
        assert_eq!(keyed("c").post(&join, json!({})).await.unwrap().outcome(), (409, "game_full"));
        assert_eq!(server.client.post(&join, json!({})).await.unwrap().status, 409);
        answers.push((created.json, joined.json));
        server.node.kill();
        server.restart();
    }
    assert_eq!(answers[0], answers[1]);
}

#[tokio::test]
async fn of_many_who_join_at_once_one_gets_the_seat() {
    let server = SqliteServer::start(&[]);
    let created = server.client.post("/api/games", json!({})).await.unwrap();
    let path = format!("/api/games/{}/join", text(&created.json["id"]));
    let joins = (0..10).map(|_| {
        let (client, path) = (server.client.clone(), path.clone());
        async move { client.post(&path, json!({})).await.unwrap().status }
    });
    let mut statuses = joins.collect::<tokio::task::JoinSet<_>>().join_all().await;
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409, 409, 409]);
}

#[tokio::test]
async fn a_name_stays_text_in_pdn() {
    let server = SqliteServer::start(&[]);
    let options = json!({"name": "a\"]\n[Result \"0-1\"] \\", "fen": "B:W18:B14"});
    let game = TestGame::new(&server.client, options).await;
    game.play(&server.client, 0, "14x23").await;
    let pdn = server.client.get(&game.path("/pdn")).await.unwrap().text;
    for line in
        [r#"[Black "a\"] [Result \"0-1\"] \\"]"#, r#"[Result "1-0"]"#, r#"[FEN "B:W18:B14"]"#]
    {
        assert!(pdn.lines().any(|it| it == line), "{line} in {pdn}");
    }
    assert!(pdn.contains("1. 14x23"), "{pdn}");
}

#[tokio::test]
async fn a_rematch_keeps_the_tokens_and_exchanges_the_sides() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    let game = TestGame::new(client, json!({"clock": {"base": 60}, "name": "Host"})).await;
    assert_eq!(game.act(client, BLACK, json!({"type": "resign"})).await.json["status"], "white");
    game.act(client, BLACK, json!({"type": "offer", "kind": "rematch"})).await;
    let over = game.act(client, WHITE, json!({"type": "accept", "kind": "rematch"})).await.json;
    let [black, white] = game.tokens;
    let next = TestGame { id: text(&over["rematch"]), tokens: [white, black] };
    let view = next.play(client, 0, "11-15").await;
    assert_eq!((&view["white"]["name"], &view["clock"]["base"]), (&json!("Host"), &json!(60)));
}

#[tokio::test]
async fn visitors_who_want_the_same_game_are_paired() {
    let server = SqliteServer::start(&[]);
    let pair = async |key: &str, request| {
        let client = server.client.with_header("idempotency-key", key);
        let response = client.post("/api/pairings", request).await.unwrap();
        assert_eq!(response.status, 200, "{}", response.text);
        response.json
    };
    let blitz = json!({"clock": {"base": 180, "increment": 2}});
    let first = pair("1", blitz.clone()).await;
    assert_eq!(pair("1", blitz.clone()).await, first, "a repeat does not meet itself");
    assert_ne!(pair("2", json!({})).await["id"], first["id"]);
    assert_ne!(
        pair("3", json!({"variant": "russian", "clock": blitz["clock"]})).await["id"],
        first["id"]
    );
    let second = pair("4", blitz.clone()).await;
    assert_eq!(second["id"], first["id"]);
    assert_ne!(second["side"], first["side"]);
    assert_ne!(pair("5", blitz.clone()).await["id"], first["id"]);
    assert_eq!(pair("4", blitz).await, second);
}

#[tokio::test]
async fn nobody_is_paired_with_a_visitor_who_has_left() {
    let server = InProcessServer::start().await;
    let pair = async |variant| {
        server.client.post("/api/pairings", json!({"variant": variant})).await.unwrap().json
    };
    let (gone, patient) = (pair("english").await, pair("russian").await);
    let seat = server.client.with_token(&text(&patient["token"]));
    let mut socket = seat.socket(&text(&patient["id"])).await.unwrap();
    socket.next("seat").await.unwrap();
    server.clock.advance(Duration::from_millis(5300));
    assert_eq!(pair("russian").await["id"], patient["id"]);
    assert_ne!(pair("english").await["id"], gone["id"]);
    let left = server.client.get(&format!("/api/games/{}", text(&gone["id"]))).await.unwrap();
    assert_eq!(left.json["reason"], "expired");
}

#[tokio::test]
async fn a_visitor_who_has_just_left_is_paired_only_on_coming_back() {
    let server = InProcessServer::start().await;
    let client = &server.client;
    let pair = async || client.post("/api/pairings", json!({})).await.unwrap().json;
    let connect_as = async |seat: &serde_json::Value| {
        let socket = client.with_token(&text(&seat["token"])).socket(&text(&seat["id"])).await;
        let mut socket = socket.unwrap();
        socket.next("seat").await.unwrap();
        socket
    };
    let all_gone = async || metric(client, "naname_sockets").await == 0.0;

    let gone = pair().await;
    drop(connect_as(&gone).await);
    eventually("left", all_gone).await;
    // A room handles requests in order, so after this one it has noted when the visitor left.
    client.get(&format!("/api/games/{}", text(&gone["id"]))).await.unwrap();
    // The next visitor arrives with a second of the five to go.
    server.clock.advance(Duration::from_secs(4));
    let reloading = pair().await;
    assert_ne!(reloading["id"], gone["id"]);

    drop(connect_as(&reloading).await);
    eventually("left", all_gone).await;
    let (visitor, _socket) = tokio::join!(pair(), connect_as(&reloading));
    assert_eq!(visitor["id"], reloading["id"]);
}

#[tokio::test]
async fn an_invisible_name_is_no_name() {
    let server = SqliteServer::start(&[]);
    let game = TestGame::new(&server.client, json!({"name": "\u{200b}"})).await;
    assert_eq!(game.get(&server.client).await["black"], json!({"name": null}));
}

#[tokio::test]
async fn the_seat_cookie_returns_seats_only_to_the_site_and_is_no_token() {
    let server = SqliteServer::start(&[]);
    let client = &server.client;
    let game = TestGame::new(client, json!({})).await;
    let seat = json!({"id": game.id, "side": "black", "token": game.tokens[BLACK]});
    let put = async |origin: &str, seats: serde_json::Value| {
        let body = json!({"seats": seats}).to_string();
        client.with_header("origin", origin).request("PUT", "/api/seats", &body).await.unwrap()
    };
    let own = format!("https://{}", client.address());
    let head = put(&own, json!(vec![&seat; 50])).await.head;
    let set = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")).unwrap();
    assert!(set.ends_with("path=/api/seats; max-age=34560000; httponly; samesite=strict; secure"));
    assert!(set.len() <= 4096);
    assert_eq!(put(&own, json!(vec![&seat; 51])).await.outcome(), (400, "bad_request"));
    let not_a_token = json!([{"id": game.id, "side": "black", "token": "a; Path=/"}]);
    assert_eq!(put(&own, not_a_token).await.outcome(), (400, "bad_request"));
    assert_eq!(put("https://other.example", json!([seat])).await.outcome(), (403, "wrong_origin"));

    let cookie = format!("lang=ja; seats=damaged|{}.black.{}", game.id, game.tokens[BLACK]);
    let browser = client.with_header("cookie", cookie);
    let response = browser.get("/api/seats").await.unwrap();
    assert_eq!(response.json, json!({"seats": [seat]}));
    assert!(response.head.contains("cache-control: no-store"));
    assert_eq!(client.get("/api/seats").await.unwrap().json, json!({"seats": []}));
    let resign = browser.post(&game.path("/actions"), json!({"type": "resign"})).await.unwrap();
    assert_eq!(resign.outcome(), (401, "no_token"));

    let erased = browser.with_header("cookie", "forget_seats=1").get("/api/seats").await.unwrap();
    assert_eq!(erased.json, json!({"seats": []}));
    assert_eq!(erased.head.matches("max-age=0").count(), 2);
}

#[tokio::test]
async fn the_openapi_document_has_every_route_and_schema() {
    let server = SqliteServer::start(&[]);
    let response = server.client.get("/api/openapi.json").await.unwrap();
    let mut paths: Vec<_> = response.json["paths"].as_object().unwrap().keys().cloned().collect();
    paths.sort();
    assert_eq!(
        paths.join(" ").replace("/api/games/{id}", "GAME").replace("/api/tournaments/{id}", "T"),
        "/api/challenges /api/challenges/{id} /api/copy /api/copy/cookie /api/features /api/games \
         GAME GAME/actions GAME/join GAME/moves GAME/pdn GAME/push GAME/socket /api/pairings \
         /api/push /api/seats /api/tournaments T T/actions T/pdn T/place T/players \
         T/players/{player}/token T/push T/rounds T/socket /healthz /metrics"
    );
    let schemas = &response.json["components"]["schemas"];
    for reference in response.text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas[name].is_object(), "{name} is not defined");
    }
    assert!(schemas["NewGame"]["required"].is_null(), "{}", schemas["NewGame"]);
    assert!(schemas["Pairing"]["required"].is_null(), "{}", schemas["Pairing"]);
}
