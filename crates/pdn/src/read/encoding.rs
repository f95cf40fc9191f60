//! Text encodings and their names.

use std::{fmt, str::FromStr};

/// A text encoding, read from its usual names: `utf-8`, `windows-1251`, `cp866`, `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// The name is not that of a known encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding `{0}`: try utf-8, utf-16, windows-1251, cp866, latin1 or shift_jis")]
pub struct UnknownEncoding(String);

impl Encoding {
    /// The encoding that PDN 3.0 is written in.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let plain = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
        let alias = match plain.as_str() {
            "cp932" | "shiftjis" => "shift_jis",
            "dos866" => "cp866",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            "eucjp" => "euc-jp",
            "utf8sig" => "utf-8",
            other => other,
        };
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let found = find(name).or_else(|| find(alias));
        found.map(Self).ok_or_else(|| UnknownEncoding(crate::finding::excerpt(name)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
