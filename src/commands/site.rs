use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use naname_tables::unstable::write_atomically;

use crate::site;

/// Work with the website's files
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname site export public")]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Write the site for a static host: everything but online play
    #[command(after_help = "Example:\n  naname site export public --base /checkers/")]
    Export {
        /// A new or empty folder, or one that holds an earlier export
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        /// The path under which the host will serve it
        #[arg(long, value_name = "PATH", default_value = "/", value_parser = base)]
        base: String,
    },
}

/// An export writes this file, so that a later export recognises the folder as its own.
const MARKER: &str = "naname.txt";

pub fn run(args: &Args) -> Result<()> {
    let Task::Export { folder, base } = &args.task;
    let shown = folder.display();
    ensure!(
        is_usable(folder).with_context(|| format!("cannot use {shown}"))?,
        "{shown} holds other files: choose a new or empty folder"
    );
    let mut files = site::standalone(base);
    // A host may be serving the folder. So assets are written first, then pages, then the service worker.
    files.sort_by_key(|(path, _)| (path == "sw.js", path.ends_with(".html")));
    let version = concat!("Naname ", env!("CARGO_PKG_VERSION"), "\n");
    files.insert(0, (MARKER.to_owned(), version.as_bytes().into()));
    for (path, bytes) in &files {
        let file = folder.join(path);
        write_atomically(&file, bytes)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(writeln!(io::stdout(), "{} files in {shown}, to be served at {base}", files.len())?)
}

/// Whether the folder is empty or holds an earlier export. Hidden files, such as `.git`, do not count.
fn is_usable(folder: &Path) -> io::Result<bool> {
    fs::create_dir_all(folder)?;
    let mut entries = fs::read_dir(folder)?.flatten();
    Ok(folder.join(MARKER).exists()
        || entries.all(|entry| entry.file_name().as_encoded_bytes().starts_with(b".")))
}

/// The path, with one slash at each end.
fn base(text: &str) -> Result<String, &'static str> {
    let is_plain = |name: &str| {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.~%".contains(&byte);
        name.bytes().all(plain) && !matches!(name, "." | "..")
    };
    let names: Vec<&str> = text.split('/').filter(|name| !name.is_empty()).collect();
    if !names.iter().all(|name| is_plain(name)) {
        return Err("give a path such as /checkers/, in letters, digits and - _ . ~ %");
    }
    Ok(names.iter().fold("/".to_owned(), |path, name| format!("{path}{name}/")))
}
