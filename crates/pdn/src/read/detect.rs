//! Works out what a file's bytes are. The page calls these functions too, and so reads a file as
//! [`Reader`](super::Reader) does, although the browser decodes it there.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::Encoding;

/// How many bytes the guess looks at, from the first line that is not UTF-8. That line alone may
/// be too little: it may have just one dash in a title.
pub const GUESS_BYTES: usize = 2 << 20;

/// The detector is slow, and this many lines are plenty for it.
const GUESS_LINES: usize = 2000;

/// Why a file cannot be read as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    /// It has the byte-order mark of UTF-32.
    #[error("this is UTF-32: save it as UTF-8")]
    Utf32,
    /// Every other byte is zero. It can be read if the encoding is given.
    #[error(
        "this looks like UTF-16 with no byte-order mark: give the encoding, utf-16le or utf-16be"
    )]
    UnmarkedUtf16,
    /// It is RTF or PDF.
    #[error("this is a formatted document: save it as plain text")]
    Document,
    /// It is an archive, a database or the like.
    #[error("this is not a text file: unpack it, or export its games as PDN")]
    Binary,
}

/// Checks the first 512 bytes of a file.
///
/// # Errors
///
/// If reading it as text would only produce garbage.
pub fn check_is_text(bytes: &[u8]) -> Result<(), NotText> {
    const HEAD: usize = 512;

    let head = &bytes[..bytes.len().min(HEAD)];
    let zeros = |half: usize| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    // Zero bytes alone do not make a file binary: a fixed-width export may be padded with them.
    let is_control = |byte: &u8| matches!(byte, 1..=8 | 0x0E..=0x19 | 0x1C..=0x1F);
    match head {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err(NotText::Utf32),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Ok(()),
        _ if head.starts_with(b"{\\rtf") || head.starts_with(b"%PDF-") => Err(NotText::Document),
        _ if even.max(odd) > head.len() / 8 + 4 * even.min(odd) => Err(NotText::UnmarkedUtf16),
        _ if even + odd > 0 && head.iter().any(is_control) || even + odd == HEAD => {
            Err(NotText::Binary)
        }
        _ => Ok(()),
    }
}

/// The offset of the first line that is not valid UTF-8, or the length of `bytes` if all are.
pub fn utf8_length(bytes: &[u8]) -> usize {
    match str::from_utf8(bytes) {
        Ok(_) => bytes.len(),
        Err(error) => last_line_start(&bytes[..error.valid_up_to()]),
    }
}

pub(super) fn last_line_start(bytes: &[u8]) -> usize {
    memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1)
}

/// Guesses the encoding of `bytes`, which begin with a line that is not UTF-8. `language` is a
/// hint, as for [`Reader::language`](super::Reader::language).
pub fn guess_encoding(bytes: &[u8], language: &str) -> Encoding {
    let lines =
        bytes[..bytes.len().min(GUESS_BYTES)].split_inclusive(|byte| b"\n\r".contains(byte));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Most lines are moves in ASCII, which say nothing about the encoding.
    for line in lines.filter(|line| str::from_utf8(line).is_err()).take(GUESS_LINES) {
        detector.feed(line, false);
    }
    Encoding(detector.guess(country_domain(language).map(str::as_bytes), Utf8Detection::Deny))
}

/// The detector was made for browsers, and takes its hint as a country's top-level domain. English
/// gives no hint, because people of every country use it.
fn country_domain(language: &str) -> Option<&'static str> {
    Some(match language.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
        "ja" => "jp",
        "ko" => "kr",
        "zh" => "cn",
        "be" | "bg" | "kk" | "mn" | "ru" | "uk" => "ru",
        "de" | "es" | "fr" | "it" | "nl" | "pt" => "fr",
        "cs" | "sk" => "cz",
        "lt" | "lv" => "lv",
        "pl" => "pl",
        "tr" => "tr",
        _ => return None,
    })
}
