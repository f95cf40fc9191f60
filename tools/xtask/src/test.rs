//! Every check that a change must pass, quickest first.

use std::{thread, time::Instant};

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{setup, site};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Step {
    /// rustfmt and Prettier
    Format,
    /// Clippy on all targets
    Clippy,
    /// Oxlint, tsc and the page's unit tests
    Web,
    /// The Rust tests
    Rust,
    /// pydraughts reads our PDN and drives our engine; we read ../shared/cases/pdn if it is there
    Records,
    /// Playwright in Chromium, against the real server
    Browser,
    /// A short visit to the site in Firefox and in WebKit
    OtherBrowsers,
}

/// Each version of pydraughts, and the variable by which the tests find its Python. The older one
/// numbers an 8×8 board as Hub clients expect.
const PYDRAUGHTS: [(&str, &str); 2] =
    [("0.6.7", "PYDRAUGHTS_PYTHON"), ("0.5.7", "PYDRAUGHTS_0_5_PYTHON")];

pub fn run(sh: &Shell, chosen: &[Step]) -> Result<()> {
    let started = Instant::now();
    // Whatever tables the developer has built must not change what the engine answers.
    let _tables = sh.push_env("NANAME_TABLES", sh.current_dir().join("target/no-tables"));
    let steps = if chosen.is_empty() { Step::value_variants() } else { chosen };
    let run_chosen = |sh: &Shell, group: &[Step]| -> Result<()> {
        for step in group.iter().filter(|step| steps.contains(step)) {
            step.run(sh).with_context(|| format!("the {step:?} step failed"))?;
            eprintln!("{step:?} passed, {} s from the start", started.elapsed().as_secs());
        }
        Ok(())
    };
    // Downloads and the page's tools leave a core idle, so they run in parallel with Clippy.
    thread::scope(|scope| {
        let (for_page, for_tools) = (sh.clone(), sh.clone());
        let threads = [
            scope.spawn(move || run_chosen(&for_page, &[Step::Format, Step::Web])),
            scope.spawn(move || steps.iter().try_for_each(|step| step.install(&for_tools))),
        ];
        run_chosen(sh, &[Step::Clippy])?;
        threads
            .into_iter()
            .try_for_each(|group| group.join().map_err(|_| anyhow!("a step panicked"))?)
    })?;
    run_chosen(sh, &[Step::Rust, Step::Records, Step::Browser, Step::OtherBrowsers])
}

impl Step {
    fn install(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Format | Self::Clippy | Self::Web => Ok(()),
            Self::Rust => setup::postgres(sh),
            Self::Records => PYDRAUGHTS
                .iter()
                .try_for_each(|(version, _)| setup::pydraughts(sh, version).map(drop)),
            Self::Browser => setup::chromium(sh).and_then(|_| setup::japanese_fonts(sh)),
            Self::OtherBrowsers => {
                setup::other_browsers(sh).and_then(|()| setup::japanese_fonts(sh))
            }
        }
    }

    fn run(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Format => {
                cmd!(sh, "cargo fmt --all --check").run()?;
                cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
                setup::npm_packages(sh)?;
                npm(sh, "format:check")
            }
            Self::Clippy => {
                cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
                lint_fuzz_targets(sh)
            }
            Self::Web => {
                setup::npm_packages(sh)?;
                site::refresh(sh)?;
                ["lint", "types", "unit"].iter().try_for_each(|script| npm(sh, script))
            }
            Self::Rust => {
                site::refresh(sh)?;
                // The server's tests mostly wait for clocks, so more of them run than there are cores.
                let threads = thread::available_parallelism().map_or(0, usize::from).max(8);
                let _threads = sh.push_env("RUST_TEST_THREADS", threads.to_string());
                Ok(cmd!(sh, "cargo test --workspace").run()?)
            }
            Self::Records => records(sh),
            Self::Browser => {
                let _browser = sh.push_env("CHROMIUM", setup::chromium(sh)?);
                in_browsers(sh, "e2e")
            }
            Self::OtherBrowsers => in_browsers(sh, "e2e:others"),
        }
    }
}

/// Runs an npm script that needs the binary, with a fresh site.
fn in_browsers(sh: &Shell, script: &str) -> Result<()> {
    setup::npm_packages(sh)?;
    site::refresh(sh)?;
    // With the same selection as the Rust tests, nothing is compiled a second time.
    cmd!(sh, "cargo test --workspace --no-run --quiet").run()?;
    npm(sh, script)
}

/// With the workspace's versions and without libFuzzer's C++, this takes seconds.
fn lint_fuzz_targets(sh: &Shell) -> Result<()> {
    sh.copy_file("Cargo.lock", "fuzz/Cargo.lock")?;
    let clippy = cmd!(sh, "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target");
    Ok(clippy.args(["--no-default-features", "--", "-D", "warnings"]).run()?)
}

fn records(sh: &Shell) -> Result<()> {
    let sh = &sh.clone();
    for (version, variable) in PYDRAUGHTS {
        sh.set_var(variable, setup::pydraughts(sh, version)?);
    }
    cmd!(sh, "cargo test --workspace --test hub -- --ignored pydraughts").run()?;
    let corpus = sh.current_dir().join("../shared/cases/pdn");
    let _corpus = sh.push_env("PDN_CORPUS", &corpus);
    let with_corpus = corpus.is_dir().then_some("corpus::");
    if with_corpus.is_none() {
        eprintln!("{} is not there, so other people's files are not replayed", corpus.display());
    }
    cmd!(sh, "cargo test --workspace --test pdn -- --ignored pydraughts:: {with_corpus...}")
        .run()?;
    if with_corpus.is_some() {
        cmd!(sh, "cargo test --workspace --test tables -- --ignored problems::").run()?;
    }
    Ok(())
}

fn npm(sh: &Shell, script: &str) -> Result<()> {
    Ok(cmd!(sh, "npm --prefix web run --silent {script}").run()?)
}
