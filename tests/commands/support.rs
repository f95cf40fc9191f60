use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::Value;

pub fn naname(args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("naname");
    command.args(args);
    command
}

pub struct Output {
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that standard output is empty, and that standard error contains `cause`.
    pub fn assert_only_says(&self, cause: &str) {
        assert!(self.out.is_empty() && self.err.contains(cause), "no `{cause}` in {}", self.err);
    }
}

/// Runs a command that must exit with `status`.
pub fn run(command: &mut Command, status: i32) -> Output {
    let output = command.assert().code(status).get_output().clone();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { out: text(output.stdout), err: text(output.stderr) }
}
