use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::value_parser;
use naname_engine::{Engine, Limits};
use naname_rules::{Game, Position, Variant, unstable::KnownVariant};

/// Search fixed positions, and print the node count and the speed
///
/// With one thread the count is the same on every machine, so it shows whether a change has
/// altered the search.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname bench --threads 2")]
pub struct Args {
    /// Look this many plies ahead in each position
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u8).range(1..=100))]
    depth: u8,

    /// The threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
}

/// After the start: a middle game and an ending.
const fn later_positions(variant: Variant) -> [&'static str; 2] {
    match variant.known() {
        KnownVariant::English | KnownVariant::Pool => {
            ["B:W17,19,21,23,26,27,28,30,32:B1,3,5,7,8,9,10,12,14", "W:WK7,20,21,30:B5,12,13,K27"]
        }
        KnownVariant::Italian => {
            ["B:W18,20,22,24,25,26,27,29,31:B2,4,5,6,8,9,11,12,15", "W:WK6,17,24,31:B8,9,16,K26"]
        }
        KnownVariant::Spanish => {
            ["B:W2,4,6,7,8,9,11,13,15:B18,21,22,24,25,27,28,29,31", "W:W2,9,16,K27:B17,24,25,K7"]
        }
        KnownVariant::International => [
            "W:W27,28,30,32,33,34,35,37,38,39,42,43,45,48:B3,6,8,9,12,13,14,16,18,19,21,23,24,26",
            "B:W25,31,36,39,44,K2:B6,14,15,16,22,K47",
        ],
        KnownVariant::Russian | KnownVariant::Brazilian | KnownVariant::Czech => [
            "W:Wa1,c1,e1,f2,h2,a3,c3,e3,f4:Ba5,c5,h4,d6,h6,a7,e7,d8,f8",
            "B:Wa3,e3,h2,g1,Kb8:Ba5,h4,h6,e7,Kc1",
        ],
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, limits) = (Engine::new(), Limits::new().depth(args.depth));
    engine.reserve_hash()?;
    engine.set_threads(args.threads.into());
    let mut out = io::stdout().lock();
    let mut total = Effort::default();
    for &variant in Variant::ALL.iter() {
        let [middle, ending] = later_positions(variant).map(|fen| Position::from_fen(variant, fen));
        let mut effort = Effort::default();
        for position in [Position::start(variant), middle?, ending?] {
            engine.clear();
            let analysis = engine.search(&Game::new(position), &limits).context("no legal move")?;
            for effort in [&mut effort, &mut total] {
                effort.nodes += analysis.nodes();
                effort.elapsed += analysis.elapsed();
            }
        }
        writeln!(out, "{}", effort.line(variant.name()))?;
    }
    Ok(writeln!(out, "{}", total.line("total"))?)
}

#[derive(Default)]
struct Effort {
    nodes: u64,
    elapsed: Duration,
}

impl Effort {
    fn line(&self, name: &str) -> String {
        let seconds = self.elapsed.as_secs_f64();
        let speed = self.nodes as f64 / seconds.max(1e-9);
        format!("{name:<13} {:>11} nodes {seconds:>7.2} s {speed:>11.0} nodes/s", self.nodes)
    }
}
