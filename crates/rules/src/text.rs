//! Text as people type it, and as messages quote it.

use std::borrow::Cow;

/// The ASCII character that a Japanese or Russian keyboard, or a word processor, stood in for.
/// Any other character comes back as it is.
pub fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '‐'..='―' | '−' | 'ー' | 'ｰ' | '\u{ad}' | '→' => '-',
        '×' | '✕' | '⨯' | 'х' | 'Х' => 'x',
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'в' | 'ь' | 'Ь' => 'b',
        'В' => 'B',
        'К' => 'K',
        '、' => ',',
        '。' => '.',
        '“'..='„' => '"',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The digit that a Cyrillic letter looks like. Scanned books have these in squares, as in `еЗ`.
/// They also begin ordinary words, which is why [`to_ascii`] leaves them alone.
pub fn digit_lookalike(c: char) -> Option<char> {
    match c {
        'З' | 'з' => Some('3'),
        'б' => Some('6'),
        _ => None,
    }
}

/// A move or a FEN in ASCII.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |c| digit_lookalike(c).unwrap_or_else(|| to_ascii(c));
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// The start of `text`, short and printable enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = chars.by_ref().take(LONGEST).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
