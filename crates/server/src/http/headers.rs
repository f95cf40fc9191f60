//! Reads headers that hold lists.

use axum::http::{HeaderMap, HeaderName};

/// The acceptable choices of an `Accept-…` header, each with its weight.
pub fn weighted(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = (&str, f32)> {
    items(headers, name, ',').filter_map(|item| {
        let (choice, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((choice.trim(), weight))
    })
}

/// The items of a header that holds a list, however many lines it takes.
pub fn items(
    headers: &HeaderMap,
    name: HeaderName,
    separator: char,
) -> impl DoubleEndedIterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    lines
        .flat_map(move |line| line.as_bytes().split(move |&byte| char::from(byte) == separator))
        .map(|item| str::from_utf8(item).unwrap_or_default().trim())
}
