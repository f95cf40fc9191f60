//! The built site, carried inside the binary. A debug build reads it from disk instead.

pub mod crawlers;
mod gzip;
mod head;
mod picture;
mod previews;
mod query;
mod words;

use std::borrow::Cow;

use anyhow::Result;
use naname_server::{File, Site};
use rust_embed::EmbeddedFile;

use self::{head::Pages, previews::LinkPreviews};
use crate::args::public_url::PublicUrl;

#[derive(rust_embed::Embed)]
#[folder = "site/"]
struct Built;

/// In a static export, each file in this folder replaces the file of the same name.
const STANDALONE: &str = "standalone/";

/// Whether browsers are given the file at this path. The rest is for building and exporting.
fn is_served(path: &str) -> bool {
    ![STANDALONE, "bindings/", "stamp.txt"].iter().any(|start| path.starts_with(start))
}

/// Files by their paths within the site.
pub type ExportedFiles = Vec<(String, Cow<'static, [u8]>)>;

fn page_paths() -> impl Iterator<Item = Cow<'static, str>> {
    Built::iter().filter(|path| is_served(path) && path.ends_with(".html"))
}

/// The site for the server. Its pages are given their public addresses once, here.
pub fn served(url: Option<&PublicUrl>) -> Result<Site> {
    let gzipped = gzip::Cache::default();
    let site = Site::new(move |path| {
        if let Some(plain) = path.strip_suffix(".gz") {
            // The build has decided which files are worth compressing.
            Built::get(&format!("{plain}.br")).filter(|_| is_served(plain))?;
            return gzipped.copy_of(&Built::get(plain)?);
        }
        let file = Built::get(path).filter(|_| is_served(path))?;
        Some(File::new(file.data, file.metadata.sha256_hash()))
    });
    let folder = url.map_or("/", PublicUrl::folder);
    let mut files = vec![(crawlers::ROBOTS.to_owned(), crawlers::robots(url, true))];
    if let Some(url) = url {
        let read = |path: Cow<'_, str>| Some((path.to_string(), page(Built::get(&path)?, folder)));
        files.extend(Pages::served(url, page_paths().filter_map(read).collect()).publish());
    }
    Ok(site.with_files(files)?.in_folder(folder).with_previews(LinkPreviews::new(url)?))
}

/// The files for a static host that serves them from the folder `base`.
pub fn standalone(base: &str, url: Option<&PublicUrl>) -> ExportedFiles {
    let read = |path: Cow<'_, str>| {
        let html =
            page(standalone_file(&path)?, base).replacen("<html", "<html data-standalone", 1);
        Some((path.into_owned(), html))
    };
    let mut texts: Vec<_> = page_paths().filter(|path| !is_online(path)).filter_map(read).collect();
    if let Some(url) = url {
        texts = Pages::exported(url, texts).publish();
        texts.push((crawlers::ROBOTS.to_owned(), crawlers::robots(Some(url), false)));
    }
    // Most hosts show this file for a missing address.
    let missing = texts.iter().find(|(path, _)| path == "en/404/index.html");
    texts.extend(missing.map(|(_, html)| ("404.html".to_owned(), html.clone())));

    let others: ExportedFiles = Built::iter()
        .filter(|path| is_served(path) && !is_online(path) && !path.ends_with(".html"))
        .filter_map(|path| Some((path.to_string(), standalone_file(&path)?.data)))
        .collect();
    let gzip_copy = |(path, _): &(String, _)| {
        let plain = path.strip_suffix(".br")?;
        Some((format!("{plain}.gz"), naname_server::gzip(&Built::get(plain)?.data).ok()?.into()))
    };
    let gzipped = others.iter().filter_map(gzip_copy).collect();
    let texts = texts.into_iter().map(|(path, text)| (path, text.into_bytes().into())).collect();
    [others, gzipped, texts].into_iter().flatten().collect()
}

/// Whether only a server has a use for this file.
fn is_online(path: &str) -> bool {
    matches!(path.split('/').nth(1), Some("game" | "tournament" | "tournaments"))
        || path.starts_with(picture::PARTS)
}

fn standalone_file(path: &str) -> Option<EmbeddedFile> {
    let replacement = |path: &str| Built::get(&format!("{STANDALONE}{path}"));
    if let Some(plain) = path.strip_suffix(".br")
        && (plain.ends_with(".html") || replacement(plain).is_some())
    {
        // This is a compressed copy of a file that the export changes, so it would be stale.
        return None;
    }
    replacement(path).or_else(|| Built::get(path))
}

/// The HTML of a page, for a site that lives in `folder`.
fn page(file: EmbeddedFile, folder: &str) -> String {
    // Quotes in text are escaped, so this finds the attributes that hold an address, and no more.
    String::from_utf8_lossy(&file.data).replace("=\"/", &format!("=\"{folder}"))
}
