//! Files as people save and type them give the same games as clean ones.

use std::time::Duration;

use naname_pdn::{GameResult, Step};
use naname_rules::Color;

use crate::{codes, movetext, plies, read, read_one, read_valid};

#[track_caller]
fn assert_same_moves(clean: &str, spellings: &[&str]) {
    for spelling in spellings {
        assert_eq!(movetext(&read_valid(spelling)), clean, "{spelling}");
    }
}

#[test]
fn numeric_moves_in_any_spelling() {
    assert_same_moves(
        "1. 11-15 22-18 2. 15x22 25x18 3. 8-11",
        &[
            "1.11-15 22-18 2.15x22 25x18 3.8-11",
            "11-15 22-18 15x22 25x18 8-11",
            "1. 11x15 22x18 2. 15-22 25-18 3. 8x11 *",
            "1. 11–15 22—18 2. 15×22 25X18 3. 8−11",
            "1. 11 - 15 22 -18 2. 15 x 22 25:18 3.  8- 11",
            "01. 11-15 22-18 02. 15x22 25x18 03. 08-11 .",
            "１．１１－１５　２２ー１８　２．１５ｘ２２　２５×１８　３．８－１１",
            "1. 11-15, 22-18; 2. 15x22, 25x18, 3. 8-11.",
            "1 11-15 22-18 2 15x22 25x18 3 8-11",
            "1: 11-15 22-18 2- 15x22 25x18 3/ 8-11",
            "> 1. 11-15 22-18\n> > 2. 15x22 25x18 3. 8-11",
            "1) 11-15 22-18 2) 15x22 25x18 3) 8-11",
            "1. 11-15 1... 22-18 2. 15x22 2. ... 25x18 3. 8-11 4.",
            "1. 1115 2218 2. 1522 2518 3. 0811",
            "1.\n11-15\t22-\n18\r\n2.\u{a0}15x22\r25x18 3. 8-11\n\u{1a}",
        ],
    );
}

#[test]
fn algebraic_moves_in_any_spelling() {
    assert_same_moves(
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5",
        &[
            "1. C3-D4 F6-E5 2. D4:F6 G7XE5",
            "1. c3d4 f6e5 2. d4f6 g7e5",
            "1. cd4 fe5 2. d:f6 gxe5",
            "1.cd4 fe5 2.df6 g-e5",
            // With the Cyrillic letters that look like c, e and x.
            "1. с3-d4 f6-е5 2. d4хf6 g7:е5",
            "[GameType \"25\"] 1. 22-18 11-15 2. 18x11 8x15",
        ],
    );
}

#[test]
fn a_capture_with_any_of_its_landing_squares() {
    for capture in [
        "29x6",
        "29x22x15x6",
        "29x15x6",
        "29x22x6",
        "29-22-15-6",
        "29- 22- 15- 6",
        "K29x6",
        "29 x 22 x 15 x 6",
    ] {
        let record =
            read_valid(&format!("[GameType \"21\"][FEN \"W:W29:B25,18,10,4\"] 1. {capture}"));
        assert_eq!(record.end().fen(), "B:W6:B4", "{capture}");
    }
}

#[test]
fn a_complete_route_means_that_move() {
    let record = read_valid("[GameType \"25\"][FEN \"W:WKc3:Be5,g5,b4,f2\"] 1. c3xa5");
    assert_eq!(record.end().fen(), "B:WKa5:Be5,g5,f2");
}

#[test]
fn later_moves_decide_an_ambiguous_capture() {
    let game = |rest| {
        read_valid(&format!("[GameType \"21\"][FEN \"W:W27:B1,15,16,23,24\"] 1. 27x11 {rest}"))
    };
    assert_eq!(movetext(&game("15-18")), "1. 27x20x11 15-18");
    assert_eq!(
        movetext(&game("1-5 (16-19) 2. 11-8 16-20")),
        "1. 27x18x11 1-5 (1... 16-19) 2. 11-8 16-20"
    );
}

