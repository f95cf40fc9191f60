//! `naname pdn check` and `pdn format`.

use serde_json::{Value, json};

use crate::support::{Output, naname, run};

fn pdn(args: &[&str], input: impl Into<Vec<u8>>, status: i32) -> Output {
    run(naname(&["pdn"]).args(args).write_stdin(input), status)
}

const MIXED: &str = "[GameType \"20\"]\n[FEN \"W:W33,45:B18\"]\n1. 33-28 18-23 2. 45-40 23x32 0-2\n\n\
                     [GameType \"40\"]\n1. 32-28 *\n\n\
                     [GameType \"21\"]\n[FEN \"B:W30:B1\"]\n1. 1-6 *\n";

#[test]
fn check_lists_every_game_and_then_fails() {
    let output = pdn(&["check", "--json", "-"], MIXED, 1);
    let games = output.json_lines();
    assert_eq!(
        games[0],
        json!({
            "game": 1, "variant": "international", "plies": 2, "fen": "W:W28,45:B23",
            "tags": {"GameType": "20", "FEN": "W:W33,45:B18"},
            "error": "game 1, line 3, move 2. 45-40: a capture is possible, so one must be made",
            "code": "capture_required", "assumed": false,
        })
    );
    assert_eq!((&games[1]["variant"], &games[1]["fen"]), (&Value::Null, &Value::Null));
    assert!(games[1]["error"].as_str().unwrap().contains("Frisian"));
    assert_eq!((&games[2]["fen"], &games[2]["error"]), (&json!("W:W30:B6"), &Value::Null));
    assert!(output.err.ends_with("error: 2 of 3 games have faults\n"), "{}", output.err);
}

#[test]
fn check_reports_an_assumed_variant() {
    let file = "[White \"Anna\"][Black \"Ben\"] 1. 11-15 1-0 [Event \"Two\"][FEN \"W:Wc3:Bb6\"]";
    let output = pdn(&["check", "-"], file, 0);
    assert_eq!(
        output.out,
        "game 1: english, 1 ply, Ben - Anna, 1-0\ngame 2: russian (assumed), 0 plies, Two\n2 games, no faults\n"
    );
    assert!(output.err.contains("russian was assumed for 1 game"), "{}", output.err);
}

#[test]
fn an_italian_file_is_listed_and_written_as_one() {
    let file = "[Bianco \"Anna\"][Nero \"Bruno\"][Risultato \"0-1\"] 1. 23-19 12-15 2. 19x12";
    let listed = "game 1: italian, 3 plies, Anna - Bruno, 0-1\n1 game, no faults\n";
    assert_eq!(pdn(&["check", "-"], file, 0).out, listed);
    let clean = pdn(&["format", "-"], file, 0).out;
    assert!(clean.contains("[GameType \"22,W,8,8,N2,1\"]"), "{clean}");
    assert_eq!(pdn(&["check", "-"], clean, 0).out, listed);
}

#[test]
fn flags_override_the_guessed_variant_and_encoding() {
    let file = b"[White \"Jos\xe9\"] 1. c3-d4".as_slice();
    assert!(pdn(&["check", "-"], file, 0).err.contains("was read as windows-1252"));
    let output =
        pdn(&["check", "--json", "--variant", "brazilian", "--encoding", "cp1251", "-"], file, 0);
    let game = &output.json_lines()[0];
    assert_eq!((&game["variant"], &game["tags"]["White"]), (&json!("brazilian"), &json!("Josй")));
    assert_eq!(output.err, "");
}

#[test]
fn format_writes_clean_pdn_and_is_idempotent() {
    let output = pdn(
        &["format", "-"],
        "Our games\r\n[white “Anna”]\r\n01. cd4 F6–E5 2. d4:f6* g7:e5 2-0",
        0,
    );
    let clean = "[White \"Anna\"]\n[Result \"1-0\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5 2. d4xf6 $7 g7xe5 *\n\n";
    assert_eq!(output.out, clean);
    let again = pdn(&["format", "-"], clean, 0);
    assert_eq!((again.out.as_str(), again.err.as_str()), (clean, ""));
}

#[test]
fn format_keeps_what_it_could_not_read() {
    let output = pdn(&["format", "-"], MIXED, 1);
    assert!(output.out.contains("1. 33-28 18-23 {Not read: 45-40 23x32 0-2} *"), "{}", output.out);
    assert!(output.out.contains("\n\n[GameType \"40\"]\n1. 32-28 *\n\n"), "{}", output.out);
    assert!(pdn(&["check", "-"], output.out, 1).err.ends_with("1 of 3 games has a fault\n"));
}

#[test]
fn bad_input_and_usage_errors_name_the_cause() {
    for (args, input, status, cause) in [
        (&["check", "-"][..], "Dear Anna,", 1, "holds no game"),
        (&["check", "-"], "\u{1f}\u{8}\0\0\0\u{3}", 1, "not a text file"),
        (&["check", "no-such.pdn"], "", 1, "cannot open no-such.pdn"),
        (&["format", "src"], "", 1, "src"),
        (&["check", "--encoding", "klingon", "-"], "", 2, "unknown encoding"),
        (&["format"], "", 2, "<FILE>"),
    ] {
        pdn(args, input, status).assert_only_says(cause);
    }
}
