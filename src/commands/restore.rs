use std::{
    io::{self, Write},
    path::{self, PathBuf},
};

use anyhow::Result;
use tokio::runtime::Runtime;

use crate::{args::database::SqliteArgs, output::counted};

/// Check a backup and make it the SQLite database, keeping the present one beside it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname restore backup.db --database games.db")]
pub struct Args {
    /// The backup, which is left as it is
    file: PathBuf,

    #[command(flatten)]
    database: SqliteArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let database = args.database.path()?;
    let restored = Runtime::new()?.block_on(naname_server::restore(&args.file, &database))?;
    let mut out = io::stdout();
    let (games, to) = (counted(restored.games, "game", "games"), path::absolute(database)?);
    writeln!(out, "Restored {games} to {}", to.display())?;
    match restored.previous {
        Some(file) => writeln!(out, "The database that was there is now {}", file.display())?,
        None => writeln!(out, "There was no database there before")?,
    }
    Ok(())
}
