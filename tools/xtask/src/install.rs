//! Installs the latest commit in both ways that users do, and tries each binary without its sources.

mod smoke_test;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use self::smoke_test::Expected;

/// crates.io takes no larger package.
const MAX_PACKAGE_BYTES: u64 = 10_000_000;

pub fn run(sh: &Shell) -> Result<()> {
    // Both builds use this folder, so the dependencies are compiled once.
    let _target = sh.push_env("CARGO_TARGET_DIR", sh.current_dir().join("target/install"));
    let scratch = sh.create_temp_dir()?;
    // Cargo names its git cache after the repository. A unique name lets it be found and removed.
    let name = format!("naname-install-{}", std::process::id());
    let [repository, unpacked, from_git, from_packages] =
        [&name, "unpacked", "from-git", "from-packages"].map(|name| scratch.path().join(name));
    cmd!(sh, "git clone --quiet . {repository}").run()?;
    let expected = Expected::of(&repository)?;

    let root = unpack_packages(sh, &repository, &unpacked)?;
    // Without this, Cargo would reuse an earlier build of our own crates.
    let clean = cmd!(sh, "cargo clean --quiet --release --workspace");
    clean.run()?;
    cmd!(sh, "cargo install --locked --path {root} --root {from_packages}").run()?;
    sh.remove_path(&unpacked)?;

    clean.run()?;
    cmd!(sh, "cargo install --locked --git file://{repository} naname --root {from_git}").run()?;
    sh.remove_path(&repository)?;
    remove_cargo_git_cache(&name)?;

    for (way, root) in [("the packages", from_packages), ("git", from_git)] {
        let tried = expected.check(sh, &root.join("bin/naname"));
        let files = tried.with_context(|| format!("the binary from {way} is at fault"))?;
        eprintln!("The binary from {way} served {files} files and a game.");
    }
    Ok(())
}

/// Packages and unpacks the published crates. Returns the folder of `naname`, whose manifest is
/// patched to use the others beside it.
fn unpack_packages(sh: &Shell, repository: &Path, folder: &Path) -> Result<PathBuf> {
    let _inside = sh.push_dir(repository);
    let metadata: Value =
        serde_json::from_str(&cmd!(sh, "cargo metadata --format-version 1 --no-deps").read()?)?;
    let published: Vec<(&str, &str)> = (metadata["packages"].as_array().into_iter().flatten())
        .filter(|package| package["publish"].is_null())
        .filter_map(|package| package["name"].as_str().zip(package["version"].as_str()))
        .collect();
    let chosen = published.iter().flat_map(|&(name, _)| ["--package", name]);
    cmd!(sh, "cargo package --quiet --locked --no-verify {chosen...}").run()?;

    sh.create_dir(folder)?;
    let built = PathBuf::from(sh.var("CARGO_TARGET_DIR")?).join("package");
    let (mut root, mut patch) = (None, "\n[patch.crates-io]\n".to_owned());
    for (name, version) in published {
        let stem = format!("{name}-{version}");
        let package = built.join(format!("{stem}.crate"));
        let bytes = fs::metadata(&package)?.len();
        ensure!(bytes <= MAX_PACKAGE_BYTES, "{stem} has {bytes} bytes, too many for crates.io");
        eprintln!("{stem}: {} kB", bytes / 1000);
        cmd!(sh, "tar -xzf {package} -C {folder}").quiet().run()?;
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
            ensure!(folder.join(&stem).join(file).is_file(), "{stem} has no {file}");
        }
        if name == "naname" {
            root = Some(folder.join(stem));
        } else {
            patch += &format!("{name} = {{ path = \"../{stem}\" }}\n");
        }
    }
    let root = root.context("naname is not among the packages")?;
    let manifest = root.join("Cargo.toml");
    sh.write_file(&manifest, sh.read_file(&manifest)? + &patch)?;
    // This also enters the patch in the lock file, and leaves every other version as it is.
    let locked = cmd!(sh, "cargo metadata --format-version 1 --manifest-path {manifest}").read()?;
    check_rust_version(&serde_json::from_str(&locked)?)?;
    Ok(root)
}

/// No locked dependency may ask for a newer Rust than Naname does.
fn check_rust_version(metadata: &Value) -> Result<()> {
    let needs = |package: &Value| -> Vec<u32> {
        let version = package["rust_version"].as_str().unwrap_or_default();
        version.split('.').take(2).flat_map(str::parse).collect()
    };
    let packages = metadata["packages"].as_array().context("no packages are listed")?;
    let ours = packages.iter().find(|package| package["name"] == "naname").map(needs);
    for package in packages {
        let (name, version) = (&package["name"], &package["rust_version"]);
        ensure!(Some(needs(package)) <= ours, "{name} needs Rust {version}: raise rust-version");
    }
    Ok(())
}

fn remove_cargo_git_cache(repository: &str) -> Result<()> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(dirs::home_dir()?.join(".cargo"))).context("no CARGO_HOME")?;
    let prefix = format!("{repository}-");
    for folder in ["git/checkouts", "git/db"].map(|folder| home.join(folder)) {
        let copy = fs::read_dir(&folder)?
            .flatten()
            .find(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
            .with_context(|| format!("{repository} is not in {}", folder.display()))?;
        fs::remove_dir_all(copy.path())?;
    }
    Ok(())
}