#[test]
fn tags_in_any_spelling() {
    for tag in [
        r#"[White "O'Neil, A."]"#,
        r#"[ white   "O'Neil, A." ]"#,
        r#"[WHITE"O'Neil, A."]"#,
        "[White “O'Neil, A.”]",
        r#"[white- "O'Neil, A."]"#,
        "［White　＂O'Neil, A.＂］",
        "[White 'O'Neil, A.']",
        "[White O'Neil, A.]",
        "[White: \"O'Neil, A.\"]",
        "[White \"O'Neil, A.\"",
        "[White \"O'Neil, A.]",
        "[White \"O'Neil,\nA.\"]",
    ] {
        let record = read_valid(&format!("[Event \"x\"]\n{tag}\n[Black \"B\"]\n1. 11-15"));
        let tags: Vec<_> = record.tags.iter().collect();
        assert_eq!(tags, [("Event", "x"), ("White", "O'Neil, A."), ("Black", "B")], "{tag}");
    }
}

#[test]
fn quotes_and_backslashes_in_a_tag() {
    for (written, value) in [
        (r#""\"64\", 1974""#, r#""64", 1974"#),
        (r#""The "Kelso" cup""#, r#"The "Kelso" cup"#),
        (r#""C:\games\""#, r"C:\games\"),
        (r#""a \"] b""#, r#"a "] b"#),
        (r#""«Нева»""#, "«Нева»"),
    ] {
        assert_eq!(read_valid(&format!("[Site {written}]\n*")).tags.get("Site"), Some(value));
    }
}

#[test]
fn a_typo_in_one_tag_does_not_affect_the_next_on_its_line() {
    for (site, value) in [(r#""C:\games\"]"#, r"C:\games\"), (r#""Leeds]"#, "Leeds")] {
        let record = read_valid(&format!("[Site {site} [White \"Anna\"] 1. 11-15"));
        assert_eq!(record.tags.iter().collect::<Vec<_>>(), [("Site", value), ("White", "Anna")]);
    }
}

#[test]
fn words_among_the_tags_do_not_split_a_game() {
    let record = read_valid("[FEN \"W:W22:B9\"]\n# from round 2\n[White \"Anna\"]\n1. 22-18");
    assert_eq!(movetext(&record), "{# from round 2} 1. 22-18");
    let problems = read("[FEN \"W:W22:B9\"]\nWhite wins\n[FEN \"W:W23:B9\"]\nA draw\n");
    let remarks: Vec<_> = problems.iter().map(|game| movetext(game.record().unwrap())).collect();
    assert_eq!(remarks, ["{White wins}", "{A draw}"]);
}

#[test]
fn a_result_in_words_or_under_the_moves() {
    let games = read(
        "[White \"a\"]\n1. 11-15\n[Result \"White wins\"]\n\n[White \"b\"]\n1. 9-13\n[Result \"Draw\"]",
    );
    let results: Vec<_> = games.iter().map(|game| game.record().unwrap().result).collect();
    assert_eq!(results, [Some(GameResult::Win(Color::White)), Some(GameResult::Draw)]);
    assert!(read_valid("[Result \"adjourned\"] *").to_string().contains("[Result \"adjourned\"]"));
}

#[test]
fn a_time_in_parentheses_is_no_variation() {
    assert_same_moves(
        "1. 11-15 {(9:13)} 22-18 {(1:05:30)} 2. 15x22",
        &["1. 11-15 (9:13) 22-18 (1:05:30) 2. 15x22"],
    );
    assert_eq!(
        movetext(&read_valid("[FEN \"W:W22:B17,18\"] 1. 22:15 (22:13)")),
        "1. 22x15 (1. 22x13)"
    );
}

#[test]
fn results_in_the_points_of_either_board() {
    let result = |text: &str| read_valid(text).result;
    for win in ["1-0", "2-0", "1:0", "2 - 0", "１－０"] {
        assert_eq!(
            result(&format!("1. 11-15 {win}")),
            Some(GameResult::Win(Color::Black)),
            "{win}"
        );
        assert_eq!(
            result(&format!("1. 32-28 {win}")),
            Some(GameResult::Win(Color::White)),
            "{win}"
        );
    }
    for draw in ["1-1", "1/2-1/2", "½-½", "½–½", "1/2", "0.5-0.5"] {
        assert_eq!(result(&format!("1. c3-d4 {draw}")), Some(GameResult::Draw), "{draw}");
    }
    assert_eq!(result("[Result \"0-2\"] 1. 32-28 *"), Some(GameResult::Win(Color::Black)));
    assert_eq!(codes(&read_one("[Result \"0-1\"] 1. 32-28 1-0").warnings), ["results_differ"]);
}

#[test]
fn a_score_is_not_a_move_and_a_move_is_not_a_score() {
    let record = read_valid(
        "[Result \"1-7\"] 1. 32-28 17-21 2. 37-32 12-17 3. 41-37 7-12 4. 46-41 1-7 5. 31-26 1-7",
    );
    assert_eq!((record.plies(), record.result), (9, None));
    assert!(record.to_string().contains("[Result \"1-7\"]"));
    assert_eq!(read_valid("[FEN \"W:WK1:B36\"] 1. 1-18 1-1").plies(), 1);
}

#[test]
fn a_star_ends_the_game_or_marks_the_only_move() {
    assert_same_moves(
        "1. 11-15 22-18 2. 15x22 $7 25x18",
        &["1. 11-15 22-18 2. 15x22* 25x18*", "1. 11-15 22-18 2. 15x22 * 25x18 *"],
    );
    assert_eq!(movetext(&read_valid("1. 11-15 22-18 2. 15x22* 1-0")), "1. 11-15 22-18 2. 15x22 $7");
    assert_eq!(plies(&read("32-28 19-23 * 33-28 * 1. 11-15* 1. 9-13")), [2, 1, 1, 1]);
}

#[test]
fn annotations_are_kept() {
    let text = "{Before} 1. 32-28!? $14 {[%clk 0:04:59] Good} 19-23(?) \
                (1... 18-23 {[%clock w0:01:00 B0:01:05]} 2. 38-32 (2. 37-32? $902 23-29!) 12-18) 2. 28x19";
    let record = read_valid(text);
    assert_eq!(movetext(&record), text);
    let [first, second, _] = &record.line.nodes[..] else { panic!() };
    assert_eq!(first.comment.clock(Color::White), Some(Duration::from_secs(299)));
    assert_eq!(first.comment.prose(), "Good");
    let clock = second.variations[0].nodes[0].comment.clock(Color::Black);
    assert_eq!(clock, Some(Duration::from_secs(65)));
}

#[test]
fn remarks_without_braces_become_comments() {
    assert_same_moves(
        "1. 11-15 {Old Faithful} 23-19",
        &[
            "1. 11-15 % Old Faithful\n23-19",
            "1. 11-15 ; Old Faithful\n23-19",
            "1. 11-15 ｛Old Faithful｝ 23-19",
        ],
    );
    assert_same_moves("1. 11-15 {(see 3)} 23-19 {+-}", &["1. 11-15 (see 3) 23-19 +-"]);
    assert_same_moves("1. 11-15 {[Diagram 3]} 23-19", &["1. 11-15\n[Diagram 3]\n23-19"]);
    assert_same_moves("1. 11-15 {[%clk 0:01:00]}", &["1. 11-15 [%clk 0:01:00]"]);
    assert_same_moves("{Black to win} 1. 11-15", &["[Event \"x\"]\nBlack to win\n1. 11-15"]);
    assert_same_moves("1. 11-15 {Lost on time, move 2.}", &["1. 11-15Lost on time, move 2. 0-1"]);
    assert_same_moves("1. 11-15 {Resigned}", &["1. 11-15 1-0 {Resigned}"]);
    assert_eq!(codes(&read_one("1. 11-15 resigns").warnings), ["prose_kept"]);
}

#[test]
fn a_variation_may_go_on_from_its_move_or_come_before_it() {
    assert_same_moves("1. 11-15 (1. 11-15 22-18) 23-19", &["1. 11-15 (22-18) 23-19"]);
    assert_same_moves("1. 11-15 (1. 9-13)", &["(1. 9-13) 1. 11-15"]);
}

#[test]
fn a_fragment_keeps_its_numbers_and_setups() {
    let start = "[FEN \"B:W31,45:B6,20\"]";
    for moves in ["41... 6-11", "41. ... 6-11", "41… 6-11", "41. 6-11"] {
        assert_eq!(
            movetext(&read_valid(&format!("{start} {moves} 42. 31-27"))),
            "41... 6-11 42. 31-27"
        );
    }
    let record = read_valid("1. 32-28 /FEN \"B:W50:B1\"/ 1-6");
    assert!(matches!(record.line.nodes[1].step, Step::Setup(_)));
    assert_eq!((record.plies(), record.end().fen().as_str()), (2, "W:W50:B6"));
}

#[test]
fn games_are_told_apart_without_events_results_or_blank_lines() {
    for file in [
        "[White \"a\"] 1. 11-15 23-19 1-0[White \"b\"] 1. 9-13",
        "[White \"a\"]\n1. 11-15 23-19\n[Black \"b\"]\n1. 9-13",
        "1. 11-15 23-19 1-0 1. 9-13 0-1",
        "1. 11-15 23-19\n1. 9-13",
        "Game 1: 1. 11-15 23-19 *\nGame 2: 1. 9-13 *",
        "[White \"a\"]\r\r\n[Black \"a\"]\r\r\n1. 11-15 23-19\r\r\n[White \"b\"]\r\r\n1. 9-13",
        "[White \"a\"]\n\n[Black \"a\"]\n\n1. 11-15 23-19\n\n[White \"b\"]\n\n1. 9-13",
    ] {
        let games = read(file);
        assert_eq!(plies(&games), [2, 1], "{file}");
        assert!(games.iter().all(|game| game.faults.is_empty()), "{file}");
    }
}

#[test]
fn diagrams_are_told_apart_without_results() {
    for file in [
        "[Event \"1\"]\n[FEN \"W:W19:B5\"]\n\n[White \"w\"]\n[Event \"2\"]\n[FEN \"W:W18:B6\"]",
        "[Event \"1\"]\n[FEN \"W:W19:B5\"]\n[Event \"2\"]\n[FEN \"W:W18:B6\"]",
        "[FEN \"W:W19:B5\"]\n[FEN \"W:W18:B6\"]",
        "W:W19:B5.\nW:W18:B6.",
        "Problem 1\nW: W19 : B5\n\nProblem 2\n\"W:W18:B6\"",
    ] {
        let fens: Vec<_> =
            read(file).iter().map(|game| game.record().unwrap().start.fen()).collect();
        assert_eq!(fens, ["W:W19:B5", "W:W18:B6"], "{file}");
    }
}

#[test]
fn titles_and_footers_are_left_out() {
    let game = "[Event \"x\"]\n1. 11-15 23-19 1-0\n";
    for title in [
        "Club games",
        "2003-05-23",
        "1990-1995 (selected)",
        "1. Round",
        "11-15 openings, 9-13 too",
        "Round 1-2: W: Brown",
        "# [draft] exported 12.05.2020",
        "=======",
        "第１回　大会",
    ] {
        let games = read(format!("{title}\n\n{game}\n{title}\n{game}\n{title}\n"));
        assert_eq!(games.len(), 2, "{title}");
        for entry in games {
            assert_eq!(
                (entry.record(), &entry.faults[..]),
                (Some(&read_valid(game)), &[][..]),
                "{title}"
            );
        }
    }
    assert_eq!(read("Nothing but words.\n"), []);
    assert_eq!(read(""), []);
}

#[test]
fn a_comment_between_games_opens_the_next_one() {
    let games = read("1. 11-15 * {Ends}\n\n{Begins}\n[Event \"x\"]\n1. 9-13 *");
    let texts: Vec<_> = games.iter().map(|game| movetext(game.record().unwrap())).collect();
    assert_eq!(texts, ["1. 11-15 {Ends}", "{Begins} 1. 9-13"]);
}
