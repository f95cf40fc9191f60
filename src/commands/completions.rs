use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;

/// Print the script by which a shell completes Naname's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example, for ~/.bashrc:\n  eval \"$(naname completions bash)\"")]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

pub fn run(args: &Args) -> Result<()> {
    // The library panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "naname", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
