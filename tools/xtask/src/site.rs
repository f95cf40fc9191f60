//! Builds `site/`, which is committed so that users need nothing but Rust.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{bindings, notices, setup, stamp, variants, wasm};

const STAMP: &str = "site/stamp.txt";

/// Everything that the built site depends on.
const SOURCES: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "crates/book/Cargo.toml",
    "crates/book/books",
    "crates/book/src",
    "crates/coach",
    "crates/drills/Cargo.toml",
    "crates/drills/src",
    "crates/engine/Cargo.toml",
    "crates/engine/src",
    "crates/engine/weights",
    "crates/pdn",
    "crates/rules",
    "crates/tables",
    "wasm",
    "web/build",
    "web/content",
    "web/locales",
    "web/package-lock.json",
    "web/package.json",
    "web/public",
    "web/service-worker",
    "web/src",
    "web/vite.config.ts",
    "tools/xtask/src/notices.rs",
    "tools/xtask/src/variants.rs",
    "tools/xtask/src/wasm.rs",
];

fn is_fresh(sh: &Shell) -> Result<bool> {
    let root = sh.current_dir();
    Ok(stamp::matches(&root.join(STAMP), &stamp::of(&root, SOURCES)?))
}

pub fn check(sh: &Shell) -> Result<()> {
    ensure!(is_fresh(sh)?, "site/ is older than its sources: run `cargo xtask site` and commit it");
    Ok(())
}

pub fn build(sh: &Shell) -> Result<()> {
    setup::npm_packages(sh)?;
    variants::write(sh)?;
    wasm::build(sh)?;
    notices::write(sh)?;
    cmd!(sh, "npm --prefix web run --silent build").run()?;
    bindings::save(sh)?;
    sh.write_file(STAMP, stamp::of(&sh.current_dir(), SOURCES)?)?;
    Ok(())
}

/// Leaves a fresh `site/`, and the modules that the page's source imports.
pub fn refresh(sh: &Shell) -> Result<()> {
    if is_fresh(sh)? {
        return bindings::restore(sh);
    }
    eprintln!("site/ is older than its sources, so it is rebuilt now. Remember to commit it.");
    build(sh)
}
