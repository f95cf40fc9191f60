//! Compiles each crate under `wasm` into a module in `web/src/generated`.

use std::{env, path::Path};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{setup, stamp};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub const GENERATED: &str = "web/src/generated";

/// Separate target folders, since the toolchain may differ from the one that builds the binary, and
/// Cargo would recompile everything at each change of flags.
const PLAIN_DIR: &str = "target/site/plain";
const SIMD_DIR: &str = "target/site/simd";

/// The learned evaluation is much faster with SIMD. The other modules go without it, so that
/// games between people work in browsers that lack it.
const SIMD_MODULE: &str = "engine";

/// The names of the modules, which are those of their folders.
pub fn modules(sh: &Shell) -> Result<Vec<String>> {
    let folders = sh.read_dir("wasm")?;
    let crates = folders.iter().filter(|folder| folder.join("Cargo.toml").exists());
    Ok(crates.filter_map(|folder| Some(folder.file_name()?.to_str()?.to_owned())).collect())
}

/// Cargo's arguments for selecting every module's package.
pub fn package_args(sh: &Shell) -> Result<Vec<String>> {
    Ok(modules(sh)?.iter().map(|module| package_arg(module)).collect())
}

fn package_arg(module: &str) -> String {
    format!("--package=naname-wasm-{module}")
}

pub fn build(sh: &Shell) -> Result<()> {
    let (simd, plain): (Vec<String>, Vec<String>) =
        modules(sh)?.into_iter().partition(|module| module == SIMD_MODULE);
    for (modules, target_dir, flags) in
        [(plain, PLAIN_DIR, &[][..]), (simd, SIMD_DIR, &["-Ctarget-feature=+simd128"])]
    {
        compile(sh, &modules, target_dir, flags)?;
        modules.iter().try_for_each(|module| bind(sh, module, target_dir))?;
    }
    Ok(())
}

fn compile(sh: &Shell, modules: &[String], target_dir: &str, flags: &[&str]) -> Result<()> {
    let packages = modules.iter().map(|module| package_arg(module));
    let mut cargo = cmd!(
        sh,
        "cargo build --profile wasm --target {TARGET} --target-dir {target_dir} {packages...}"
    );
    if let Some(bin) = setup::wasm_toolchain(sh)? {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(std::iter::once(bin.clone()).chain(env::split_paths(&path)))?;
        cargo = cargo.env("PATH", path).env("RUSTC", bin.join("rustc"));
    }
    let flags = [path_remaps(sh)?, flags.iter().map(|&flag| flag.to_owned()).collect()].concat();
    Ok(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).run()?)
}

/// Flags that keep this machine's folders out of the modules' panic messages.
fn path_remaps(sh: &Shell) -> Result<Vec<String>> {
    let home = dirs::home_dir().context("there is no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), Into::into);
    let registries = sh.read_dir(cargo_home.join("registry/src")).unwrap_or_default();
    let remap = |from: &Path, to: &str| format!("--remap-path-prefix={}={to}", from.display());
    // Of several prefixes that fit, the last is used.
    Ok(std::iter::once(remap(&home, "~"))
        .chain(registries.iter().map(|from| remap(from, "crates")))
        .collect())
}

fn bind(sh: &Shell, module: &str, target_dir: &str) -> Result<()> {
    let root = sh.current_dir();
    let compiled = format!("{target_dir}/{TARGET}/wasm/naname_wasm_{module}.wasm");
    let out = root.join(GENERATED);
    let (stamp_file, stamp) =
        (out.join(format!("{module}.stamp")), stamp::of(&root, &[&compiled])?);
    if stamp::matches(&stamp_file, &stamp) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(root.join(compiled))
        .out_name(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&out)?;
    let wasm = out.join(format!("{module}_bg.wasm"));
    cmd!(sh, "node web/node_modules/binaryen/bin/wasm-opt -O2 {wasm} -o {wasm}").quiet().run()?;
    Ok(sh.write_file(stamp_file, stamp)?)
}
