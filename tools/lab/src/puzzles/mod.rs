//! Mines puzzles from games between levels. See docs/puzzle-mining.md.

mod audit;
mod collection;
mod difficulty;
mod fingerprint;
mod games;
mod miner;
mod packs;
mod puzzle;
mod shot_finder;
#[cfg(test)]
mod solution_tests;
#[cfg(test)]
mod tests;
mod theme;
#[cfg(test)]
mod theme_tests;

use std::{path::PathBuf, sync::Arc, time::Instant};

use anyhow::Result;
use clap::value_parser;
use naname_engine::Engine;
use naname_rules::Variant;
use naname_tables::{Material, Tables};

use self::{
    collection::Collection,
    miner::{Filter, Miner},
    theme::Theme,
};

/// The packs are written after this many games, so that little is lost if the run is stopped.
const GAMES_PER_SAVE: u64 = 250;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// Stop once the packs hold this many puzzles
    #[arg(long, default_value_t = 2_550)]
    count: usize,
    /// Take one puzzle of each difficulty for this many games. More gives a larger share of hard ones
    #[arg(long, default_value_t = 15, value_name = "GAMES")]
    ration: u64,
    /// Take only puzzles of this theme, and look further from the games for them
    #[arg(long, conflicts_with = "ration")]
    theme: Option<Theme>,
    /// Likewise, take only puzzles of this difficulty or more
    #[arg(long, conflicts_with_all = ["ration", "theme"], value_name = "DIFFICULTY")]
    from: Option<u16>,
    /// Stop after this many more games, even if the packs are not full
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// The nodes of the search that confirms a puzzle
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// Give that search the endgame tables of up to this many pieces
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(..=5))]
    pieces: u8,
    /// Mine nothing: search this many of the puzzles again, and drop those that prove unsound
    #[arg(long, value_name = "PUZZLES")]
    audit: Option<usize>,
    /// Chooses the puzzles to audit
    #[arg(long, default_value_t = 0, requires = "audit")]
    seed: u64,
    /// The folder that holds a folder of packs for each variant
    #[arg(long, default_value = "web/content/puzzles")]
    packs: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let collection = packs::read(&args.folder(), args.variant)?;
    let collection = match args.audit {
        Some(size) => audit(args, collection, size)?,
        None => mine(args, collection)?,
    };
    packs::write(&args.folder(), &collection)?;
    println!("{}", collection.summary());
    Ok(())
}

fn mine(args: &Args, mut collection: Collection) -> Result<Collection> {
    let last_game = collection.games.saturating_add(args.games);
    let is_done = |it: &Collection| it.len() >= args.count || it.games >= last_game;
    if is_done(&collection) {
        return Ok(collection);
    }
    let started = Instant::now();
    let filter = match (args.theme, args.from) {
        (Some(theme), _) => Filter::Theme(theme),
        (_, Some(min_difficulty)) => Filter::Difficulty(min_difficulty),
        _ => Filter::Quota(args.ration),
    };
    let mut miner = Miner::new(args.variant, filter, args.nodes, args.verifier()?);
    while !is_done(&collection) {
        miner.mine_next_game(&mut collection)?;
        if collection.games.is_multiple_of(GAMES_PER_SAVE) {
            packs::write(&args.folder(), &collection)?;
            let seconds = started.elapsed().as_secs();
            eprintln!("{seconds} s: {}; {}", collection.progress(), miner.stage_counts);
        }
    }
    Ok(collection)
}

fn audit(args: &Args, collection: Collection, size: usize) -> Result<Collection> {
    let faults = audit::sample(&mut args.verifier()?, &collection, size, args.seed, args.nodes);
    let (starts, faults): (Vec<_>, Vec<_>) = faults.into_iter().unzip();
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    eprintln!("dropped {} of the {} searched", faults.len(), size.min(collection.len()));
    Ok(collection.without(&starts))
}

impl Args {
    fn folder(&self) -> PathBuf {
        self.packs.join(self.variant.name())
    }

    fn verifier(&self) -> Result<Engine> {
        let (tables, mut engine) = (Tables::new(self.variant), Engine::new());
        Material::up_to(self.pieces).into_iter().try_for_each(|ending| tables.build(ending))?;
        engine.set_tables(Arc::new(tables));
        Ok(engine)
    }
}
