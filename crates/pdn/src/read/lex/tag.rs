//! Tags such as `[Name "value"]`, including those with typographic, missing or unbalanced quotes.

use std::borrow::Cow;

use crate::tags::is_name_char;

const QUOTES: [char; 9] = ['"', '“', '”', '„', '＂', '«', '»', '「', '」'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
const CLOSERS: [char; 2] = [']', '］'];
const SPACES: [char; 4] = [' ', '\t', '\u{a0}', '\u{3000}'];

pub(in crate::read) struct Tag<'a> {
    pub name: &'a str,
    /// The value with its escapes, as in the file.
    value: &'a str,
    pub quoted: bool,
    /// In bytes, brackets included.
    pub length: usize,
}

impl<'a> Tag<'a> {
    /// The name of the tag that `text` begins with, and the text after it.
    pub fn head(text: &'a str) -> Option<(&'a str, &'a str)> {
        let inside = text.strip_prefix(['[', '［'])?.trim_start_matches(SPACES);
        let rest = inside.trim_start_matches(|c| is_name_char(c) || c == '-');
        let name = &inside[..inside.len() - rest.len()];
        let rest = rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start_matches(SPACES);
        name.starts_with(char::is_alphabetic).then_some((name, rest))
    }

    /// The tag that `text` begins with.
    pub fn read(text: &'a str) -> Option<Self> {
        let (name, rest) = Self::head(text)?;
        let in_quotes = |quotes: &[char]| Some(quoted(rest.strip_prefix(quotes)?, quotes));
        let found = in_quotes(&QUOTES[..1])
            .or_else(|| in_quotes(&QUOTES))
            .or_else(|| in_quotes(&SINGLE_QUOTES));
        let (value, after) = found.or_else(|| unquoted(rest))?;
        Some(Self { name, value, quoted: found.is_some(), length: text.len() - after.len() })
    }

    /// Only `\"` and `\\` are escapes, so that a Windows path stays as it is.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.value.contains('\\') {
            return self.value.into();
        }
        let mut chars = self.value.chars().peekable();
        std::iter::from_fn(|| match chars.next()? {
            '\\' => Some(chars.next_if(|&c| c == '"' || c == '\\').unwrap_or('\\')),
            other => Some(other),
        })
        .collect()
    }
}

/// The value and what follows the tag. A quote ends the value only if `]` comes next.
fn quoted<'a>(text: &'a str, quotes: &[char]) -> (&'a str, &'a str) {
    if let Some(end) = text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b']' | b'\n'))
        && let (['"'], Some(after)) = (quotes, text[end..].strip_prefix("\"]"))
    {
        return (&text[..end], after);
    }
    let (mut escaped, mut fallback, mut end) = (false, None, text.len());
    for (index, c) in text.char_indices() {
        if c == '\n' {
            end = index;
            break;
        }
        if quotes.contains(&c) {
            match (after_closer(&text[index + c.len_utf8()..]), escaped, fallback) {
                (Some(after), false, _) => return (&text[..index], after),
                (Some(after), true, _) => fallback = Some((&text[..index], after)),
                // This quote opens the next tag, so the backslash ended a Windows path.
                (None, false, Some(fallback)) => return fallback,
                _ => {}
            }
        } else if c == ']' && fallback.is_none() && opens_value(&text[index + 1..]) {
            return (&text[..index], &text[index + 1..]);
        }
        escaped = c == '\\' && !escaped;
    }
    let line = text[..end].trim_end_matches(SPACES);
    let half_closed = line.strip_suffix(CLOSERS).or_else(|| line.strip_suffix(quotes));
    let half_closed = half_closed.map(|value| (value.trim_end_matches(QUOTES), &text[end..]));
    fallback.or(half_closed).or_else(|| wrapped(text, end)).unwrap_or((line, &text[end..]))
}

fn after_closer(text: &str) -> Option<&str> {
    text.trim_start_matches(SPACES).strip_prefix(CLOSERS)
}

/// Whether another tag follows on the line, as in `[White "Anna] [Black "Ben"]`.
fn opens_value(text: &str) -> bool {
    let head = Tag::head(text.trim_start_matches(SPACES));
    let value = head.and_then(|(_, rest)| rest.strip_prefix('"'));
    value.is_some_and(|value| after_closer(value).is_none())
}

/// A value that an editor has wrapped onto further lines.
fn wrapped(text: &str, first_line: usize) -> Option<(&str, &str)> {
    let ahead = text.as_bytes()[first_line..].iter().take(1024);
    let end = first_line + ahead.take_while(|&&byte| !matches!(byte, b'"' | b'[')).count();
    Some((text.get(..end)?, text.get(end..)?.strip_prefix("\"]")?))
}

fn unquoted(text: &str) -> Option<(&str, &str)> {
    let (end, closer) =
        text.char_indices().find(|&(_, c)| matches!(c, ']' | '］' | '[' | '［' | '\n'))?;
    CLOSERS
        .contains(&closer)
        .then(|| (text[..end].trim_matches('"').trim_end(), &text[end + closer.len_utf8()..]))
}
