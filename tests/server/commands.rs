//! Helpers that run `naname` commands and check their output.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use naname_harness::Node;

use crate::support::*;

pub const MANUAL: &str = include_str!("../../docs/hosting.md");

/// `naname` in a folder that is also its home, with no settings from this process's environment.
pub fn naname(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(NANAME);
    command.env_clear().env("HOME", folder).current_dir(folder).args(args).stdin(Stdio::null());
    command
}

pub fn server(folder: &Path, database: &str) -> Command {
    naname(folder, &["serve", "--listen", "127.0.0.1:0", "--database", database])
}

/// Returns the error of a server that must refuse to start.
pub fn start_error(server: &mut Command) -> String {
    Node::spawn(server).err().unwrap_or_else(|| panic!("{server:?} started")).to_string()
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in: {text}");
}

/// Returns the output of a command that must succeed.
#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Returns the error of a command that must exit with 1.
#[track_caller]
pub fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]), "{command:?}");
    String::from_utf8(output.stderr).unwrap()
}

pub fn stop(node: &mut Node) {
    node.signal("TERM").unwrap();
    assert!(node.wait().unwrap().success());
}

pub fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
