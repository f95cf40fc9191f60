//! Progress on standard error while endgame tables are built.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::Result;
use naname_tables::{Folder, Material, Progress, Tables};

/// Where standard error is no terminal, a line of progress is written this often.
const LOG_INTERVAL: Duration = Duration::from_secs(2);

/// Reads or builds the `wanted` tables, with progress. Tells whether all are stored.
pub fn load_or_build(folder: &Folder, tables: &mut Tables, wanted: &[Material]) -> Result<bool> {
    let (on_terminal, mut stored, mut logged) = (io::stderr().is_terminal(), true, Instant::now());
    let clear_line = if on_terminal { "\r\x1b[K" } else { "" };
    let built = folder.supply(tables, wanted, |progress| match progress {
        Progress::Building { material, done, total, .. } => {
            let line = format!("building {material}, {}% done", 100 * done / total.max(1));
            if on_terminal {
                eprint!("{clear_line}{line}");
            } else if logged.elapsed() >= LOG_INTERVAL {
                eprintln!("{line}");
                logged = Instant::now();
            }
        }
        Progress::Unusable(path, cause) => {
            eprintln!("{clear_line}warning: {}: {cause}, so it is built again", path.display());
        }
        Progress::Unsaved(path, cause) if stored => {
            eprintln!("{clear_line}warning: {} could not be written: {cause}", path.display());
            stored = false;
        }
        _ => {}
    });
    eprint!("{clear_line}");
    Ok(built.map(|()| stored)?)
}
