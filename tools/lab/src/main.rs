//! Trains the engine's evaluation, and makes what depends on it. See docs/training.md and
//! docs/puzzle-mining.md.

mod book;
mod curve;
mod ladder;
mod level_games;
mod matches;
mod puzzles;
mod reasons;
mod save;
mod train;
mod tune;
mod weaknesses;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Learn a variant's evaluation from self-play, going on from the last checkpoint
    Train(train::Args),
    /// Tune the search's margins by matches (SPSA), going on from the last checkpoint
    Tune(tune::Args),
    /// Play other weights or margins against the present ones, until a sequential test decides
    Match(matches::Args),
    /// Grow a variant's opening book, going on from its file
    Book(book::Args),
    /// Report how far an opening book follows the games of a PDN file
    BookGames(book::games::Args),
    /// Play each level against the one below, in each variant
    Ladder(ladder::Args),
    /// Fit the review's curve from scores to winning chances, for each variant
    Curve(curve::Args),
    /// Count the mistakes that get a reason, and the hints that get an idea, in games between low levels
    Reasons(reasons::Args),
    /// Measure how much each positional weakness goes with losing, in self-play
    Weaknesses(weaknesses::Args),
    /// Mine a variant's puzzles from games between levels, adding to the packs that are there
    Puzzles(puzzles::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Book(args) => book::run(&args),
        Command::BookGames(args) => book::games::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Curve(args) => curve::run(&args),
        Command::Reasons(args) => reasons::run(&args),
        Command::Weaknesses(args) => weaknesses::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    }
}
