//! `naname probe` and `naname tables`, and the commands that use what they build.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{self, run};

const TWO_KINGS: &str = "W:WK29,K30:BK1";
/// White must take a king, and then has two against one.
const BEFORE_TWO_KINGS: &str = "W:WK22,K32:BK1,K18";

fn naname(store: &TempDir, args: &str) -> Command {
    let mut command = support::naname(&[]);
    command.env("NANAME_TABLES", store.path()).args(args.split(' '));
    command
}

fn answer(store: &TempDir, args: &str) -> Value {
    run(naname(store, args).arg("--json"), 0).json()
}

#[test]
fn probe_builds_what_it_needs() {
    let store = tempdir().unwrap();
    let probe = |args| answer(&store, &format!("probe --fen {args}"));
    let won = json!({"result": "win", "plies": 1, "move": "22x15", "verdict": "win"});
    assert_eq!(probe("W:W22:B18"), won);
    let lost = json!({"result": "loss", "plies": 0, "move": null, "verdict": "loss"});
    assert_eq!(probe("W:W22:B18 --play 22x15"), lost);
    let drawn = probe("W:WK32:BK1");
    assert_eq!((&drawn["result"], &drawn["plies"]), (&json!("draw"), &Value::Null));
    assert!(store.path().join("english/1m-1m.table").exists());
}

#[test]
fn probe_reports_when_a_draw_rule_prevents_the_win() {
    let (store, shuffle) = (tempdir().unwrap(), "29-25 1-5 25-29 5-1 ".repeat(2));
    let mut probe = naname(&store, &format!("probe --fen {TWO_KINGS} --play"));
    let shown = run(probe.arg(shuffle), 0).out;
    assert!(
        shown.contains("For white: win in") && shown.contains("a draw rule ends it"),
        "{shown}"
    );
}

#[test]
fn a_failed_probe_or_build_names_the_cause() {
    let store = tempdir().unwrap();
    for (args, status, cause) in [
        ("probe", 1, "there are 24 pieces"),
        ("probe --fen W:WK29,K30,K31:BK1,K2", 1, "tables build --variant english --pieces 5"),
        ("tables build --variant international --pieces 6", 1, "up to 5 pieces"),
        ("tables build --pieces 7", 2, "--pieces"),
        ("best --tables-memory 7", 2, "--tables-memory"),
        ("tables check --pieces 2", 1, "1k-1k.table is missing"),
    ] {
        run(&mut naname(&store, args), status).assert_only_says(cause);
    }
}

#[test]
fn a_damaged_table_is_built_again() {
    let store = tempdir().unwrap();
    assert!(run(&mut naname(&store, "tables build --pieces 3"), 0).out.starts_with("9 tables"));
    let path = store.path().join("english/2k-1k.table");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    run(&mut naname(&store, "tables check --pieces 3"), 1);
    let warning = run(&mut naname(&store, &format!("best --fen {TWO_KINGS} --depth 2")), 0).err;
    assert!(warning.contains("2k-1k.table") && warning.contains("left out"), "{warning}");
    assert_eq!(run(&mut naname(&store, "best --depth 2"), 0).err, "", "an opening reads no table");

    let warning = run(&mut naname(&store, &format!("probe --fen {TWO_KINGS}")), 0).err;
    assert!(warning.contains("2k-1k.table") && warning.contains("built again"), "{warning}");
    assert_eq!(fs::read(&path).unwrap(), whole);
    assert_eq!(run(&mut naname(&store, "tables check --pieces 3"), 0).out.lines().count(), 9);
}

