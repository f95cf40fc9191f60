//! How the commands come by endgame tables.

use std::{
    io::{self, IsTerminal},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use naname_rules::Variant;
use naname_tables::{Folder, Material, Progress, Tables, unstable::warn_on_stderr};

/// A log gets a line of progress this often.
const LOG_INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct TableArgs {
    /// Do without the endgame tables that have been built
    #[arg(long)]
    no_tables: bool,
}

impl TableArgs {
    /// The tables that are there already, each to be read when it is first needed.
    pub fn load(&self, variant: Variant) -> Arc<Tables> {
        let folder = Folder::of_user().filter(|_| !self.no_tables);
        let tables = folder.map(|folder| folder.open(variant, warn_on_stderr));
        Arc::new(tables.unwrap_or_else(|| Tables::new(variant)))
    }
}

pub fn folder() -> Result<Folder> {
    Folder::of_user().context("there is no cache folder: let NANAME_TABLES name one for the tables")
}

/// Reads or builds the `wanted` tables, with progress. Tells whether all are stored.
pub fn supply(folder: &Folder, tables: &mut Tables, wanted: &[Material]) -> Result<bool> {
    let (on_terminal, mut stored, mut logged) = (io::stderr().is_terminal(), true, Instant::now());
    let wipe = if on_terminal { "\r\x1b[K" } else { "" };
    let built = folder.supply(tables, wanted, |progress| match progress {
        Progress::Building { material, done, total, .. } => {
            let line = format!("building {material}, {}% done", 100 * done / total.max(1));
            if on_terminal {
                eprint!("{wipe}{line}");
            } else if logged.elapsed() >= LOG_INTERVAL {
                eprintln!("{line}");
                logged = Instant::now();
            }
        }
        Progress::Unusable(path, cause) => {
            eprintln!("{wipe}warning: {}: {cause}, so it is built again", path.display());
        }
        Progress::Unsaved(path, cause) if stored => {
            eprintln!("{wipe}warning: {} could not be written: {cause}", path.display());
            stored = false;
        }
        _ => {}
    });
    eprint!("{wipe}");
    Ok(built.map(|()| stored)?)
}
