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

/// The highest resident size since the start.
pub fn peak_megabytes(nodes: &[Node]) -> Option<f64> {
    let of = |node: &Node| {
        let status = fs::read_to_string(format!("/proc/{}/status", node.id())).ok()?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    };
    nodes.iter().map(of).sum()
}
