//! Installs what the build and the tests need, and only when it is missing.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{stamp, wasm::TARGET};

/// Where tools are kept that outlive `cargo clean`.
pub fn tools_dir() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder")?.join("naname-dev"))
}

/// Installs Debian packages, or says that they are needed where there is no `apt-get`.
pub fn apt_install(sh: &Shell, packages: &[&str]) -> Result<()> {
    ensure!(which::which("apt-get").is_ok(), "please install: {}", packages.join(", "));
    let launcher = if cmd!(sh, "id -u").read()? == "0" { "env" } else { "sudo" };
    cmd!(sh, "{launcher} apt-get update -qq").run()?;
    cmd!(sh, "{launcher} DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends {packages...}").run()?;
    Ok(())
}

pub fn npm_packages(sh: &Shell) -> Result<()> {
    ensure!(which::which("npm").is_ok(), "please install Node.js 20.19 or later, with npm");
    let root = sh.current_dir();
    let (file, stamp) =
        (root.join("web/node_modules/.stamp"), stamp::of(&root, &["web/package-lock.json"])?);
    if !stamp::matches(&file, &stamp) {
        cmd!(sh, "npm --prefix web ci").run()?;
        sh.write_file(file, stamp)?;
    }
    Ok(())
}

/// A Python with pydraughts, the independent program that our PDN and Hub protocol are tested
/// against.
pub fn pydraughts(sh: &Shell, version: &str) -> Result<PathBuf> {
    let venv = tools_dir()?.join(format!("pydraughts-{version}"));
    let python = venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if cmd!(sh, "{python} -c 'import draughts'").quiet().ignore_stderr().run().is_err() {
        if cmd!(sh, "python3 -m venv --clear {venv}").run().is_err() {
            apt_install(sh, &["python3-venv"])?;
            cmd!(sh, "python3 -m venv --clear {venv}").run()?;
        }
        cmd!(sh, "{python} -m pip install --quiet pydraughts=={version}").run()?;
    }
    Ok(python)
}

/// The browser for the tests: `$CHROMIUM`, one on the path, or else a newly installed one.
/// The headless shell comes first, since it spends nothing on the windows around the pages.
pub fn chromium(sh: &Shell) -> Result<PathBuf> {
    let find = || {
        let on_path = || {
            ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
                .iter()
                .find_map(|name| which::which(name).ok())
        };
        env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
    };
    if find().is_none() {
        apt_install(sh, &["chromium-headless-shell"])
            .context("no browser found; CHROMIUM may name one")?;
    }
    find().context("Chromium was installed, and is not on the path")
}

/// Firefox and WebKit, with a screen for WebKit, which has no headless mode.
pub fn other_browsers(sh: &Shell) -> Result<()> {
    let needed = [
        ("firefox-esr", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("Xvfb", "xvfb"),
    ];
    let missing = needed.iter().filter(|(program, _)| which::which(program).is_err());
    let packages: Vec<&str> = missing.map(|&(_, package)| package).collect();
    if packages.is_empty() { Ok(()) } else { apt_install(sh, &packages) }
}

/// Layout tests in Japanese need real glyphs. Other systems than Linux come with them.
pub fn japanese_fonts(sh: &Shell) -> Result<()> {
    let listed = cmd!(sh, "fc-list :lang=ja").ignore_stderr().read().unwrap_or_default();
    if cfg!(target_os = "linux") && listed.is_empty() {
        apt_install(sh, &["fontconfig", "fonts-noto-cjk"])?;
    }
    Ok(())
}

/// The tests start servers of their own, so only the programs are needed.
pub fn postgres(sh: &Shell) -> Result<()> {
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let found = env::var_os("POSTGRES_BIN").is_some()
        || which::which("initdb").is_ok()
        || debian.map(|version| version.path().join("bin/initdb")).any(|path| path.exists());
    if !found {
        apt_install(sh, &["postgresql"])
            .context("no initdb found; POSTGRES_BIN may name its folder")?;
    }
    Ok(())
}

/// The `bin` folder of a toolchain that can build WebAssembly, or `None` if the usual one can.
pub fn wasm_toolchain(sh: &Shell) -> Result<Option<PathBuf>> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    if Path::new(&libraries).exists() {
        return Ok(None);
    }
    let prefix = tools_dir()?.join("rust-wasm");
    if !prefix.join("lib/rustlib").join(TARGET).exists() {
        if rustup_adds_target() {
            return Ok(None);
        }
        ensure!(which::which("micromamba").is_ok(), "please run `rustup target add {TARGET}`");
        cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge rust=1.96.0 rust-std-{TARGET}=1.96.0").run()?;
    }
    Ok(Some(prefix.join("bin")))
}

/// Behind a firewall rustup hangs rather than fails, so it gets a deadline.
fn rustup_adds_target() -> bool {
    let Ok(mut rustup) = Command::new("rustup").args(["target", "add", TARGET]).spawn() else {
        return false;
    };
    let deadline = Instant::now() + Duration::from_secs(45);
    while Instant::now() < deadline {
        if let Ok(Some(status)) = rustup.try_wait() {
            return status.success();
        }
        thread::sleep(Duration::from_millis(200));
    }
    let _ = rustup.kill().and_then(|()| rustup.wait());
    false
}
