//! The address at which visitors reach the site.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueHint;
use url::{Host, Url};

use crate::output::messages::languages;

#[derive(clap::Args)]
pub struct PublicUrlArgs {
    /// The site's address for canonical links, link previews and the sitemap, as in https://example.org
    #[arg(long, env = "NANAME_PUBLIC_URL", value_name = "URL", value_hint = ValueHint::Url, value_parser = parse)]
    pub public_url: Option<PublicUrl>,
}

fn parse(text: &str) -> Result<PublicUrl, String> {
    text.parse().map_err(|error| format!("{error:#}"))
}

/// It is displayed with a final slash, and has no character that HTML or XML would need escaped.
#[derive(Clone)]
pub struct PublicUrl {
    origin: String,
    folder: String,
}

impl PublicUrl {
    /// The scheme, host and port, as a browser writes them.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The path, with a slash at each end.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// Takes the folder from `--base` if this address has none.
    pub fn with_base(&self, base: Option<&str>) -> Result<Self> {
        let base = base.unwrap_or(&self.folder);
        ensure!(
            self.folder == "/" || self.folder == base,
            "--base is {base}, but --public-url has the folder {}: leave out --base",
            self.folder
        );
        Ok(Self { origin: self.origin.clone(), folder: base.to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.folder)
    }
}

impl FromStr for PublicUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let scheme = text.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        ensure!(
            matches!(scheme.as_deref(), Some("https" | "http")),
            "it must begin with https:// or http://, as in https://example.org"
        );
        let url = Url::parse(text).context("it is not an address")?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "it has a user name or password, which every page would show"
        );
        ensure!(url.query().is_none(), "it has a query: leave out the ? and what follows");
        ensure!(url.fragment().is_none(), "it has a fragment: leave out the # and what follows");
        ensure!(url.port() != Some(0), "no visitor can reach port 0");
        check_host(&url)?;
        let folder = parse_folder(url.path())?;
        let last = folder.rsplit('/').nth(1).unwrap_or_default();
        ensure!(
            !last.ends_with(".html") && !languages().contains(last),
            "it is the address of a page, not of the site: leave out the final {last}"
        );
        Ok(Self { origin: url.origin().ascii_serialization(), folder })
    }
}

fn check_host(url: &Url) -> Result<()> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    let is_any_address = match url.host() {
        Some(Host::Domain(name)) if name.bytes().all(is_plain) => false,
        Some(Host::Ipv4(address)) => address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_unspecified(),
        _ => bail!("its host is not one host's name"),
    };
    ensure!(!is_any_address, "that host is only for listening: give the name that visitors type");
    Ok(())
}

/// The path, with one slash at each end.
pub fn parse_folder(text: &str) -> Result<String> {
    let is_plain = |name: &str| {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.~%".contains(&byte);
        name.bytes().all(plain) && !matches!(name, "." | "..")
    };
    let names: Vec<&str> = text.split('/').filter(|name| !name.is_empty()).collect();
    ensure!(
        names.iter().all(|name| is_plain(name)),
        "give a path such as /checkers/, in letters, digits and - _ . ~ %"
    );
    Ok(names.iter().fold("/".to_owned(), |path, name| format!("{path}{name}/")))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn an_address_is_read_as_hosts_type_it() {
        for (typed, meant) in [
            ("https://example.org", "https://example.org/"),
            (" HTTPS://Example.ORG:443/ \r\n", "https://example.org/"),
            ("http://example.org:8080", "http://example.org:8080/"),
            ("https://example.org/Games//checkers", "https://example.org/Games/checkers/"),
            ("https://例え.テスト/", "https://xn--r8jz45g.xn--zckzah/"),
            ("https://example.org/盤", "https://example.org/%E7%9B%A4/"),
            ("http://[::1]:8080", "http://[::1]:8080/"),
        ] {
            assert_eq!(parse(typed).unwrap().to_string(), meant);
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (typed, cause) in [
            ("", "https://"),
            ("example.org", "https://"),
            ("example.org:8080", "https://"),
            ("ftp://example.org", "https://"),
            ("https://", "empty host"),
            ("https://example.org:99999", "port"),
            ("https://example.org:0", "port 0"),
            ("https://me:secret@example.org", "password"),
            ("https://example.org/?a=b", "query"),
            ("https://example.org/#a", "fragment"),
            ("https://*.example.org", "one host"),
            ("https://a\"b.example.org", "host"),
            ("http://0.0.0.0:8080", "listening"),
            ("https://example.org/a&b", "letters"),
            ("https://example.org/ja/", "final ja"),
            ("https://example.org/index.html", "final index.html"),
        ] {
            let message = parse(typed).err().unwrap();
            assert!(message.contains(cause), "{typed}: {message}");
        }
    }
}
