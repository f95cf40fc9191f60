//! The copies of players' data.

use std::{fs, time::Duration};

use naname_harness::{Client, Response};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

async fn new_copy(client: &Client) -> String {
    let created = client.post("/api/copy", json!({})).await.unwrap();
    assert_eq!(created.status, 201, "{}", created.text);
    text(&created.json["token"])
}

async fn put(holder: &Client, version: &str, body: &str) -> Response {
    holder.with_header("if-match", version).request("PUT", "/api/copy", body).await.unwrap()
}

async fn replace(holder: &Client, body: &str) -> Response {
    put(holder, &etag(&holder.get("/api/copy").await.unwrap()), body).await
}

/// Two devices, each on its own node, share a copy and then erase it.
pub async fn check_round_trip(one: &Client, two: &Client) {
    let token = new_copy(one).await;
    let [phone, laptop] = [one, two].map(|client| client.with_token(&token));
    let empty = etag(&laptop.get("/api/copy").await.unwrap());
    let bodies = ["はなこ\0", "Anna"];
    let answers = tokio::join!(put(&phone, &empty, bodies[0]), put(&laptop, &empty, bodies[1]));
    let (winner, refusal) = if answers.0.status == 200 { (0, answers.1) } else { (1, answers.0) };
    assert_eq!(refusal.outcome(), (409, "outdated"));
    assert_eq!(put(&phone, &empty, bodies[winner]).await.status, 200, "a repeat");
    let stored = laptop.get("/api/copy").await.unwrap();
    assert_eq!(stored.text, bodies[winner]);
    let known = phone.with_header("if-none-match", format!("W/{}", etag(&stored)));
    assert_eq!(known.get("/api/copy").await.unwrap().status, 304);

    let largest = "x".repeat(2_000_000);
    assert_eq!(replace(&phone, &(largest.clone() + "x")).await.outcome(), (413, "too_large"));
    assert_eq!(replace(&phone, &largest).await.status, 200);
    assert!(laptop.get("/api/copy").await.unwrap().text == largest);
    assert_eq!(laptop.request("DELETE", "/api/copy", "").await.unwrap().status, 204);
    assert_eq!(phone.get("/api/copy").await.unwrap().outcome(), (404, "no_such_copy"));
    assert_eq!(put(&phone, &empty, "again").await.outcome(), (404, "no_such_copy"));
}

#[tokio::test]
async fn a_copy_is_shared_and_only_its_tokens_hash_is_stored() {
    let mut server = SqliteServer::start(&["--log", "debug"]);
    check_round_trip(&server.client, &server.client).await;
    let token = new_copy(&server.client).await;
    replace(&server.client.with_token(&token), "data").await;
    server.node.signal("TERM").unwrap();
    server.node.wait().unwrap();
    let file = String::from_utf8_lossy(&fs::read(&server.database).unwrap()).into_owned();
    assert!(
        file.contains("ZGF0YQ==") && !file.contains(&token) && !server.node.log().contains(&token)
    );
}

#[tokio::test]
async fn the_cookie_gives_the_token_back_to_the_sites_own_pages_only() {
    let server = SqliteServer::start(&[]);
    let token = new_copy(&server.client).await;
    let body = json!({"token": token}).to_string();
    let set = server.client.request("PUT", "/api/copy/cookie", &body).await.unwrap();
    let expected =
        format!("copy={token}; path=/api/copy/cookie; max-age=34560000; httponly; samesite=strict");
    assert!(
        set.head.contains(&expected) && set.head.contains("has_copy=1; path=/;"),
        "{}",
        set.head
    );
    let browser = server.client.with_header("cookie", format!("has_copy=1; copy={token}"));
    assert_eq!(browser.get("/api/copy/cookie").await.unwrap().json["token"], token);
    assert_eq!(browser.get("/api/copy").await.unwrap().outcome(), (401, "no_token"));
    let elsewhere = browser.with_header("origin", "https://example.org");
    for (method, body) in [("GET", ""), ("PUT", &body), ("DELETE", "")] {
        let response = elsewhere.request(method, "/api/copy/cookie", body).await.unwrap();
        assert_eq!(response.outcome(), (403, "wrong_origin"));
    }
    let bad = json!({"token": "x; Domain=example.org"}).to_string();
    assert_eq!(browser.request("PUT", "/api/copy/cookie", &bad).await.unwrap().status, 400);
}