#[test]
fn a_damaged_win_draw_loss_file_is_named_and_built_again() {
    let store = tempdir().unwrap();
    run(&mut naname(&store, "tables build --pieces 3"), 0);
    let path = store.path().join("english/2k-1k.wdl");
    let (whole, best) =
        (fs::read(&path).unwrap(), format!("best --fen {BEFORE_TWO_KINGS} --depth 2"));
    let (score, mut altered) = (answer(&store, &best)["score"].clone(), whole.clone());
    altered[1100] ^= 1;
    fs::write(&path, altered).unwrap();
    assert!(run(&mut naname(&store, "tables check --pieces 3"), 1).err.contains("2k-1k.wdl"));
    let said = run(naname(&store, &best).arg("--json"), 0);
    assert!(said.err.contains("2k-1k.wdl"), "{}", said.err);
    assert_eq!(said.json()["score"], score);
    assert!(run(&mut naname(&store, "tables build --pieces 3"), 0).err.contains("2k-1k.wdl"));
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_saved_beside_its_table_is_derived_elsewhere() {
    let (store, cache) = (tempdir().unwrap(), tempdir().unwrap());
    run(&mut naname(&store, "tables build --pieces 3"), 0);
    let path = store.path().join("english/2k-1k.wdl");
    let (whole, best) =
        (fs::read(&path).unwrap(), format!("best --fen {BEFORE_TWO_KINGS} --depth 2"));
    let expected = answer(&store, &best);
    // A folder in the file's place stops even root from writing it.
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    for cache in [cache.path(), "/dev/null".as_ref()] {
        let said = run(naname(&store, &best).arg("--json").env("XDG_CACHE_HOME", cache), 0);
        assert_eq!((said.json(), &*said.err), (expected.clone(), ""));
    }
    assert_eq!(fs::read(cache.path().join("naname/wdl/english/2k-1k.wdl")).unwrap(), whole);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hash_table_that_cannot_be_had_gets_an_error_and_the_session_goes_on() {
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -v 1000000 && exec \"$0\" hub", env!("CARGO_BIN_EXE_naname")]);
    let script = "set-param name=table-size value=2\nset-param name=table-size value=1024\n\
                  level depth=2\ngo think\n";
    let said = run(limited.write_stdin(script), 0).out;
    let error = said.lines().next().unwrap();
    assert!(
        error.starts_with("error") && error.contains("1024 MB, so table-size stays 2"),
        "{said}"
    );
    assert!(said.lines().last().unwrap().starts_with("done move="), "{said}");
}

#[test]
fn best_and_hub_use_existing_tables() {
    let store = tempdir().unwrap();
    let score = |flags| {
        answer(&store, &format!("best --fen {TWO_KINGS} --depth 2{flags}"))["score"].as_i64()
    };
    let hub = |setting: &str| {
        let position = format!("WB{}WWee", "e".repeat(27));
        let script = format!(
            "set-param name=variant value=english\n{setting}init\npos pos={position}\n\
             level depth=2\ngo think\n"
        );
        let said = run(naname(&store, "hub").write_stdin(script), 0).out;
        said.lines().rfind(|line| line.starts_with("info")).unwrap().split(' ').count()
    };
    let (estimate, short_line) = (score(""), hub(""));
    let plies = answer(&store, &format!("probe --fen {TWO_KINGS}"))["plies"].as_i64().unwrap();
    assert_eq!(score(""), Some(30_000 - plies));
    assert_eq!(score(" --no-tables"), estimate);
    assert!(hub("") > short_line + 20);
    assert_eq!(hub("set-param name=tables value=none\n"), short_line);
}

#[test]
fn review_gives_the_proven_result_before_and_after_a_blunder() {
    let store = tempdir().unwrap();
    run(&mut naname(&store, "tables build --pieces 3"), 0);
    let game = "[GameType \"21\"] [FEN \"W:WK14,K32:BK1\"] 1. 14-9 1-5 2. 32-27 *";
    let moves = run(naname(&store, "review - --json").write_stdin(game), 0).json_lines();
    let last = moves.last().unwrap();
    assert_eq!(last["proven_before"]["result"], "win");
    assert_eq!(last["proven_after"], json!({"result": "draw", "plies": null}));
    assert_eq!(last["mark"], "blunder");
    let text = last["text"].as_str().unwrap();
    assert!(text.contains("perfect play: White wins in") && text.ends_with("→ Drawn."), "{text}");
}
