//! What the servers' processes have used, as Linux reports it.

use std::fs;

use naname_harness::Node;

/// Clock ticks a second, which is 100 on every common Linux machine.
const TICKS: f64 = 100.0;

pub fn cpu_seconds(nodes: &[Node]) -> Option<f64> {
    let of = |node: &Node| {
        let stat = fs::read_to_string(format!("/proc/{}/stat", node.id())).ok()?;
        let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS)).sum::<Option<f64>>()
    };
    nodes.iter().map(of).sum()
}

/// What they have passed to the system to write, to files and sockets alike.
pub fn written_bytes(nodes: &[Node]) -> Option<f64> {
    nodes.iter().map(|node| figure(node, "io", "wchar:")).sum()
}

/// The highest resident size since the start.
pub fn peak_megabytes(nodes: &[Node]) -> Option<f64> {
    nodes.iter().map(|node| Some(figure(node, "status", "VmHWM:")? * 1024.0 / 1e6)).sum()
}

fn figure(node: &Node, file: &str, name: &str) -> Option<f64> {
    let text = fs::read_to_string(format!("/proc/{}/{file}", node.id())).ok()?;
    text.split_once(name)?.1.split_whitespace().next()?.parse().ok()
}

/// A figure for a table, or `?` on a system that does not report it.
pub fn known(figure: Option<f64>) -> String {
    figure.map_or("?".into(), |figure| format!("{figure:.0}"))
}
