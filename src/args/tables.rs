//! Which endgame tables a command uses.

use std::sync::Arc;

use anyhow::{Context, Result};
use naname_rules::Variant;
use naname_tables::{Folder, Tables, unstable::warn_on_stderr};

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
