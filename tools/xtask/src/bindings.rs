//! The page's source imports generated files. A copy of them is committed in `site/`, so that
//! testing or editing the page needs no WebAssembly compiler.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

use crate::wasm::{self, GENERATED};

/// The binary neither serves nor exports this folder.
const SAVED: &str = "site/bindings";

/// Copies the generated files into `site/`, except the `.wasm` modules, which are among its assets.
pub fn save(sh: &Shell) -> Result<()> {
    sh.create_dir(SAVED)?;
    for file in sh.read_dir(GENERATED)? {
        if file.extension().is_some_and(|kind| kind != "wasm" && kind != "stamp") {
            sh.copy_file(file, SAVED)?;
        }
    }
    Ok(())
}

/// Puts back what was generated when `site/` was built.
pub fn restore(sh: &Shell) -> Result<()> {
    let generated = sh.create_dir(GENERATED)?;
    for file in sh.read_dir(SAVED)? {
        sh.copy_file(file, &generated)?;
    }
    for module in wasm::modules(sh)? {
        let name = format!("{module}_bg");
        let (built, copy) = (asset(sh, &name)?, generated.join(name + ".wasm"));
        if sh.read_binary_file(&copy).ok() != Some(sh.read_binary_file(&built)?) {
            sh.copy_file(built, copy)?;
            // The stamp describes the module that was just replaced.
            sh.remove_path(generated.join(module + ".stamp"))?;
        }
    }
    Ok(())
}

/// The built module, whose file name is `name` followed by a hash.
fn asset(sh: &Shell, name: &str) -> Result<PathBuf> {
    let is_module = |file: &Path| {
        let found = file.file_name().unwrap_or_default().to_string_lossy();
        found.starts_with(name) && found.ends_with(".wasm")
    };
    let found = sh.read_dir("site/assets")?.into_iter().find(|file| is_module(file));
    found.with_context(|| format!("site/assets has no {name}: run `cargo xtask site`"))
}
