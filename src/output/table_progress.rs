//! Progress on standard error while endgame tables are built.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::Result;
use naname_rules::Variant;
use naname_tables::{Folder, Material, Progress, Tables};

/// Where standard error is no terminal, a line of progress is written this often.
const LOG_INTERVAL: Duration = Duration::from_secs(2);

/// Reads or builds the `wanted` tables, with progress. Tells whether all are stored.
pub fn load_or_build(folder: &Folder, tables: &mut Tables, wanted: &[Material]) -> Result<bool> {
    let mut reporter = Reporter::new();
    folder.supply(tables, wanted, |progress| reporter.report(progress))?;
    Ok(reporter.all_stored)
}

/// Derives the win/draw/loss files that the `wanted` tables lack, with progress.
pub fn derive_wdl(folder: &Folder, variant: Variant, wanted: &[Material]) -> Result<()> {
    let mut reporter = Reporter::new();
    Ok(folder.supply_wdl(variant, wanted, |progress| reporter.report(progress))?)
}

struct Reporter {
    /// What erases the line of progress. It is empty where standard error is no terminal.
    clear_line: &'static str,
    logged: Instant,
    all_stored: bool,
}

impl Reporter {
    fn new() -> Self {
        let clear_line = if io::stderr().is_terminal() { "\r\x1b[K" } else { "" };
        Self { clear_line, logged: Instant::now(), all_stored: true }
    }

    fn report(&mut self, progress: Progress<'_>) {
        let clear_line = self.clear_line;
        match progress {
            Progress::Building { material, done, total, .. } => {
                self.show(&format!("building {material}, {}% done", 100 * done / total.max(1)));
            }
            Progress::Deriving { material, .. } => {
                self.show(&format!("writing the win/draw/loss file of {material}"));
            }
            Progress::Unusable(path, cause) => {
                eprintln!("{clear_line}warning: {}: {cause}, so it is built again", path.display());
            }
            Progress::Unsaved(path, cause) if self.all_stored => {
                eprintln!("{clear_line}warning: {} could not be written: {cause}", path.display());
                self.all_stored = false;
            }
            _ => {}
        }
    }

    fn show(&mut self, line: &str) {
        if !self.clear_line.is_empty() {
            eprint!("{}{line}", self.clear_line);
        } else if self.logged.elapsed() >= LOG_INTERVAL {
            eprintln!("{line}");
            self.logged = Instant::now();
        }
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        eprint!("{}", self.clear_line);
    }
}
