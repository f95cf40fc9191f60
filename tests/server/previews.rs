//! What a chat app shows for a link to a game, a puzzle or a position.

use html_escape::decode_html_entities;
use naname_harness::Client;
use naname_rules::Variant;
use serde_json::json;
use tiny_skia::Pixmap;

use crate::support::{BLACK, SqliteServer, TestGame, WHITE, property, text};

const SITE: &str = "https://draughts.example";
const PUZZLE: &str = "variant=russian&id=1-b-qrtyABCE--aefghijl-s-im_Aw_sn_rd-wn-20-p9";

fn start() -> SqliteServer {
    SqliteServer::start(&["--public-url", SITE])
}

/// The title, the description, and the picture's path with its query decoded.
async fn preview(client: &Client, path: &str) -> [String; 3] {
    let page = client.get(path).await.unwrap();
    assert_eq!(page.status, 200, "{path}");
    let read = |name| decode_html_entities(property(&page.text, name).unwrap()).into_owned();
    let picture = read("og:image").replace(SITE, "").replace("%3A", ":").replace("%2C", ",");
    [read("og:title"), read("og:description"), picture]
}

#[tokio::test]
async fn an_invitation_tells_who_invites_and_later_how_the_game_went() {
    let server = start();
    let client = &server.client;
    let clock = json!({"base": 300, "increment": 3});
    let options = json!({"name": "はなこ", "variant": "russian", "side": "white", "clock": clock});
    let created = client.post("/api/games", options).await.unwrap().json;
    let id = text(&created["id"]);
    let game = TestGame { id: id.clone(), tokens: [String::new(), text(&created["token"])] };
    let (link, before) = (format!("/g/{id}?openExternalBrowser=1"), game.get(client).await);

    let [title, about, picture] = preview(client, &link).await;
    assert_eq!(title, "はなこ invites you to a game of Russian draughts");
    assert!(about.starts_with("5 min each, plus 3 s a move. You play Black."), "{about}");
    assert!(picture.contains("variant=russian") && picture.ends_with("bottom=black"), "{picture}");
    // The preview follows the link, and the page its visitor.
    let (english, japanese) =
        (client.with_header("accept-language", "en"), format!("{link}&lang=ja"));
    assert_eq!(
        preview(&english, &japanese).await[0],
        "はなこさんからロシアン・ドラフツのお誘いです"
    );
    let token = &game.tokens[WHITE];
    let page = english.with_token(token).get(&format!("{japanese}&seat={token}")).await.unwrap();
    assert!(page.text.contains("<html lang=\"en\""));
    assert_eq!(property(&page.text, "og:url"), Some(&*format!("{SITE}/g/{id}?lang=ja")));
    assert!(!page.text.contains(token) && !page.head.contains("set-cookie"));
    assert_eq!(game.get(client).await, before);

    let joined = client.post(&game.path("/join"), json!({"name": "Ann"})).await.unwrap();
    let game = TestGame { id, tokens: [token.clone(), text(&joined.json["token"])] };
    game.play(client, 0, "c3-d4").await;
    game.play(client, 1, "f6-g5").await;
    let [title, about, picture] = preview(client, &link).await;
    assert_eq!(title, "はなこ vs Ann · Russian draughts");
    assert!(about.starts_with("Watch"), "{about}");
    assert!(picture.contains(&text(&game.get(client).await["fen"])), "{picture}");
    assert_eq!(game.act(client, 0, json!({"type": "resign"})).await.status, 200);
    assert!(preview(client, &link).await[1].starts_with("Ann won."));
}

#[tokio::test]
async fn a_game_with_no_names_or_no_future_has_a_true_preview() {
    let server = start();
    let client = &server.client;
    let id = text(&client.post("/api/games", json!({})).await.unwrap().json["id"]);
    let [title, about, _] = preview(client, &format!("/g/{id}?lang=xx")).await;
    assert_eq!(title, "You are invited to a game of English checkers");
    assert!(about.starts_with("No clock."), "{about}");

    let game = TestGame::new(client, json!({"clock": {"base": 90}})).await;
    let link = format!("/g/{}", game.id);
    let [title, about, _] = preview(client, &link).await;
    assert_eq!(title, "Black vs White · English checkers");
    assert!(about.ends_with(" 90 s each."), "{about}");
    assert_eq!(game.act(client, BLACK, json!({"type": "abort"})).await.status, 200);
    assert_eq!(preview(client, &link).await[1], "This game was called off.");
    for missing in ["/g/abcdefghijkl", "/g/x"] {
        assert_eq!(preview(client, missing).await[2], "/previews/en-home.png");
    }
}

#[tokio::test]
async fn a_nickname_stays_text() {
    let server = start();
    for name in ["\"/><script>a()", "</title>&amp;'", "{ $variant }", "=\"/ $& \\"] {
        let created = server.client.post("/api/games", json!({"name": name})).await.unwrap();
        let link = format!("/g/{}", text(&created.json["id"]));
        let title = format!("{name} invites you to a game of English checkers");
        assert_eq!(preview(&server.client, &link).await[0], title);
        let page = server.client.get(&link).await.unwrap().text;
        assert!(!page.contains("<script>") && page.matches("</title>").count() == 1);
    }
}

