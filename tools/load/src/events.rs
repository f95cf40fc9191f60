//! Runs the benchmarks of tournaments and of games of days, and prints their tables.

use std::{path::Path, time::Duration};

use anyhow::Result;
use naname_harness::{Node, Postgres};

use crate::{idle, tournaments, usage::known};

pub async fn report(server: &Path, folder: &Path, duration: Duration) -> Result<()> {
    let file = |name: &str| folder.join(name).display().to_string();
    let postgres = Postgres::new()?;
    println!("| server | measure | median ms | 99% ms | worst ms |\n|---|---|--:|--:|--:|");
    for (name, databases) in
        [("SQLite", vec![file("games.db")]), ("two nodes, PostgreSQL", vec![postgres.url(); 2])]
    {
        let nodes: Vec<_> =
            databases.iter().map(|it| Node::serve(server, it, &[])).collect::<Result<_>>()?;
        let clients: Vec<_> = nodes.iter().map(Node::client).collect();
        for players in [50, 500] {
            let times = tournaments::time_rounds(&clients[0], players).await?;
            print_row(name, &format!("a Swiss round of {players} players"), times);
        }
        print_row(
            name,
            "a move, to 200 viewers of 20 boards",
            tournaments::time_wall(&clients, duration).await?,
        );
    }
    drop(postgres);

    println!("\n| games of days | CPU ms | kB written | peak MB |\n|--:|--:|--:|--:|");
    for games in [0, 100_000] {
        let usage =
            idle::measure(server, &file(&format!("idle-{games}.db")), games, duration).await?;
        let cpu = known(usage.cpu_seconds.map(|seconds| seconds * 1000.0));
        let written = known(usage.written_bytes.map(|bytes| bytes / 1000.0));
        println!("| {games} | {cpu} | {written} | {} |", known(usage.peak_megabytes));
    }
    Ok(())
}

fn print_row(server: &str, measure: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, high, worst] = [0.5, 0.99, 1.0].map(|share: f64| {
        let place = ((times.len() - 1) as f64 * share).round() as usize;
        times[place].as_secs_f64() * 1000.0
    });
    println!("| {server} | {measure} | {median:.1} | {high:.1} | {worst:.1} |");
}
