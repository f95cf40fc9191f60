//! The tags of a page's head that the build cannot write, because they depend on the site's public
//! address or on the link. `web/build/document.tsx` writes the rest.

use html_escape::encode_quoted_attribute;

use super::{
    Built,
    crawlers::{self, Alternates},
    picture::{HEIGHT, WIDTH},
};
use crate::{args::public_url::PublicUrl, output::messages::FALLBACK};

const ALTERNATE: &str = "<link rel=\"alternate\" hreflang=";
const NOINDEX: &str = "<meta name=\"robots\" content=\"noindex\"";

/// The language and the name of the page in the file `path`, such as `guide/rules`. A home page's
/// name is empty, and the root page has no language either.
pub fn split_path(path: &str) -> (&str, &str) {
    let (language, rest) = path.split_once('/').unwrap_or_default();
    (language, rest.trim_end_matches("index.html").trim_end_matches('/'))
}

/// Every page of the site, with the address under which they are published.
pub struct Pages<'a> {
    url: &'a PublicUrl,
    /// Each page's path and HTML.
    files: Vec<(String, String)>,
    /// What ends a page's address.
    ending: &'static str,
}

impl<'a> Pages<'a> {
    pub fn served(url: &'a PublicUrl, mut files: Vec<(String, String)>) -> Self {
        files.sort();
        Self { url, files, ending: "" }
    }

    /// A static host redirects to the address with a final slash, so that is the canonical one.
    pub fn exported(url: &'a PublicUrl, files: Vec<(String, String)>) -> Self {
        Self { ending: "/", ..Self::served(url, files) }
    }

    /// The pages with their absolute links and pictures, and the sitemap.
    pub fn publish(&self) -> Vec<(String, String)> {
        let (mut published, mut listed) = (Vec::new(), Vec::new());
        for (path, html) in &self.files {
            let (language, name) = split_path(path);
            let mut head = Head::new(html);
            if let Some(picture) = fixed_picture(language, name) {
                head.set_picture(&format!("{}{picture}", self.url));
            }
            // The pages for a game and for a missing address stand for many addresses, so the
            // build gives them no alternates.
            if html.contains(ALTERNATE) {
                let (address, alternates) = (self.address(language, name), self.alternates(name));
                head.set_canonical(&address);
                head.set_property("og:url", &address);
                head.set_alternates(&alternates);
                if !language.is_empty() && !html.contains(NOINDEX) {
                    listed.push((address, alternates));
                }
            }
            published.push((path.clone(), head.finish()));
        }
        published.push((crawlers::SITEMAP.to_owned(), crawlers::sitemap(&listed)));
        published
    }

    fn address(&self, language: &str, name: &str) -> String {
        match (language, name) {
            ("", _) => self.url.to_string(),
            (_, "") => format!("{}{language}/", self.url),
            _ => format!("{}{language}/{name}{}", self.url, self.ending),
        }
    }

    fn alternates(&self, name: &str) -> Alternates<'_> {
        // The root chooses the visitor's language, but only for the home page.
        let default = self.address(if name.is_empty() { "" } else { FALLBACK }, name);
        (self.files.iter().map(|(path, _)| split_path(path)))
            .filter(|&(language, other)| other == name && !language.is_empty())
            .map(|(language, _)| (language, self.address(language, name)))
            .chain([("x-default", default)])
            .collect()
    }
}

/// The picture of the page's section, or else of the site, in its language if there is one.
fn fixed_picture(language: &str, name: &str) -> Option<String> {
    let section = name.split('/').next().unwrap_or_default();
    [(language, section), (language, "home"), (FALLBACK, section), (FALLBACK, "home")]
        .into_iter()
        .map(|(language, section)| format!("previews/{language}-{section}.png"))
        .find(|path| Built::get(path).is_some())
}

/// Replaces tags in a built page. The build escapes `<` in text, so a tag is found by its start.
pub struct Head {
    html: String,
    added: String,
}

impl Head {
    pub fn new(html: &str) -> Self {
        Self { html: html.to_owned(), added: String::new() }
    }

    pub fn set_property(&mut self, property: &str, content: &str) {
        self.set(&format!("<meta property=\"{property}\" content="), content);
    }

    pub fn set_canonical(&mut self, address: &str) {
        self.set("<link rel=\"canonical\" href=", address);
    }

    pub fn set_picture(&mut self, address: &str) {
        self.set_property("og:image", address);
        self.set_property("og:image:type", "image/png");
        self.set_property("og:image:width", &WIDTH.to_string());
        self.set_property("og:image:height", &HEIGHT.to_string());
        self.set("<meta name=\"twitter:card\" content=", "summary_large_image");
    }

    fn set_alternates(&mut self, alternates: &Alternates<'_>) {
        for (language, address) in alternates {
            self.set(&format!("{ALTERNATE}\"{language}\" href="), address);
        }
    }

    /// `start` is a tag up to the value of its last attribute.
    fn set(&mut self, start: &str, value: &str) {
        if let Some(from) = self.html.find(start)
            && let Some(length) = self.html[from..].find("\"/>")
        {
            self.html.replace_range(from..from + length + "\"/>".len(), "");
        }
        self.added += &format!("{start}\"{}\"/>", encode_quoted_attribute(value));
    }

    /// The tags go right after the title, since some chat apps read only the start of a page.
    pub fn finish(self) -> String {
        self.html.replacen("</title>", &format!("</title>{}", self.added), 1)
    }
}