#[tokio::test]
async fn a_puzzle_a_position_and_a_game_show_their_own_board() {
    let server = start();
    for (link, title, board) in [
        (
            &*format!("/ja/puzzles?{PUZZLE}"),
            "黒の番です。次の一手は？",
            "russian&fen=B:Wb4,d4,h4,b2,f2,h2,a1,e1:Bb8,a7,c7,e7,g7,b6,d6,h6,Kf4&bottom=black",
        ),
        (
            "/en/analysis?variant=international&fen=W%3AWK46%3AB5",
            "A position in International draughts: White to play",
            "international&fen=W:WK46:B5&bottom=white",
        ),
        (
            "/en/review?fen=B:W30:B1&moves=1-5+30-26&side=white",
            "A game of English checkers",
            "english&fen=B:W26:B5&bottom=white",
        ),
        (
            "/en/play?fen=B:W30:B1&side=first",
            "A position in English checkers: Black to play",
            "english&fen=B:W30:B1&bottom=black",
        ),
    ] {
        let [got, _, picture] = preview(&server.client, link).await;
        assert_eq!((&*got, picture), (title, format!("/previews/board.png?variant={board}")));
        let page = server.client.get(link).await.unwrap().text;
        let address = decode_html_entities(property(&page, "og:url").unwrap()).replace(SITE, "");
        assert_eq!(server.client.get(&address).await.unwrap().text, page, "{address}");
    }
}

#[tokio::test]
async fn a_damaged_link_gets_its_pages_usual_preview() {
    let server = start();
    for (page, query) in [
        ("puzzles", &PUZZLE[..PUZZLE.len() - 1]),
        ("puzzles", &PUZZLE.replace("qrty", "qrtz")),
        ("puzzles", "id=%E7%9B%A4-%FF-"),
        ("analysis", "fen=W:W99"),
        ("analysis", "variant=chess&fen=W:W30:B1"),
        ("review", "moves=11-15+11-15"),
        ("review", &format!("moves={}", "11-15+".repeat(4000))),
        ("guide", "fen=W:W30:B1"),
    ] {
        let usual = server.client.get(&format!("/en/{page}")).await.unwrap().text;
        let got = server.client.get(&format!("/en/{page}?{query}")).await.unwrap().text;
        assert_eq!(got, usual, "{query}");
    }
}

#[tokio::test]
async fn the_picture_has_each_piece_on_its_square() {
    let server = start();
    let get = async |query: &str| {
        server.client.get(&format!("/previews/board.png?{query}")).await.unwrap()
    };
    let draw = async |query: &str| Pixmap::decode_png(&get(query).await.bytes).unwrap();
    // The pixels across the middle of a square of an 8x8 board.
    let square = |picture: &Pixmap, row: u32, column: u32| -> Vec<_> {
        (0..70).map(|x| picture.pixel(320 + 70 * column + x, 70 + 70 * row).unwrap()).collect()
    };
    let brightness = |pixels: Vec<tiny_skia::PremultipliedColorU8>| -> u32 {
        pixels.iter().map(|pixel| u32::from(pixel.green())).sum()
    };
    let query = "variant=russian&fen=W:Wa1,Kc1:Bb8,Kd8";
    let (upright, turned) = (draw(query).await, draw(&format!("{query}&bottom=black")).await);
    assert_eq!((upright.width(), upright.height()), (1200, 630));
    let places = [(7, 0), (7, 2), (0, 1), (0, 3), (4, 3), (4, 4)];
    for (index, &(row, column)) in places.iter().enumerate() {
        let seen = square(&upright, row, column);
        assert_eq!(seen, square(&turned, 7 - row, 7 - column));
        assert!(places[..index].iter().all(|it| square(&upright, it.0, it.1) != seen), "{index}");
    }
    assert!(brightness(square(&upright, 7, 0)) > brightness(square(&upright, 0, 1)));

    let mirrored = draw("variant=italian&fen=W:W32,K31:B4,K3").await;
    for (row, column) in places {
        assert_eq!(square(&mirrored, row, 7 - column), square(&upright, row, column));
    }

    for variant in Variant::ALL {
        let picture = get(&format!("variant={}", variant.name())).await;
        assert_eq!(picture.status, 200, "{}", picture.text);
        assert!(picture.head.contains("image/png") && picture.head.contains("max-age=86400"));
    }
    for (query, cause) in
        [("fen=W:W99", "bad fen"), ("variant=%FF", "bad variant"), ("bottom=up", "bad bottom")]
    {
        let refusal = get(query).await;
        assert!(refusal.status == 400 && refusal.text.starts_with(cause), "{}", refusal.text);
    }
}
