use std::{
    io::{self, Write},
    path::{self, PathBuf},
};

use anyhow::Result;
use tokio::runtime::Runtime;

use crate::{args::database::SqliteArgs, output::counted};

/// Copy the SQLite database of online games, also during play, and check the copy
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname backup backup.db --database games.db")]
pub struct Args {
    /// The copy to make; a file that exists is never replaced
    file: PathBuf,

    #[command(flatten)]
    database: SqliteArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let database = args.database.path()?;
    let games = Runtime::new()?.block_on(naname_server::backup(&database, &args.file))?;
    let (games, from) = (counted(games, "game", "games"), path::absolute(database)?);
    Ok(writeln!(io::stdout(), "Copied {games} from {} to {}", from.display(), args.file.display())?)
}
