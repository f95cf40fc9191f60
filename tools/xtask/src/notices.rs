//! The licence notices of the crates that are compiled into the site.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::wasm::{self, TARGET};

/// The site's build puts them after those of the npm packages.
const NOTICES: &str = "web/src/generated/notices.txt";

pub fn write(sh: &Shell) -> Result<()> {
    let packages = wasm::package_args(sh)?;
    let tree = cmd!(
        sh,
        "cargo tree --target {TARGET} --edges normal,no-proc-macro --prefix none {packages...}"
    )
    .read()?;
    let metadata =
        cmd!(sh, "cargo metadata --format-version 1 --filter-platform {TARGET}").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    // Many crates share a text, which is then given once.
    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !tree.lines().any(|line| line.starts_with(&title)) {
            continue;
        }
        let texts = licence_texts(sh, &Path::new(field("manifest_path")).with_file_name(""))?;
        for text in texts.into_iter().chain([format!("Licensed under {}.", field("license"))]) {
            users.entry(text).or_default().push(title.clone());
        }
    }

    let mut notices = String::from(
        "\n# Rust crates\n\nThe WebAssembly modules hold parts of Rust's standard library \
         (MIT OR Apache-2.0, © The Rust Project Developers) and of these crates.\n",
    );
    for (text, crates) in users {
        notices += &format!("\n## {}\n\n{text}\n", crates.join(", "));
    }
    Ok(sh.write_file(NOTICES, notices)?)
}

fn licence_texts(sh: &Shell, folder: &Path) -> Result<Vec<String>> {
    let is_licence = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        file.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let files = sh.read_dir(folder)?.into_iter().filter(|file| is_licence(file));
    files.map(|file| Ok(sh.read_file(file)?.trim().to_owned())).collect()
}
