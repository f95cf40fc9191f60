//! The project's own tasks, run as `cargo xtask`.

mod bindings;
mod install;
mod notices;
mod setup;
mod site;
mod stamp;
mod test;
mod variants;
mod wasm;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = "Example:\n  cargo xtask test")]
enum Task {
    /// Rebuild site/ from web/ and the WebAssembly crates
    #[command(after_help = "Example:\n  cargo xtask site --check")]
    Site {
        /// Build nothing, and fail if site/ is older than its sources
        #[arg(long)]
        check: bool,
    },
    /// Install what is missing, then run every linter and test
    #[command(after_help = "Example:\n  cargo xtask test format clippy")]
    Test {
        /// Run only these steps
        steps: Vec<test::Step>,
    },
    /// Install the latest commit from git and from its packages, and try both binaries
    #[command(after_help = "Example:\n  cargo xtask install")]
    Install,
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    if let Some(root) = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2) {
        sh.change_dir(root);
    }
    match Task::parse() {
        Task::Site { check: true } => site::check(&sh),
        Task::Site { check: false } => site::build(&sh),
        Task::Test { steps } => test::run(&sh, &steps),
        Task::Install => install::run(&sh),
    }
}
