//! `--help`, `--version` and `naname completions`.

use std::{env, fs, io, path::Path, process};

use assert_cmd::Command;
use tempfile::tempdir;

use crate::support::{naname, run};

const NANAME: &str = env!("CARGO_BIN_EXE_naname");

/// Runs `line` in bash, with the built `naname` first on the PATH.
fn shell(line: &str, folder: &Path) -> String {
    let others = env::var_os("PATH").unwrap();
    let ours = Path::new(NANAME).parent().unwrap().to_owned();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&others))).unwrap();
    let mut bash = Command::new("bash");
    bash.args(["-o", "pipefail", "-c", line]).current_dir(folder);
    run(bash.env("PATH", path).env("NANAME_TABLES", folder), 0).out
}

/// The examples of `serve` and `bench` take too long, and the server's tests run those of `backup`
/// and `restore`. `src/cli.rs` parses them.
#[test]
fn the_examples_run() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("club.pdn"), "1. 11-15 *\n\n1. 9-14 *\n").unwrap();
    for command in [
        "moves",
        "perft",
        "best",
        "tables build",
        "tables check",
        "probe",
        "pdn check",
        "pdn format",
        "review",
        "hub",
        "site export",
        "completions",
    ] {
        let help = shell(&format!("naname {command} -h"), folder.path());
        let examples = help.split_once("\nExample").unwrap().1.lines().skip(1);
        for example in examples {
            shell(example, folder.path());
        }
    }
}

#[test]
fn version_prints_the_package_version() {
    let version = format!("naname {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&mut naname(&["--version"]), 0).out, version);
}

#[test]
fn each_shell_is_given_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&mut naname(&["completions", shell]), 0).out.contains("pieces"), "{shell}");
    }
    let typing = "eval \"$(naname completions bash)\"; COMP_WORDS=(naname moves --variant ru); \
        COMP_CWORD=3; _naname naname ru --variant; echo \"${COMPREPLY[@]}\"";
    assert_eq!(shell(typing, tempdir().unwrap().path()), "russian\n");
}

/// As in `naname … 2>&1 | head`.
#[test]
fn a_broken_pipe_is_not_an_error() {
    for args in [["completions", "bash"], ["perft", "1"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = process::Command::new(NANAME);
        command.args(args).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(0), "{args:?}");
    }
}
