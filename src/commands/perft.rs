use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::Result;
use naname_rules::Position;
use rayon::prelude::*;

use crate::args::position::PositionArgs;

/// Count the positions at a depth, with no hashing and no draw rules
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname perft --variant international 7")]
pub struct Args {
    /// The number of moves to look ahead
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,

    #[command(flatten)]
    position: PositionArgs,

    /// The threads to count with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
}

/// Below this depth a subtree is too small to be worth sharing out.
const PARALLEL_DEPTH: u8 = 7;

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;
    let started = Instant::now();
    let count = pool.install(|| count(game.position(), args.depth));
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{seconds:.3} s, {:.0} million positions a second", count as f64 / seconds / 1e6);
    writeln!(io::stdout(), "{count}")?;
    Ok(())
}

fn count(position: &Position, depth: u8) -> u64 {
    if depth < PARALLEL_DEPTH {
        return position.perft(depth);
    }
    position
        .legal_moves()
        .par_iter()
        .map(|&mv| count(&position.play_unchecked(mv), depth - 1))
        .sum()
}
