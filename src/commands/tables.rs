use std::{
    fs,
    io::{self, Write},
    time::Instant,
};

use anyhow::{Result, anyhow, bail, ensure};
use clap::value_parser;
use naname_rules::Variant;
use naname_tables::{Folder, Material, Tables};

use crate::{
    args::position::variant_parser,
    args::tables::folder,
    output::table_progress::{derive_wdl, load_or_build},
};

/// Build or check endgame tables
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname tables build --variant russian --pieces 5")]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Build every table of up to so many pieces. A run that was stopped goes on where it was
    #[command(after_help = "Example:\n  naname tables build --variant russian --pieces 3")]
    Build(Range),
    /// Check that each value in the built tables follows from those a move later
    #[command(after_help = "Example:\n  naname tables check --variant russian --pieces 3")]
    Check(Range),
}

#[derive(clap::Args)]
struct Range {
    /// The rules to play by
    #[arg(long, default_value_t, value_parser = variant_parser(), ignore_case = true)]
    variant: Variant,

    /// The most pieces on the board: up to 6, or 5 in International
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=6))]
    pieces: u8,
}

pub fn run(args: &Args) -> Result<()> {
    let (Task::Build(Range { variant, pieces }) | Task::Check(Range { variant, pieces })) =
        args.task;
    let most = Tables::most_pieces(variant);
    ensure!(pieces <= most, "{variant} tables go up to {most} pieces");
    let (folder, endings) = (folder()?, Material::up_to(pieces));
    match args.task {
        Task::Build(_) => build(&folder, variant, &endings),
        Task::Check(_) => check(&folder, variant, &endings),
    }
}

fn build(folder: &Folder, variant: Variant, endings: &[Material]) -> Result<()> {
    let started = Instant::now();
    folder.create(variant)?;
    let stored = load_or_build(folder, &mut Tables::new(variant), endings)?;
    ensure!(stored, "not every table could be stored");
    derive_wdl(folder, variant, endings)?;
    let paths =
        endings.iter().flat_map(|&it| [folder.path(variant, it), folder.wdl_path(variant, it)]);
    let sizes = paths.map(|path| Ok(fs::metadata(path)?.len()));
    let megabytes = sizes.sum::<io::Result<u64>>()? as f64 / 1e6;
    let (place, seconds) = (folder.create(variant)?, started.elapsed().as_secs_f64());
    let (count, place) = (endings.len(), place.display());
    Ok(writeln!(io::stdout(), "{count} tables, {megabytes:.1} MB, in {place} ({seconds:.1} s)")?)
}

fn check(folder: &Folder, variant: Variant, endings: &[Material]) -> Result<()> {
    let mut tables = folder.load(variant);
    for &material in endings {
        let path = folder.path(variant, material);
        ensure!(tables.missing(material).is_empty(), "{} is missing or damaged", path.display());
        let longest = tables.check(material).map_err(|position| {
            anyhow!("{} is wrong about {}: delete it", path.display(), position.fen())
        })?;
        if let Some(position) = folder.check_wdl(variant, material)? {
            let path = folder.wdl_path(variant, material);
            bail!("{} is wrong about {}: delete it", path.display(), position.fen());
        }
        writeln!(io::stdout(), "{material:<10} sound; the longest win takes {longest} plies")?;
        tables.shrink();
    }
    Ok(())
}
