//! `naname hub`, driven by a script and by another author's client.
#![cfg(test)]

use std::{env, process::Command};

const NANAME: &str = env!("CARGO_BIN_EXE_naname");

#[test]
fn a_piped_script_is_answered() {
    let script = "hub\ninit\npos moves=\"32-28 19-23\"\nlevel depth=3\ngo think\n";
    let run = assert_cmd::Command::new(NANAME).arg("hub").write_stdin(script).assert();
    let output = String::from_utf8_lossy(&run.success().stderr("").get_output().stdout).to_string();
    assert!(output.starts_with("id name=Naname "), "{output}");
    assert!(output.contains("\nwait\nready\n"), "{output}");
    assert!(output.contains("\ndone move=28x19x23"), "{output}");
}

/// Runs `script` with the Python that the environment `variable` names. `cargo xtask test records`
/// installs both versions of pydraughts, and runs these tests.
fn run_client(variable: &str, script: &str) {
    let python = env::var_os(variable).expect("a Python that has pydraughts");
    let output = Command::new(python).args(["-c", script, NANAME]).output().unwrap();
    // The client logs a warning to standard error for any line that it did not expect.
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
}

#[test]
#[ignore = "needs PYDRAUGHTS_PYTHON"]
fn pydraughts_plays_a_game_with_the_engine() {
    run_client("PYDRAUGHTS_PYTHON", include_str!("client.py"));
}

#[test]
#[ignore = "needs PYDRAUGHTS_0_5_PYTHON"]
fn pydraughts_0_5_plays_every_variant() {
    run_client("PYDRAUGHTS_0_5_PYTHON", include_str!("variants.py"));
}
