use std::io;

use anyhow::Result;

/// Play as an engine, speaking the Hub protocol on standard input and output
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  printf 'pos moves=32-28\\nlevel depth=10\\ngo think\\n' | naname hub"
)]
pub struct Args {}

pub fn run(_: &Args) -> Result<()> {
    Ok(naname_hub::run(io::stdin(), io::stdout().lock())?)
}
