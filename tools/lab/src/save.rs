use std::{fs, path::Path};

use anyhow::{Context, Result};

/// Leaves the whole file or the old one, wherever the run is stopped.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
