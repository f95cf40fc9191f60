//! Rounds of self-play, fitting and a match. A run that is stopped goes on from its last shard.

mod dataset;
mod fit;
mod model;
mod optimizer;
mod sample;
mod scale;
mod self_play;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use naname_engine::{Weights, unstable::Parameters};
use naname_rules::Variant;
use naname_tables::{Folder, Material, Tables};

use self::{dataset::Dataset, model::Model, self_play::Player};
use crate::{
    matches::{self, Contestant},
    save::save,
};

const SHARD_SIZE: usize = 50_000;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// Stop after this round
    #[arg(long, value_parser = value_parser!(u64).range(1..=1000))]
    rounds: u64,
    /// Begin with this weight file, and not with untrained weights. It may be another variant's, if
    /// the board has the same size
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The positions that a round plays. Keep it the same throughout a run
    #[arg(long, default_value_t = 4_000_000, value_parser = value_parser!(u32))]
    positions: u32,
    /// The nodes of each search in self-play
    #[arg(long, default_value_t = 1_200)]
    nodes: u64,
    /// The rounds whose samples a fit draws on
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u64).range(1..))]
    window: u64,
    /// The pieces in the endgame tables that correct the labels [default: 5 on 8x8, 4 on 10x10]
    #[arg(long)]
    table_pieces: Option<u8>,
    #[command(flatten)]
    fit: fit::Settings,
    #[command(flatten)]
    test: matches::Test,
    /// Where each variant's samples, tables and weights go
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = args.folder.join(args.variant.name());
    let dataset = Dataset { folder: folder.join("samples"), shard_size: SHARD_SIZE };
    let cannot_make = || format!("cannot make {}", folder.display());
    fs::create_dir_all(&dataset.folder).with_context(cannot_make)?;
    // The log has a line for each finished round, and so is also the checkpoint.
    let (best_file, log_file) = (folder.join("best.weights"), folder.join("rounds.txt"));
    let mut log = if log_file.exists() { fs::read_to_string(&log_file)? } else { String::new() };
    if !best_file.exists() {
        save(&best_file, &first_weights(args)?.to_bytes())?;
    }
    let tables = Arc::new(tables(args)?);
    // At least two, since one is held out.
    let shards = u64::from(args.positions).div_ceil(SHARD_SIZE as u64).max(2);

    for round in log.lines().count() as u64 + 1..=args.rounds {
        let best = read(&best_file)?;
        let best_weights = Weights::from_bytes(&best.to_bytes())?;
        let weights = is_trained(&best).then(|| best_weights.clone());
        let player = Player { weights, tables: tables.clone(), nodes: args.nodes };
        let window = round.saturating_sub(args.window) * shards..round * shards;
        dataset.generate(&player, window.clone())?;

        let (training, held_out) = dataset.split(window, shards);
        let mut model = Model::from_parameters(&best);
        let before = fit::loss(&model, &held_out, &args.fit)?;
        fit::fit(&mut model, &training, &args.fit)?;
        let after = fit::loss(&model, &held_out, &args.fit)?;

        let candidate = model.parameters().to_bytes();
        let contestants =
            [Weights::from_bytes(&candidate)?, best_weights].map(Contestant::with_weights);
        let result = args.test.play(args.variant, &contestants, round)?;
        if result.is_won {
            save(&best_file, &candidate)?;
        }
        let (count, verdict) = (training.count()?, if result.is_won { "kept" } else { "not kept" });
        let line = format!(
            "round {round}: {count} samples, held-out loss {before:.4} to {after:.4}, {result}, {verdict}\n"
        );
        eprint!("{line}");
        log += &line;
        save(&log_file, log.as_bytes())?;
    }
    println!("{}", best_file.display());
    Ok(())
}

/// Untrained weights are random, so their self-play counts material instead.
fn is_trained(parameters: &Parameters) -> bool {
    *parameters != Model::new(parameters.variant).parameters()
}

fn first_weights(args: &Args) -> Result<Parameters> {
    let Some(path) = &args.from else { return Ok(Model::new(args.variant).parameters()) };
    let parameters = read(path)?;
    let fits = parameters.variant.size() == args.variant.size();
    ensure!(fits, "{} is for a board of another size", path.display());
    Ok(Parameters { variant: args.variant, ..parameters })
}

fn read(path: &Path) -> Result<Parameters> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Parameters::from_bytes(&bytes).with_context(|| path.display().to_string())
}

/// Builds the endgame tables the first time, and reads them after that.
fn tables(args: &Args) -> Result<Tables> {
    let pieces = args.table_pieces.unwrap_or(Tables::most_pieces(args.variant) - 1);
    let mut tables = Tables::new(args.variant);
    Folder::new(args.folder.join("tables")).supply(
        &mut tables,
        &Material::up_to(pieces),
        |_| {},
    )?;
    Ok(tables)
}
