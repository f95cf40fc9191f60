//! The load benchmark. It starts each server itself, on loopback, with the default settings.

mod events;
mod generator;
mod idle;
mod players;
mod relay;
mod tournaments;
mod usage;
mod workload;

use std::{env, path::PathBuf, process::Command, time::Duration};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use naname_harness::{Node, Postgres};
use tempfile::TempDir;

use crate::{generator::LoadGenerator, usage::known};

/// Plays legal games over real sockets, and prints a table.
#[derive(Parser)]
#[command(
    after_help = "Example:\n  cargo build --release -p naname -p naname-load && target/release/naname-load"
)]
struct Args {
    /// What to measure
    #[arg(default_values = ["sqlite", "relay", "tenth", "postgres"])]
    runs: Vec<Run>,

    /// Games at once; each has two sockets
    #[arg(long, default_value_t = 8000, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,

    /// Moves a second, in all
    #[arg(long, default_value_t = 6000, value_parser = clap::value_parser!(u32).range(10..))]
    rate: u32,

    /// How long each measurement lasts
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,

    /// The server [default: the naname beside this program]
    #[arg(long)]
    server: Option<PathBuf>,

    /// Measure tournaments and games of days instead
    #[arg(long, conflicts_with_all = ["runs", "games", "rate"])]
    events: bool,

    /// Run as the bare relay
    #[arg(long, hide = true)]
    run_relay: bool,
}

impl Args {
    fn server(&self) -> Result<PathBuf> {
        Ok(self.server.clone().unwrap_or(env::current_exe()?.with_file_name("naname")))
    }

    /// Beside the server, as the system's temporary folder may be in memory.
    fn folder(&self) -> Result<TempDir> {
        Ok(tempfile::tempdir_in(self.server()?.parent().context("the server has no folder")?)?)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Run {
    /// One node on SQLite
    Sqlite,
    /// A relay that acknowledges and forwards, with no rules or storage
    Relay,
    /// One node on SQLite, with a tenth of the games and the rate
    Tenth,
    /// Two nodes on PostgreSQL, with the players of each game on different nodes
    Postgres,
}

#[tokio::main]
async fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    if args.run_relay {
        return relay::serve().await;
    }
    if args.events {
        return events::report(
            &args.server()?,
            args.folder()?.path(),
            Duration::from_secs(args.seconds),
        )
        .await;
    }
    println!(
        "| server | games | asked | moves/s | median ms | 99% ms | worst ms | peak MB | CPU µs a move |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (mut sqlite_rate, mut relay_rate) = (None, None);
    for &run in &args.runs {
        let highest = measure(&args, run).await?;
        match run {
            Run::Sqlite => sqlite_rate = Some(highest),
            Run::Relay => relay_rate = Some(highest),
            Run::Tenth | Run::Postgres => {}
        }
    }
    if let Some((sqlite_rate, relay_rate)) = sqlite_rate.zip(relay_rate) {
        println!(
            "\nThe highest rate on SQLite is {:.0}% of the relay's.",
            100.0 * sqlite_rate / relay_rate
        );
    }
    Ok(())
}

/// Prints the run's rows, and gives its highest rate.
async fn measure(args: &Args, run: Run) -> Result<f64> {
    let this = env::current_exe()?;
    let (server, folder) = (args.server()?, args.folder()?);
    let postgres = (run == Run::Postgres).then(Postgres::new).transpose()?;
    let file = folder.path().join("games.db").display().to_string();
    let serve = |database: &str| Node::serve(&server, database, &[]);
    let (name, nodes) = match &postgres {
        Some(postgres) => {
            ("two nodes, PostgreSQL", vec![serve(&postgres.url())?, serve(&postgres.url())?])
        }
        None if run == Run::Relay => {
            ("bare relay", vec![Node::spawn(Command::new(&this).arg("--run-relay"))?])
        }
        None => ("SQLite", vec![serve(&file)?]),
    };
    let share = if run == Run::Tenth { 10 } else { 1 };
    let (games, rate) = (args.games / share, args.rate / share);

    let mut generator = LoadGenerator::start(&nodes, games).await?;
    let rates = if run == Run::Tenth { vec![Some(rate)] } else { vec![Some(rate), None] };
    let mut highest = 0.0;
    for rate in rates {
        generator.set_rate(rate);
        generator.measure(Duration::from_secs(3)).await?;
        let cpu = usage::cpu_seconds(&nodes);
        let sample = generator.measure(Duration::from_secs(args.seconds)).await?;
        let cpu = usage::cpu_seconds(&nodes).zip(cpu).map(|(after, before)| after - before);
        highest = sample.rate().max(highest);
        println!(
            "| {name} | {games} | {} | {:.0} | {:.1} | {:.1} | {:.0} | {} | {} |",
            rate.map_or("no pause".into(), |rate| rate.to_string()),
            sample.rate(),
            sample.quantile_millis(0.5),
            sample.quantile_millis(0.99),
            sample.quantile_millis(1.0),
            known(usage::peak_megabytes(&nodes)),
            known(cpu.map(|seconds| seconds * 1e6 / sample.moves() as f64)),
        );
    }
    generator.stop().await;
    Ok(highest)
}
