//! The built site, carried inside the binary. A debug build reads it from disk instead.

use std::borrow::Cow;

use naname_server::{File, Site};

#[derive(rust_embed::Embed)]
#[folder = "site/"]
struct Built;

/// In a static export, each file in this folder replaces the file of the same name.
const STANDALONE: &str = "standalone/";

/// Whether browsers are given the file at this path. The rest is for building and exporting.
fn is_served(path: &str) -> bool {
    ![STANDALONE, "bindings/", "stamp.txt"].iter().any(|start| path.starts_with(start))
}

pub fn embedded() -> Site {
    Site::new(|path| {
        let file = Built::get(path).filter(|_| is_served(path))?;
        Some(File::new(file.data, file.metadata.sha256_hash()))
    })
}

/// The files for a static host that serves them from the folder `base`, each with its path.
pub fn standalone(base: &str) -> Vec<(String, Cow<'static, [u8]>)> {
    let paths = Built::iter().filter(|path| is_served(path) && !is_online(path));
    let mut files: Vec<_> =
        paths.filter_map(|path| Some((path.to_string(), standalone_file(&path, base)?))).collect();
    // Most hosts show this file for a missing address.
    files.extend(standalone_file("en/404/index.html", base).map(|page| ("404.html".into(), page)));
    files
}

fn is_online(path: &str) -> bool {
    path.split('/').nth(1) == Some("game")
}

fn standalone_file(path: &str, base: &str) -> Option<Cow<'static, [u8]>> {
    let replacement = |path: &str| Built::get(&format!("{STANDALONE}{path}"));
    if let Some(plain) = path.strip_suffix(".br").or_else(|| path.strip_suffix(".gz"))
        && (plain.ends_with(".html") || replacement(plain).is_some())
    {
        // This is a compressed copy of a file that the export changes, so it would be stale.
        return None;
    }
    let bytes = replacement(path).or_else(|| Built::get(path))?.data;
    if !path.ends_with(".html") {
        return Some(bytes);
    }
    // Quotes in text are escaped, so this finds the attributes that hold an address, and no more.
    let page = String::from_utf8_lossy(&bytes).replace("=\"/", &format!("=\"{base}"));
    Some(page.replacen("<html", "<html data-standalone", 1).into_bytes().into())
}
