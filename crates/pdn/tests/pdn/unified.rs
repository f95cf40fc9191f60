//! Pool and Portuguese games that are written with the squares and colours of Russian draughts.

use std::time::Duration;

use naname_pdn::{GameResult, Record, read_moves};
use naname_rules::{Color, Position, Variant};

use crate::{movetext, read_valid};

fn tags<const N: usize>(record: &Record, names: [&str; N]) -> [String; N] {
    names.map(|name| record.tags.get(name).unwrap_or_default().to_owned())
}

#[track_caller]
fn assert_reads_back(record: &Record) {
    let again = read_valid(&record.to_string());
    assert_eq!((again.start, &again.line), (record.start, &record.line));
    assert_eq!(again.result, record.result);
    assert_eq!(tags(&again, ["White", "Black"]), tags(record, ["White", "Black"]));
}

#[test]
fn pool_that_white_starts_is_the_same_game() {
    let players = "[White \"First\"][Black \"Second\"][WhiteElo \"9\"]";
    for (game_type, moves) in [
        ("[GameType \"23,W,8,8,A0,0\"]", "1. c3-d4 f6-e5 2. d4xf6 1-0"),
        ("[GameType \"23,W,8,8,N2,0\"]", "1. 22-18 11-15 2. 18x11 2-0"),
        ("[GameType \"23\"][Result \"White wins\"]", "1. cd4 fe5 2. d:f6"),
        ("[Variant \"Pool\"]", "1. c3-d4 f6-e5 2. d4xf6 1-0"),
        ("[Variant \"Pool\"]", "1. 22-18 11-15 2. 18x11 1-0"),
        ("[GameType \"23\"]", "1. 22-18 11-15 2. 18x11 1-0"),
        ("[GameType \"27\"]", "1. c3-d4 f6-e5 2. d4xf6 1-0"),
        ("[GameType \"27\"]", "1. 22-18 11-15 2. 18x11 1-0"),
    ] {
        let record = read_valid(&format!("{players}{game_type} {moves}"));
        assert_eq!(record.start, Position::start(Variant::Pool), "{game_type}");
        assert_eq!(movetext(&record), "1. 11-15 22-18 2. 15x22", "{game_type}");
        assert_eq!(tags(&record, ["Black", "White", "BlackElo"]), ["First", "Second", "9"]);
        assert_eq!(record.result, Some(GameResult::Win(Color::Black)), "{game_type}");
        assert_reads_back(&record);
    }
}

#[test]
fn pool_that_black_starts_keeps_its_colours() {
    for text in [
        "[GameType \"23\"] 1. 11-15",
        "[GameType \"23\"] 1. f6-e5",
        "[GameType \"23,B,8,8,A1,1\"] 1. c3-d4",
        "[GameType \"23,W,8,8,A0,0\"] 1. 11-15",
    ] {
        let record = read_valid(&format!("[Black \"First\"]{text}"));
        assert_eq!(movetext(&record), "1. 11-15", "{text}");
        assert_eq!(record.tags.get("Black"), Some("First"), "{text}");
    }
}

#[test]
fn positions_and_clocks_turn_with_the_board() {
    let record = read_valid(
        "[GameType \"23,W,8,8,A0,0\"][FEN \"W:WKa1,g3:Bh8\"] \
         1. g3-h4 {White waits. [%clock w0:01:00 B0:02:00]} /FEN \"B:Wc3:BKf6\"/ 1... f6xa1 0-1",
    );
    assert_eq!(record.start.fen(), "B:W29:BK4,9");
    assert_eq!(record.end().fen(), "B:WK4:B");
    assert_eq!(record.result, Some(GameResult::Win(Color::White)));
    let comment = &record.line.nodes[0].comment;
    assert_eq!(comment.clock(Color::Black), Some(Duration::from_secs(60)));
    assert_eq!(comment.prose(), "White waits.");
    assert_reads_back(&record);
}

#[test]
fn drawings_turn_with_the_board() {
    let drawn = "{[%csl Rd4,G05,Bz9] [é] [%cal Gc3d4, R2218,B9-14,Yé] Not c3d4.}";
    for (game_type, rings, arrows) in [
        ("23", "[%csl R15,G28,Bz9]", "[%cal G1115,R1115,B2419,Yé]"),
        ("31", "[%csl R14,G25,Bz9]", "[%cal G1014,R1014,B2118,Yé]"),
    ] {
        let record = read_valid(&format!("[GameType \"{game_type}\"] 1. c3-d4 {drawn} *"));
        let expected = format!("{rings} [é] {arrows} Not c3d4.");
        assert_eq!(record.line.nodes[0].comment.as_str(), expected);
        assert_reads_back(&record);
    }
}

#[test]
fn playstrategys_portuguese_is_mirrored() {
    for game_type in ["[Variant \"Portuguese\"]", "[GameType \"31\"]"] {
        let head = format!("[P1 \"First\"][P2 \"Second\"]{game_type}");
        let record = read_valid(&format!("{head} 1. c3-d4 f6-e5 2. d4xf6 1-0"));
        assert_eq!(record.start, Position::start(Variant::Spanish));
        assert_eq!(movetext(&record), "1. 10-14 23-19 2. 14x23");
        assert_eq!(tags(&record, ["White", "Black"]), ["First", "Second"]);

        let record = read_valid(&format!("{head}[FEN \"W:WK29:B1\"] 1. a1-h8"));
        assert_eq!([record.start.fen(), record.end().fen()], ["W:WK1:B29", "B:WK32:B29"]);
        assert_reads_back(&record);
    }
    assert_eq!(movetext(&read_valid("[GameType \"24\"] 1. f3-e4")), "1. 10-14");
}

#[test]
fn moves_from_a_callers_position_are_in_its_own_squares() {
    let start = Position::from_fen(Variant::Pool, "W:W22:B1").unwrap();
    assert_eq!(read_moves(start, "c3-d4").unwrap().position().fen(), "B:W18:B1");
    assert!(read_moves(Position::start(Variant::Pool), "22-18").is_err());
}
