//! The page's source imports the WebAssembly modules. A fresh `site/` already holds them, so it
//! keeps their bindings too, and testing or editing the page needs no WebAssembly compiler.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

use crate::wasm::{self, GENERATED};

/// The binary neither serves nor exports this folder.
const KEPT: &str = "site/bindings";

/// Copies into `site/` all that was generated, but for the modules, which are among its assets.
pub fn keep(sh: &Shell) -> Result<()> {
    sh.create_dir(KEPT)?;
    for file in sh.read_dir(GENERATED)? {
        if file.extension().is_some_and(|kind| kind != "wasm" && kind != "stamp") {
            sh.copy_file(file, KEPT)?;
        }
    }
    Ok(())
}

/// Puts back what was generated when `site/` was built.
pub fn restore(sh: &Shell) -> Result<()> {
    let generated = sh.create_dir(GENERATED)?;
    for file in sh.read_dir(KEPT)? {
        sh.copy_file(file, &generated)?;
    }
    for module in wasm::modules(sh)? {
        let name = format!("{module}_bg");
        let (built, copy) = (asset(sh, &name)?, generated.join(name + ".wasm"));
        if sh.read_binary_file(&copy).ok() != Some(sh.read_binary_file(&built)?) {
            sh.copy_file(built, copy)?;
            // It tells of the module that was here before.
            sh.remove_path(generated.join(module + ".stamp"))?;
        }
    }
    Ok(())
}

/// The module whose name is `name`, then a hash.
fn asset(sh: &Shell, name: &str) -> Result<PathBuf> {
    let fits = |file: &Path| {
        let found = file.file_name().unwrap_or_default().to_string_lossy();
        found.starts_with(name) && found.ends_with(".wasm")
    };
    let found = sh.read_dir("site/assets")?.into_iter().find(|file| fits(file));
    found.with_context(|| format!("site/assets has no {name}: run `cargo xtask site`"))
}
