//! The project's own tasks, run as `cargo xtask`.

mod bindings;
mod notices;
mod setup;
mod site;
mod stamp;
mod test;
mod wasm;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rebuild site/ from web/ and the WebAssembly crates
    Site {
        /// Build nothing, and fail if site/ is older than its sources
        #[arg(long)]
        check: bool,
    },
    /// Install what is missing, then run every linter and test
    Test {
        /// Run only these steps
        steps: Vec<test::Step>,
    },
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    if let Some(root) = Path::new(env!("CARGO_MANIFEST_DIR")).parent() {
        sh.change_dir(root);
    }
    match Task::parse() {
        Task::Site { check: true } => site::check(&sh),
        Task::Site { check: false } => site::build(&sh),
        Task::Test { steps } => test::run(&sh, &steps),
    }
}