#[tokio::test]
async fn the_host_limits_the_space_or_turns_copies_off() {
    let mut server = SqliteServer::start(&["--copy-space", "1"]);
    let token = new_copy(&server.client).await;
    let holder = server.client.with_token(&token);
    assert_eq!(replace(&holder, &"x".repeat(700_000)).await.status, 200);
    assert_eq!(
        server.client.post("/api/copy", json!({})).await.unwrap().outcome(),
        (507, "no_room")
    );
    assert_eq!(replace(&holder, &"x".repeat(740_000)).await.status, 200);
    assert_eq!(replace(&holder, &"x".repeat(760_000)).await.outcome(), (507, "no_room"));

    server.node.kill();
    let node = serve(&server.database, &["--copy-space", "0", "--no-push"]);
    let holder = node.client().with_token(&token);
    assert_eq!(
        holder.get("/api/features").await.unwrap().json,
        json!({"push_key": null, "copies": null})
    );
    assert_eq!(holder.post("/api/copy", json!({})).await.unwrap().outcome(), (403, "turned_off"));
    assert_eq!(replace(&holder, "small").await.outcome(), (403, "turned_off"));
    assert_eq!(holder.request("DELETE", "/api/copy", "").await.unwrap().status, 204);
}

#[tokio::test]
async fn a_copy_that_nobody_uses_is_deleted() {
    let server = InProcessServer::start().await;
    let client = &server.client;
    let [used, unused] =
        [new_copy(client).await, new_copy(client).await].map(|it| client.with_token(&it));
    server.clock.advance(Duration::from_hours(399 * 24));
    assert_eq!(used.get("/api/copy").await.unwrap().status, 200);
    server.clock.advance(Duration::from_hours(3 * 24));
    eventually("deleted", async || {
        server.clock.advance(Duration::from_hours(2));
        // Unlike reading it, this does not count as a use.
        put(&unused, "\"stale\"", "x").await.status == 404
    })
    .await;
    assert_eq!(used.get("/api/copy").await.unwrap().status, 200);
}

/// Sends the head of a request, and then stalls. Returns the status that it has read.
async fn stall(client: &Client, method: &str, headers: &str) -> (TcpStream, String) {
    let mut stream = TcpStream::connect(client.address()).await.unwrap();
    let head = format!("{method} /api/copy HTTP/1.1\r\nhost: x\r\n{headers}\r\n\r\n");
    stream.write_all(head.as_bytes()).await.unwrap();
    let mut start = [0; 12];
    stream.read_exact(&mut start).await.unwrap();
    (stream, String::from_utf8_lossy(&start[9..]).into_owned())
}

#[tokio::test]
async fn stalled_transfers_are_limited_and_hold_up_no_other_address() {
    let server = SqliteServer::start(&["--trusted-proxies", "1"]);
    let token = new_copy(&server.client).await;
    let holder = server.client.with_token(&token);
    let download = format!("authorization: Bearer {token}");
    let upload =
        format!("{download}\r\nif-match: x\r\ncontent-length: 2000000\r\nexpect: 100-continue");
    replace(&holder, &"x".repeat(2_000_000)).await;
    let cases = [("GET", &download, "200", "192.0.2.1"), ("PUT", &upload, "100", "192.0.2.2")];
    for (method, headers, accepted, address) in cases {
        let headers = &format!("x-forwarded-for: {address}\r\n{headers}");
        let mut stalled = Vec::new();
        for number in 0..20 {
            let (stream, status) = stall(&server.client, method, headers).await;
            assert_eq!(status, if number < 16 { accepted } else { "429" }, "{method} {number}");
            stalled.push(stream);
        }
        assert_eq!(replace(&holder, &accepted.repeat(666_666)).await.status, 200);
        drop(stalled);
        let same_address = holder.with_header("x-forwarded-for", address);
        eventually("room again", async || {
            same_address.get("/api/copy").await.unwrap().status == 200
        })
        .await;
    }
}
