//! Replaces a file in one step. Naname's site export and its tools use this too.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// Writes a hidden temporary file beside `path` and renames it, so that a reader finds the old file
/// or the new one, never a part. It creates the folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Opened as an ordinary file, since by default only its owner could read a temporary one.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
