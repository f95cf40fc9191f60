//! `naname moves`, `perft`, `best` and `bench`, and the position flags that they share.

use serde_json::{Value, json};

use crate::support::{naname, run};

fn stdout(args: &[&str]) -> String {
    run(&mut naname(args), 0).out
}

fn moves(args: &[&str]) -> Value {
    run(naname(&["moves", "--json"]).args(args), 0).json()
}

fn assert_fails(args: &[&str], status: i32, cause: &str) {
    run(&mut naname(args), status).assert_only_says(cause);
}

#[test]
fn moves_lists_each_move_with_the_position_after_it() {
    assert_eq!(
        moves(&["--fen", "W:W27:B15,16,23,24"]),
        json!({
            "fen": "W:W27:B15,16,23,24",
            "status": "playing",
            "moves": [
                {"move": "27x18x11", "fen": "B:W11:B16,24"},
                {"move": "27x20x11", "fen": "B:W11:B15,23"},
            ],
        })
    );
}

#[test]
fn each_variant_starts_in_its_own_notation() {
    assert_eq!(moves(&[]), moves(&["--variant", "english"]));
    for (variant, count, first) in [
        ("english", 7, "9-13"),
        ("russian", 7, "a3-b4"),
        ("brazilian", 7, "a3-b4"),
        ("International", 9, "31-26"),
        ("pool", 7, "9-13"),
        ("italian", 7, "21-17"),
        ("spanish", 7, "9-13"),
        ("czech", 7, "a3-b4"),
    ] {
        let listing = moves(&["--variant", variant]);
        assert_eq!(listing["moves"].as_array().unwrap().len(), count);
        assert_eq!(listing["moves"][0]["move"], first);
    }
}

#[test]
fn play_takes_moves_as_pasted_from_a_record() {
    assert_eq!(moves(&["--play", "1. 11-15 22-18"])["moves"][0]["move"], "15x22");
    for play in
        ["１．１１－１５　２２－１８", "11 - 15---A {Old Faithful} (9-14) 22-18 *", "c3-d4 f6-e5"]
    {
        assert_eq!(moves(&["--play", play])["moves"][0]["move"], "15x22", "{play}");
    }
}

#[test]
fn a_finished_game_has_a_status_and_no_moves() {
    for (fen, play, status) in [
        ("W:W22:B18", "22x15", "white"),
        ("W:W29:B22,25", "", "black"),
        ("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32", "draw"),
    ] {
        let listing = moves(&["--fen", fen, "--play", play]);
        assert_eq!((&listing["status"], &listing["moves"]), (&json!(status), &json!([])));
    }
}

#[test]
fn text_output_shows_the_board_and_the_status() {
    let start = stdout(&["moves"]);
    assert!(start.contains("b   b   b   b") && start.contains("9-13 9-14"), "{start}");
    assert!(stdout(&["moves", "--fen", "W:W29:B22,25"]).contains("cannot move"));
}

#[test]
fn a_mirrored_board_is_drawn_with_its_playing_corner_on_the_right() {
    for (variant, fen) in [("italian", "W:WK32:B5"), ("spanish", "W:WK1:B28")] {
        let text = stdout(&["moves", "--variant", variant, "--fen", fen]);
        let bottom = text.lines().find(|line| line.contains(" W")).unwrap();
        assert!(bottom.rfind('.') < bottom.find('W'), "{text}");
    }
}

#[test]
fn a_warning_stays_out_of_the_json() {
    let done = run(&mut naname(&["moves", "--json", "--fen", "W:W1:B12"]), 0);
    assert_eq!(done.json()["fen"], "W:WK1:B12");
    assert!(done.err.contains("was made a king"));
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(stdout(&["perft", "0"]), "1\n");
    assert_eq!(stdout(&["perft", "--threads", "2", "8"]), "845931\n");
    assert_eq!(stdout(&["perft", "--variant", "international", "5"]), "27117\n");
    assert_eq!(stdout(&["perft", "--play", "11-15 22-18", "1"]), "1\n");
}

#[test]
fn best_gives_a_move_with_its_score_and_line() {
    let fen = "W:W27:B15,16,23";
    let best = run(&mut naname(&["best", "--json", "--depth", "4", "--fen", fen]), 0).json();
    assert_eq!((&best["move"], &best["line"][0]), (&json!("27x11"), &json!("27x11")));
    assert!(best["score"].is_i64() && best["depth"].is_u64() && best["nodes"].is_u64(), "{best}");
    assert_fails(&["best", "--fen", "W:W29:B22,25"], 1, "the game is over");
}

#[test]
fn bad_input_exits_1_and_names_the_cause() {
    for command in [&["moves", "--json"][..], &["perft", "1"], &["best", "--depth", "1"]] {
        for (flags, cause) in [
            (&["--fen", "nonsense"][..], "side to move"),
            (&["--fen", "W:W33:B1"], "square 33 is not on the 8x8 board"),
            (&["--fen", "W:W21,21:B1"], "square 21 is listed twice"),
            (&["--play", "11-15 hello"], "move 2 (hello)"),
            (&["--play", "11-15 22-18 9-13"], "move 3 (9-13): a capture is possible"),
            (&["--fen", "W:W27:B15,16,23,24", "--play", "27x11"], "27x18x11 or 27x20x11"),
            (&["--variant", "italian", "--fen", "W:W30:BK26", "--play", "30x21"], "a king"),
            (&["--fen", "W:W22:B18", "--play", "22x15 1-5"], "the game is over"),
        ] {
            assert_fails(&[command, flags].concat(), 1, cause);
        }
    }
}

#[test]
fn a_usage_error_exits_2_and_names_the_cause() {
    assert_fails(&["moves", "--variant", "frisian"], 2, "english, russian, brazilian");
    assert_fails(&["moves", "--depth", "3"], 2, "--depth");
    assert_fails(&["best", "--level", "11"], 2, "--level");
    assert_fails(&["best", "--depth", "2", "--nodes", "9"], 2, "cannot be used with");
    assert_fails(&["serve", "--origin", "club.example"], 2, "as in https://");
    assert_fails(&["serve", "--keep-days", "0"], 2, "--keep-days");
    assert_fails(&["perft"], 2, "<DEPTH>");
    assert_fails(&["perft", "deep"], 2, "'deep'");
    assert_fails(&["perft", "--threads", "0", "1"], 2, "--threads");
}

/// A change that is meant to alter the search or the weights updates these. Any other must not.
#[test]
fn bench_counts_the_known_nodes() {
    let lines = stdout(&["bench"]);
    let words = lines.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let counts: Vec<(&str, u64)> =
        words.map(|words| (words[0], words[1].parse().unwrap())).collect();
    assert_eq!(
        counts,
        [
            ("english", 1_627_603),
            ("russian", 2_555_374),
            ("brazilian", 2_220_685),
            ("international", 6_792_302),
            ("pool", 2_972_746),
            ("italian", 1_625_036),
            ("spanish", 2_371_522),
            ("czech", 2_296_629),
            ("total", 22_461_897),
        ]
    );
}
