//! Trains the engine's evaluation, and makes what depends on it. See docs/training.md and
//! docs/puzzle-mining.md.

mod curve;
mod ladder;
mod level_games;
mod puzzles;
mod save;
mod train;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Learn a variant's evaluation from self-play, going on from the last checkpoint
    Train(train::Args),
    /// Play each level against the one below, in each variant
    Ladder(ladder::Args),
    /// Fit the review's curve from scores to winning chances, for each variant
    Curve(curve::Args),
    /// Mine a variant's puzzles from games between levels, adding to the packs that are there
    Puzzles(puzzles::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Curve(args) => curve::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    }
}
