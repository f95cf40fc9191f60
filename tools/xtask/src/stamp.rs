//! Hashes of source files, used to skip build steps whose inputs have not changed.

use std::{fs, path::Path};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

/// One hash of the names and contents of the files under `paths`. It is the same on every machine.
pub fn of(root: &Path, paths: &[impl AsRef<Path>]) -> Result<String> {
    let mut hash = Sha256::new();
    for path in paths.iter().map(|path| root.join(path)).filter(|path| path.exists()) {
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_source) {
            let entry = entry?;
            if entry.file_type().is_file() {
                hash.update(entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/"));
                hash.update(Sha256::digest(fs::read(entry.path())?));
            }
        }
    }
    Ok(format!("{:x}\n", hash.finalize()))
}

/// Whether `file` holds `stamp`.
pub fn matches(file: &Path, stamp: &str) -> bool {
    fs::read_to_string(file).is_ok_and(|stored| stored == stamp)
}

fn is_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let ignored = name.starts_with('.') || name.ends_with(".test.ts");
    !ignored && !["generated", "tests", "benches"].contains(&&*name)
}
