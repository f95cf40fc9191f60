//! Which database a command works on.

use anyhow::{Context, Result};
use clap::ValueHint;

#[derive(clap::Args)]
pub struct SqliteArgs {
    /// The server's SQLite file [default: naname/naname.db in your data folder]
    #[arg(long, env = "NANAME_DATABASE", value_name = "PATH", hide_env_values = true, value_hint = ValueHint::FilePath)]
    database: Option<String>,
}

impl SqliteArgs {
    pub fn path(&self) -> Result<String> {
        or_default(self.database.as_deref())
    }
}

pub fn or_default(database: Option<&str>) -> Result<String> {
    let default = || {
        let path = dirs::data_local_dir()?.join("naname").join("naname.db");
        path.into_os_string().into_string().ok()
    };
    (database.map(str::to_owned).or_else(default))
        .context("this user has no data folder: say where games are kept with --database PATH")
}
