//! A fault names its place and cause, and does not affect other games.

use crate::{codes, movetext, plies, read, read_one, read_valid};

#[test]
fn a_fault_keeps_what_precedes_it_and_every_other_game() {
    for (moves, kept, message) in [
        ("1. 11-15 22-18\n2. 9-13 18x11", 2, "line 6, move 2. 9-13: a capture is possible"),
        ("1. 11-15 23-14", 1, "line 5, move 1... 23-14: a man steps one square"),
        ("1. 11-15 23-59", 1, "line 5, move 1... 23-59: square 59 is not on the 8x8 board"),
        ("1. 11-15 23-l9 2. 8-11", 1, "line 5, move 1... 23-l9: `23-l9` is not a move"),
        ("1. 11-15 23-", 1, "line 5, move 1... 23-: `23-` is not a move"),
        ("1. 11-15 better is 22-18", 1, "line 5, move 1: `better is` stands between moves"),
        ("1. 11-15 23-19 2. - - 3. 8-11", 2, "line 5, move 2: `- -` stands between moves"),
        ("1. 11-15\n{ oops 23-19", 1, "line 6, move 1: a comment is opened with `{` and never"),
        ("1. 11-15 { a { b } } 23-19", 1, "line 5, move 1: `}` closes no comment"),
        ("1. 11-15 (9-13 23-19", 1, "line 5, move 1: a variation is opened with `(` and never"),
        ("1. 11-15 ) 23-19", 1, "line 5, move 1: `)` closes no variation"),
        ("(1. 11-15)", 0, "line 5: this variation has no move"),
        (
            "1. 11-15 /FEN \"W:W9,9:B1\"/ 9-5",
            1,
            "line 5, move 1: bad FEN: square 9 is listed twice",
        ),
        ("[FEN \"W:W9:B99\"] 1. 9-5", 0, "line 5: bad FEN: square 99 is not on the 8x8 board"),
        (
            "[FEN \"W:W27:B1,15,16,23,24\"] 1. 27x11 1-5",
            0,
            "line 5, move 1. 27x11: more than one capture fits: write 27x18x11 or 27x20x11",
        ),
    ] {
        let good = "[Event \"good\"]\n1. 9-13 {fine} 22-18 2. 10-14 *\n";
        let games = read(format!("{good}\n[GameType \"21\"]\n{moves} *\n\n{good}"));
        assert_eq!(plies(&games), [3, kept, 3], "{moves}");
        let faults: Vec<_> = games.iter().flat_map(|game| &game.faults).collect();
        assert_eq!(faults.len(), 1, "{moves}");
        assert!(faults[0].to_string().starts_with(&format!("game 2, {message}")), "{}", faults[0]);
    }
}

#[test]
fn a_fault_in_a_variation_ends_only_that_variation() {
    let entry = read_one("1. 11-15 (1. 9-13 22-18 2. 13-9 18-14) 23-19 (1... 1-2) 2. 8-11");
    assert_eq!(codes(&entry.faults), ["man_moves_backwards", "not_your_piece"]);
    assert_eq!(movetext(entry.record().unwrap()), "1. 11-15 (1. 9-13 22-18) 23-19 2. 8-11");
    assert_eq!(entry.unread(), None);
}

#[test]
fn the_text_after_a_fault_is_available() {
    assert_eq!(
        read_one("1. 11-15 22-18 2. 9-13 {?} 18x11 0-1\n").unread(),
        Some("9-13 {?} 18x11 0-1")
    );
}

#[test]
fn an_entry_is_written_with_all_that_could_not_be_read() {
    let entry = read_one("1. 11-15 (1. 9-13 1-2 {why}) 22-18 2. 9-13 18x11");
    let tail = "(1. 9-13) 22-18 {Not read: 1-2 (why) Not read: 9-13 18x11} *\n";
    assert!(entry.to_string().ends_with(tail), "{entry}");
    let frisian = "[GameType \"40\"]\n1. 32-28 *\n";
    assert_eq!(read_one(frisian).to_string(), frisian);
    assert_eq!(read_one("[FEN \"W:W99:B1\"]").to_string(), "[FEN \"W:W99:B1\"]\n*\n");
}

#[test]
fn an_unclosed_comment_does_not_swallow_untagged_games_or_games_on_its_line() {
    for file in [
        "1. 11-15 {oops 23-19 *\n\n1. 9-13 22-18 *\n\n1. 9-14 {fine} *",
        "[White \"a\"] 1. 11-15 {oops * [White \"b\"] 1. 9-13 22-18 * [White \"c\"] 1. 9-14 *",
    ] {
        let games = read(file);
        assert_eq!(plies(&games), [1, 2, 1], "{file}");
        assert_eq!(codes(&games[0].faults), ["unclosed_comment"], "{file}");
    }
}

#[test]
fn a_gap_in_the_move_numbers_gives_a_warning() {
    let warnings = |text| codes(&read_one(text).warnings);
    assert_eq!(warnings("1. 11-15 23-19 3. 8-11"), ["numbers_jump"]);
    for text in ["1. 11-15 2. 23-19 3. 8-11", "1. 11-15 23-19 8-11 22-17 3. 4-8"] {
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
}

#[test]
fn moves_after_the_result_belong_to_the_game() {
    let entry = read_one("[Event \"x\"] 1. 11-15 1-0\n\n23-19 2. 8-11");
    assert_eq!(
        (entry.record().unwrap().plies(), codes(&entry.warnings)),
        (3, vec!["moves_after_result"])
    );
}

#[test]
fn a_game_may_go_on_past_a_draw() {
    let shuffle = "29-25 4-8 25-29 8-4 ";
    assert_eq!(read_valid(&format!("[FEN \"W:WK29:BK4\"] {}", shuffle.repeat(30))).plies(), 120);
}

#[test]
fn each_correction_gives_a_warning() {
    let entry = read_one("[Event \"a\"][Site \"b\"][Site \"c\"]\n[FEN \"?:W2:B9\"]");
    assert_eq!(codes(&entry.warnings), ["repeated_tag", "crowned", "unknown_turn"]);
    assert_eq!(entry.record().unwrap().start.fen(), "B:WK2:B9");
    assert_eq!(entry.tags().get("Site"), Some("b"));
    let hyphened = read_one("[Time-Control \"60\"][Time-Control \"90\"]");
    assert_eq!(codes(&hyphened.warnings), ["repeated_tag"]);
    assert_eq!(read_valid("[FEN \"?:W22:B9\"] 1. 22-18").start.fen(), "W:W22:B9");
    assert_eq!(codes(&read_one("1. 11-15 {a 23-19 {b}").warnings), ["brace_in_comment"]);
}

#[test]
fn lines_are_counted_through_any_line_ending_and_many_buffers() {
    for end in ["\n", "\r\n", "\r"] {
        let game = format!("[Event \"{}\"]{end}1. 11-15 *{end}{end}", "x".repeat(2001));
        let games = read(format!("{}[Event \"x\"]{end}1. 11-12", game.repeat(2500)));
        assert_eq!((games.len(), games[2500].line, games[2500].faults[0].line), (2501, 7501, 7502));
    }
}
