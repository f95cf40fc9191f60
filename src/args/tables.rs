//! Which endgame tables a command uses.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use naname_rules::Variant;
use naname_tables::{Cache, Folder, Tables, unstable::warn_on_stderr};

#[derive(clap::Args)]
pub struct TableArgs {
    /// Do without the endgame tables that have been built
    #[arg(long)]
    no_tables: bool,

    /// The most memory that the endgame tables take, in megabytes
    #[arg(long, value_name = "MB", default_value_t = Cache::DEFAULT_MEGABYTES, value_parser = memory_parser())]
    tables_memory: usize,

    /// Shared by the variants, so that together they keep to the limit.
    #[arg(skip)]
    cache: OnceLock<Cache>,
}

fn memory_parser() -> RangedU64ValueParser<usize> {
    (Cache::MIN_MEGABYTES as u64..=Cache::MAX_MEGABYTES as u64).into()
}

impl TableArgs {
    /// The tables that are there already, each to be read when it is first needed.
    pub fn load(&self, variant: Variant) -> Arc<Tables> {
        let folder = Folder::of_user().filter(|_| !self.no_tables);
        let cache = self.cache.get_or_init(|| Cache::new(self.tables_memory));
        let tables = folder.map(|folder| folder.open_with_cache(variant, cache, warn_on_stderr));
        Arc::new(tables.unwrap_or_else(|| Tables::new(variant)))
    }
}

pub fn folder() -> Result<Folder> {
    Folder::of_user().context("there is no cache folder: let NANAME_TABLES name one for the tables")
}
