mod listing;

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use crate::{
    args::pdn::PdnArgs,
    output::{counted, fault_report::FaultReport},
};

/// Check or tidy a file of games
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname pdn check club.pdn")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Replay every game, and list each with its faults
    #[command(after_help = "Example:\n  naname pdn check club.pdn")]
    Check {
        #[command(flatten)]
        input: PdnArgs,

        /// Print a line of JSON for each game
        #[arg(long)]
        json: bool,
    },
    /// Write the file again as clean PDN 3.0, in UTF-8
    #[command(after_help = "Example:\n  naname pdn format club.pdn > clean.pdn")]
    Format {
        #[command(flatten)]
        input: PdnArgs,
    },
}

pub fn run(args: &Args) -> Result<()> {
    let (Action::Check { input, .. } | Action::Format { input }) = &args.action;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut report = FaultReport::default();
    for entry in input.games()? {
        let entry = entry?;
        if !entry.faults.is_empty() || !entry.warnings.is_empty() {
            // Faults go to standard error. Flushing first keeps them next to their game on a terminal.
            out.flush()?;
        }
        report.add(&entry);
        match args.action {
            Action::Check { json: true, .. } => listing::for_programs(&mut out, &entry)?,
            Action::Check { json: false, .. } => listing::for_people(&mut out, &entry)?,
            Action::Format { .. } => writeln!(out, "{entry}")?,
        }
    }
    if let (Action::Check { json: false, .. }, Some(games)) = (&args.action, report.faultless()) {
        writeln!(out, "{}, no faults", counted(games, "game", "games"))?;
    }
    out.flush()?;
    report.finish()
}
