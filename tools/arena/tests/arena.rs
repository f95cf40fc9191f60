//! Whole matches, between real processes.
#![cfg(test)]

use std::{fs, process::Command};

use naname_pdn::{GameResult, Reader, Record};
use naname_rules::{Game, Variant};

struct Match {
    code: Option<i32>,
    report: String,
    errors: String,
    games: Vec<Record>,
}

/// Plays a match in which engine B misbehaves as `fault` says.
fn play(fault: &str, flags: &str) -> Match {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good"), "11-15 23-19\n\nB:W21-32:B1-11,15\n").unwrap();
    fs::write(folder.path().join("bad"), "11-15\n11-19\n").unwrap();
    let engine = shlex::try_quote(env!("CARGO_BIN_EXE_naname-faulty-engine")).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_naname-arena"))
        .current_dir(&folder)
        .args([&*engine, &format!("{engine} {fault}"), "--pdn", "games", "--set", "table-size=1"])
        .args(flags.split_whitespace())
        .output()
        .unwrap();
    let pdn = fs::read(folder.path().join("games")).unwrap_or_default();
    Match {
        code: output.status.code(),
        report: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
        games: Reader::new(&pdn[..])
            .map(|entry| entry.unwrap().record().unwrap().clone())
            .collect(),
    }
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no `{words}` in:\n{text}");
}

#[test]
fn equal_engines_mirror_each_other_and_the_rules_end_every_game() {
    for &variant in Variant::ALL {
        let played =
            play("", &format!("--variant {variant} --games 3 --nodes 200 --concurrency 2"));
        assert_says(&played.report, "2 openings; pairs by A's points, 0 to 2: [0, 0, 2, 0, 0]");
        assert_says(&played.report, "50.0%, Elo +0.0");
        assert_eq!(played.games.len(), 4);
        for pair in played.games.chunks(2) {
            assert!(pair[0].moves().eq(pair[1].moves()));
            assert_eq!(pair[0].tags.get("White"), pair[1].tags.get("Black"));
            let mut game = Game::new(pair[0].start);
            for ((position, mv), node) in pair[0].moves().zip(&pair[0].line.nodes) {
                let asked = game.ply() >= 6 && position.legal_moves().len() > 1;
                assert_eq!(node.comment != Default::default(), asked);
                game.play(mv).unwrap();
            }
            let winner = game.outcome().unwrap().winner();
            assert_eq!(pair[0].result, Some(GameResult::from_winner(winner)));
        }
    }
}

#[test]
fn the_sequential_test_stops_a_lopsided_match_either_way() {
    for (depths, verdict) in [("6,1", "passed"), ("1,6", "failed")] {
        let flags = format!("--variant russian --games 200 --sprt -20,20 --depth {depths}");
        let played = play("", &flags);
        assert_says(&played.report, verdict);
        assert!(played.games.len() < 100);
        assert!(!played.report.contains("Adjudicated"));
    }
}

#[test]
fn adjudication_is_reported() {
    let played = play("", "--games 4 --depth 6,2 --adjudicate-win 1");
    let early =
        played.games.iter().filter(|game| game.tags.get("Termination") == Some("adjudicated"));
    assert_says(&played.report, &format!("Adjudicated: {} won, 0 drawn", early.count()));
}

#[test]
fn a_fault_loses_the_game_and_the_match_goes_on() {
    for (fault, name, patience) in
        [("illegal", "illegal move", 60), ("crash", "crash", 60), ("hang", "hang", 2)]
    {
        let played = play(fault, &format!("--games 2 --depth 1 --patience {patience}"));
        assert_says(&played.report, "2 games: +2 =0 -0");
        assert_says(&played.report, &format!("(B): forfeits 2 ({name}: 2)"));
        assert_says(&played.errors, &format!("(B) forfeits: {name}"));
        assert_says(played.games[0].tags.get("Termination").unwrap(), name);
    }
}

#[test]
fn openings_come_from_a_file_and_time_is_measured() {
    let played = play("", "--variant english --openings good --games 6 --time 0.001 --nodes 500");
    assert_says(&played.report, "2 openings");
    assert_says(&played.report, "ms a move");
    assert_says(&played.report, "by its own clock");
    let from_fen = played.games.iter().filter(|game| game.start.fen().ends_with("11,15"));
    assert!([2, 4].contains(&from_fen.count()));
}

#[test]
fn a_match_that_would_measure_the_wrong_thing_is_refused() {
    for (flags, code, reason) in [
        ("--set-a thread=2", 1, "it has no parameter `thread`"),
        ("--set-b threads=0", 1, "threads is a whole number"),
        ("--variant english --openings bad", 1, "bad, line 2"),
        ("--openings absent", 1, "cannot read absent"),
        ("--time NaN", 2, "from 0 to a million"),
        ("--sprt 5,0", 2, "the smaller first"),
    ] {
        let played = play("", flags);
        assert_says(&played.errors, reason);
        assert_eq!(played.code, Some(code));
    }
}
