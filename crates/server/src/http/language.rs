//! Chooses a visitor's language from those that the site has.

use std::iter::successors;

use axum::http::{HeaderMap, header};

use super::headers::{items, weighted};

pub const FALLBACK: &str = "en";
/// Each tag costs lookups in the site, so a request may name only so many, of limited length.
const MAX_TAGS: usize = 64;
const MAX_TAG_LENGTH: usize = 35;

/// The language in the `lang` cookie, or else the best in `Accept-Language`, or else English.
/// Only languages for which `is_known` holds are chosen.
pub fn preferred(headers: &HeaderMap, is_known: impl Fn(&str) -> bool) -> String {
    let chosen = items(headers, header::COOKIE, ';').filter_map(|it| it.strip_prefix("lang="));
    let mut accepted: Vec<_> = weighted(headers, header::ACCEPT_LANGUAGE).take(MAX_TAGS).collect();
    // The sort is stable, so the first of equal weights wins.
    accepted.sort_by(|a, b| b.1.total_cmp(&a.1));
    chosen
        .chain(accepted.into_iter().map(|(tag, _)| tag))
        .take(MAX_TAGS)
        .filter(|tag| tag.len() <= MAX_TAG_LENGTH)
        .flat_map(folder_names)
        .find(|name| is_known(name))
        .unwrap_or_else(|| FALLBACK.to_owned())
}

/// The folders that could serve a tag, best first: for `pt-BR`, `pt-br`, `pt-BR` and then `pt`.
fn folder_names(tag: &str) -> impl Iterator<Item = String> {
    successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0))
        .flat_map(|tag| [tag.to_ascii_lowercase(), tag.to_owned()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cookie_wins_and_then_the_known_language_of_highest_weight() {
        for (cookie, accept, expected) in [
            ("", "", "en"),
            ("", "ja-JP,ja;q=0.9,en;q=0.8", "ja"),
            ("", "en-GB,ja", "en"),
            ("", "fr, en;q=0.2, JA;q=0.5", "ja"),
            ("", "ja;q=0, de", "en"),
            ("", "jam, ja;q=what", "en"),
            ("名=値; lang=ja", "en", "ja"),
            ("lang=en", "ja", "en"),
            ("lang=fr; slang=en", "ja", "ja"),
        ] {
            let headers = HeaderMap::from_iter([
                (header::COOKIE, cookie.as_bytes().try_into().unwrap()),
                (header::ACCEPT_LANGUAGE, accept.parse().unwrap()),
            ]);
            let is_known = |name: &str| ["en", "ja"].contains(&name);
            assert_eq!(preferred(&headers, is_known), expected, "{cookie} / {accept}");
        }
    }
}
