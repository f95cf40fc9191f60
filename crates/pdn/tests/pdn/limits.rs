//! Up to each limit a game is read. Past it the game is refused, and the next one is read.

use std::io::{self, Read};

use naname_pdn::{Reader, limits};

use crate::{codes, plies, read, read_valid};

#[track_caller]
fn assert_refused(game: &str, code: &str) {
    let games = read(format!("[GameType \"21\"]\n{game}\n\n[Event \"next\"]\n1. 9-13 *"));
    assert_eq!(codes(&games[0].faults), [code]);
    assert_eq!((games.len(), plies(&games)[1], codes(&games[1].faults)), (2, 1, vec![]));
}

#[test]
fn nesting() {
    let nested = |depth: usize| format!("1. 11-15 {}{}", "(9-13 ".repeat(depth), ")".repeat(depth));
    let deepest = read_valid(&nested(limits::NESTING));
    assert_eq!(read_valid(&deepest.to_string()).line, deepest.line);
    assert_refused(&nested(limits::NESTING + 1), "too_deep");
    assert_refused(&"(".repeat(300_000), "too_deep");
}

#[test]
fn the_size_of_a_comment() {
    let commented = |bytes: usize| format!("1. 11-15 {{{}}} 23-19", "x".repeat(bytes));
    assert_eq!(read_valid(&commented(limits::COMMENT_BYTES)).plies(), 2);
    assert_refused(&commented(limits::COMMENT_BYTES + 1), "comment_too_long");
    assert_refused(&commented(2 * limits::GAME_BYTES), "comment_too_long");
    assert_refused(
        &format!("1. 11-15 {}", "{x}".repeat(limits::COMMENT_BYTES)),
        "comment_too_long",
    );
}

#[test]
fn the_size_of_a_game() {
    let shuffle = format!("29-25 4-8 25-29 8-4 {{{}}}\n", "x".repeat(1001));
    let game = |bytes: usize| format!("[FEN \"W:WK29:BK4\"]\n{}", shuffle.repeat(bytes / 1024));
    assert_eq!(read_valid(&game(limits::GAME_BYTES - 1024)).plies(), 4 * 2047);
    assert_refused(&game(limits::GAME_BYTES + 1024), "game_too_long");
    assert_refused(&game(3 * limits::GAME_BYTES), "game_too_long");
}

#[test]
fn the_number_of_tags_and_of_findings() {
    let tags: String = (0..limits::TAGS + 50).map(|index| format!("[T{index} \"x\"]")).collect();
    assert_refused(&format!("{tags} *"), "too_many_tags");
    let games = read(format!("1. 11-15 {}", "(1-2)".repeat(100)));
    assert_eq!(games[0].faults.len(), limits::FINDINGS);
}

#[test]
fn endless_input_is_refused_without_reading_on() {
    for (start, byte) in
        [("1. 11-15 {", b'x'), ("1. 11-15 ", b'x'), ("", b'x'), ("[Event \"", b'x')]
    {
        let entry = Reader::new(start.as_bytes().chain(io::repeat(byte))).next().unwrap().unwrap();
        assert!(codes(&entry.faults)[0].ends_with("_too_long"), "{start}");
    }
}
