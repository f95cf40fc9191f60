use std::path::Path;

use anyhow::{Context, Result};
use naname_tables::unstable::write_atomically;

/// Writes atomically, so that an interrupted run leaves the old file or the new one.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
