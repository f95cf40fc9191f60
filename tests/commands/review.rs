//! `naname review`.

use serde_json::{Value, json};

use crate::support::{Output, naname, run};

/// White walks into a three-for-four, and Black overlooks it.
const TRAP: &str = "[GameType \"20\"]\n1. 32-28 18-23 2. 37-32 {Too soon.} 12-18 *\n";
const EXCHANGE: &str = "[GameType \"21\"]\n1. 11-15 22-18 2. 15x22 *\n";

fn review(pdn: &str, flags: &[&str], status: i32) -> Output {
    run(naname(&["review", "-"]).args(flags).write_stdin(pdn), status)
}

#[test]
fn annotates_a_game_and_keeps_existing_annotations() {
    let Output { out: pdn, err } = review(TRAP, &[], 0);
    assert_eq!(err, "");
    let text = pdn.replace('\n', " ");
    for part in [
        "37-32?? {Too soon. Blunder (",
        "This allows a shot: Black gives three and takes four.} (2. 37-32 23-29 ",
        "Black had a shot here: give three and take four.} (2... 23-29 ",
    ] {
        assert!(text.contains(part), "no `{part}` in {pdn}");
    }
    assert_eq!(review(&pdn, &[], 0).out, pdn, "a second review adds nothing");
    assert!(review(&TRAP.replace("37-32", "37-32!?"), &[], 0).out.contains("37-32!?"));
}

#[test]
fn explains_in_japanese() {
    let pdn = review(TRAP, &["--language", "ja"], 0).out;
    assert!(
        pdn.contains("この手にはショットが決まります。黒は3個を取らせて4個を取ります。"),
        "{pdn}"
    );
}

#[test]
fn prints_a_line_of_json_for_each_move() {
    let moves = review(&format!("{EXCHANGE}{TRAP}"), &["--json"], 0).json_lines();
    let field = |name: &str| Value::from_iter(moves.iter().map(|line| line[name].clone()));
    assert_eq!(field("game"), json!([1, 1, 1, 2, 2, 2, 2]));
    assert_eq!(field("ply"), json!([1, 2, 3, 1, 2, 3, 4]));
    assert_eq!(field("forced"), json!([false, false, true, false, false, false, false]));
    assert_eq!(field("mark"), json!([null, null, null, null, null, "blunder", "blunder"]));
    let (slip, reason) = (&moves[5], &moves[5]["reason"]);
    assert_eq!([&slip["side"], &slip["move"]], ["white", "37-32"]);
    assert_eq!(
        [&reason["kind"], &reason["motif"], &reason["line"][0]],
        ["allows", "shot", "23-29"]
    );
    assert_eq!([&reason["gives"], &reason["takes"]], [3, 4]);
}

#[test]
fn a_positional_reason_has_a_motif_a_line_and_words() {
    let pdn = "[GameType \"21\"]\n[FEN \"B:W7,15,27,29,30:B1,4,8,18,22\"]\n1. 1-5 *";
    let moves = review(pdn, &["--json"], 0).json_lines();
    let reason = &moves[0]["reason"];
    assert_eq!([&reason["kind"], &reason["motif"]], ["concedes", "open_back_row"]);
    assert!(reason["line"].is_array() && reason["squares"][0].is_string(), "{reason}");
    assert!(moves[0]["text"].as_str().unwrap().contains("back row is open"), "{moves:?}");
}

#[test]
fn reviews_only_the_game_asked_for() {
    let file = format!("{TRAP}{EXCHANGE}");
    let moves = review(&file, &["--json", "--game", "2"], 0).json_lines();
    assert_eq!((moves.len(), &moves[0]["game"]), (3, &json!(2)));
    review(&file, &["--game", "3"], 1).assert_only_says("no game 3: the file's last is game 2");
    review(&file, &["--game", "0"], 2).assert_only_says("--game");
}

#[test]
fn reviews_a_faulty_game_up_to_the_fault_and_then_the_next_game() {
    let file = format!("{}{EXCHANGE}", EXCHANGE.replace("15x22", "9-13"));
    let output = review(&file, &["--json"], 1);
    assert_eq!(output.json_lines().len(), 2 + 3);
    assert!(output.err.contains("1 of 2 games has a fault"), "{}", output.err);
}

#[test]
fn goes_on_from_a_position_set_up_in_mid_game() {
    let pdn = "[GameType \"21\"]\n1. 11-15 /FEN \"B:WK3,K23:BK10,K22\"/ 10-15 *";
    let moves = review(pdn, &["--json"], 0).json_lines();
    assert_eq!([&moves[1]["fen"], &moves[1]["reason"]["motif"]], ["B:WK3,K23:BK10,K22", "threat"]);
}
