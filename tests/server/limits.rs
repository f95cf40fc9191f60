use std::time::Duration;

use serde_json::json;
use tokio::net::TcpStream;

use crate::support::*;

#[tokio::test]
async fn a_school_behind_one_address_may_start_its_games() {
    let server = SqliteServer::start(&[]);
    for _ in 0..300 {
        assert_eq!(server.client.post("/api/games", json!({})).await.unwrap().status, 201);
    }
}

#[tokio::test]
async fn a_forwarded_address_counts_only_when_it_is_trusted() {
    for (proxies, expected) in [("0", [201, 429, 429, 429, 429]), ("1", [201, 429, 201, 201, 429])]
    {
        let server =
            SqliteServer::start(&["--games-per-minute", "1", "--trusted-proxies", proxies]);
        let chains =
            ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2"];
        for (chain, status) in chains.into_iter().zip(expected) {
            let client = server.client.with_header("x-forwarded-for", chain);
            let response = client.post("/api/games", json!({})).await.unwrap();
            assert_eq!(response.status, status, "{chain} through {proxies}");
            assert_eq!(response.head.contains("retry-after"), status == 429);
        }
    }
}

#[tokio::test]
async fn sockets_are_limited_in_all_and_by_address() {
    let server =
        SqliteServer::start(&["--max-sockets=2", "--sockets-per-address=1", "--trusted-proxies=1"]);
    let game = TestGame::new(&server.client, json!({})).await;
    let from = async |address| {
        server.client.with_header("x-forwarded-for", address).socket(&game.id).await
    };
    let first = from("192.0.2.1").await.unwrap();
    assert_eq!(from("192.0.2.1").await.unwrap_err().to_string(), "refused with 429");
    let _second = from("192.0.2.2").await.unwrap();
    assert_eq!(from("192.0.2.3").await.unwrap_err().to_string(), "refused with 503");
    drop(first);
    eventually("room again", async || from("192.0.2.1").await.is_ok()).await;
}

#[tokio::test]
async fn only_our_own_pages_and_listed_ones_open_sockets() {
    let server = SqliteServer::start(&["--origin", "https://club.example"]);
    let game = TestGame::new(&server.client, json!({})).await;
    let ours = format!("http://{}", server.client.address());
    for (origin, allowed) in [
        (ours.as_str(), true),
        ("https://club.example", true),
        ("https://club.example.org", false),
        (&format!("{ours}.example"), false),
        ("null", false),
    ] {
        let refusal = server.client.with_header("origin", origin).socket(&game.id).await.err();
        assert_eq!(refusal.map(|it| it.to_string()), (!allowed).then(|| "refused with 403".into()));
    }
    let missing = server.client.socket("AAAAAAAAAAAA").await.unwrap_err();
    assert_eq!(missing.to_string(), "refused with 404");
}

#[tokio::test]
async fn a_socket_that_sends_too_much_is_told_so_and_closed() {
    let server = SqliteServer::start(&[]);
    let game = TestGame::new(&server.client, json!({})).await;
    let mut socket = server.client.socket(&game.id).await.unwrap();
    socket.send(" ".repeat(8193)).await.unwrap();
    assert_eq!(socket.next("error").await.unwrap()["error"]["code"], "too_large");
    assert_eq!(socket.next("none").await.unwrap_err().to_string(), "closed with 1009");

    let mut socket = server.client.socket(&game.id).await.unwrap();
    let mut answered = 0;
    let error = loop {
        socket.send(json!({"type": "ping"})).await.unwrap();
        let response =
            socket.until(|it| it["type"] == "pong" || it["type"] == "error").await.unwrap();
        if response["type"] == "error" {
            break response;
        }
        answered += 1;
        assert!(answered < 1000);
    };
    assert!(answered >= 99, "{answered}");
    assert_eq!(error["error"]["code"], "rate_limited");
    assert_eq!(socket.next("none").await.unwrap_err().to_string(), "closed with 1008");
}

#[tokio::test]
async fn a_rematch_counts_as_a_new_game() {
    let server = SqliteServer::start(&["--games-per-minute", "1"]);
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    game.act(client, BLACK, json!({"type": "resign"})).await;
    let offer = json!({"type": "offer", "kind": "rematch"});
    assert_eq!(game.act(client, BLACK, offer.clone()).await.outcome(), (429, "rate_limited"));
    let mut socket = game.connect_as(client, WHITE).await;
    socket.send(offer).await.unwrap();
    assert_eq!(socket.next("error").await.unwrap()["error"]["code"], "rate_limited");
    assert_eq!(game.get(client).await["offers"], json!([]));
}

#[tokio::test]
async fn idle_connections_are_limited_by_address() {
    let server = SqliteServer::start(&["--sockets-per-address", "20"]);
    let mut idle = Vec::new();
    for _ in 0..80 {
        idle.push(TcpStream::connect(server.client.address()).await.unwrap());
    }
    let mut refused = TcpStream::connect(server.client.address()).await.unwrap();
    let mut response = String::new();
    tokio::io::AsyncReadExt::read_to_string(&mut refused, &mut response).await.unwrap();
    assert!(
        response.starts_with("HTTP/1.1 429") && response.contains("rate_limited"),
        "{response}"
    );
    drop(idle);
    let served = async || server.client.get("/healthz").await.is_ok_and(|it| it.status == 200);
    eventually("room again", served).await;
}

#[tokio::test]
async fn a_socket_that_does_not_answer_pings_is_dropped() {
    let server = InProcessServer::start().await;
    let (client, game) = (&server.client, TestGame::new(&server.client, json!({})).await);
    let open = async |side: usize| {
        let mut socket = client.with_token(&game.tokens[side]).socket(&game.id).await.unwrap();
        socket.next_ping().await.unwrap();
        socket
    };
    let mut black = open(BLACK).await;
    black.answer_ping().await.unwrap();
    let _silent = open(WHITE).await;
    black.until(|it| it["white"]["connected"] == true).await.unwrap();
    server.clock.advance(Duration::from_secs(15));
    black.until(|it| it["white"]["connected"] == false).await.unwrap();
    eventually("one socket", async || metric(client, "naname_sockets").await == 1.0).await;
}

#[tokio::test]
async fn headers_are_limited() {
    let server = SqliteServer::start(&[]);
    for (length, status) in [(30_000, 200), (32 * 1024, 431)] {
        let client = server.client.with_header("cookie", "a".repeat(length));
        // The refusal may be cut off, as the rest of the request is not read.
        let response = client.get("/healthz").await;
        assert_eq!(response.map_or(431, |response| response.status), status);
    }
}
