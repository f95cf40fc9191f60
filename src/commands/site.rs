use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use naname_tables::unstable::write_atomically;

use crate::{
    args::public_url::{PublicUrlArgs, parse_folder},
    site::{self, ExportedFiles, crawlers},
};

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
    #[command(
        after_help = "Examples:\n  naname site export public --base /checkers/\n  naname site export public --public-url https://example.org/checkers/"
    )]
    Export {
        /// A new or empty folder, or one that holds an earlier export
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        /// The path under which the host will serve it [default: that of --public-url, or /]
        #[arg(long, value_name = "PATH", value_parser = parse_folder)]
        base: Option<String>,

        #[command(flatten)]
        public: PublicUrlArgs,
    },
}

/// An export writes this file, so that a later export recognises the folder as its own.
const MARKER: &str = "naname.txt";

pub fn run(args: &Args) -> Result<()> {
    let Task::Export { folder, base, public } = &args.task;
    let url = public.public_url.as_ref().map(|url| url.with_base(base.as_deref())).transpose()?;
    let base = url.as_ref().map(|url| url.folder()).or(base.as_deref()).unwrap_or("/");
    let shown = folder.display();
    ensure!(
        is_usable(folder).with_context(|| format!("cannot use {shown}"))?,
        "{shown} holds other files: choose a new or empty folder"
    );
    let mut files = site::standalone(base, url.as_ref());
    settle_crawler_files(folder, &mut files)?;
    // A host may be serving the folder. So assets are written first, then pages, then the service worker.
    files.sort_by_key(|(path, _)| (path == "sw.js", path.ends_with(".html")));
    let version = concat!("Naname ", env!("CARGO_PKG_VERSION"), "\n");
    files.insert(0, (MARKER.to_owned(), version.as_bytes().into()));
    for (path, bytes) in &files {
        let file = folder.join(path);
        write_atomically(&file, bytes)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    if let Some(url) = &url
        && base != "/"
    {
        eprintln!(
            "note: crawlers read only {}/robots.txt. Add this line to it:\nSitemap: {url}{}",
            url.origin(),
            crawlers::SITEMAP,
        );
    }
    let place = url.as_ref().map_or(base.to_owned(), ToString::to_string);
    Ok(writeln!(io::stdout(), "{} files in {shown}, to be served at {place}", files.len())?)
}

/// Whether the folder is empty or holds an earlier export. Hidden files, such as `.git`, do not count.
fn is_usable(folder: &Path) -> io::Result<bool> {
    fs::create_dir_all(folder)?;
    let mut entries = fs::read_dir(folder)?.flatten();
    Ok(folder.join(MARKER).exists()
        || entries.all(|entry| entry.file_name().as_encoded_bytes().starts_with(b".")))
}

/// Leaves alone a `robots.txt` or a sitemap of the host's own. Deletes an earlier export's if this
/// one has none, since it would give an address that may no longer be the site's.
fn settle_crawler_files(folder: &Path, files: &mut ExportedFiles) -> Result<()> {
    for name in [crawlers::ROBOTS, crawlers::SITEMAP] {
        let file = folder.join(name);
        let Ok(earlier) = fs::read(&file) else { continue };
        let place = files.iter().position(|(path, _)| path == name);
        match (crawlers::is_generated(&earlier), place) {
            (true, None) => fs::remove_file(&file)
                .with_context(|| format!("cannot delete {}", file.display()))?,
            (false, Some(place)) => {
                files.remove(place);
                eprintln!("warning: {} is not Naname's, so it is left as it is", file.display());
            }
            _ => {}
        }
    }
    Ok(())
}
