//! Bytes in any encoding to UTF-8 with `\n` for every line break, a block at a time.

use std::{
    fmt,
    io::{self, Read},
    str::FromStr,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    IBM866, KOI8_R, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

use super::lex::Lexer;

const BLOCK: usize = 64 << 10;
/// How far to read ahead before guessing an old encoding: one dash in a title tells nothing.
const LOOKAHEAD: usize = 2 << 20;

/// A text encoding, read from its usual names: `utf-8`, `windows-1251`, `cp866`, `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that is no encoding's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding `{0}`: try utf-8, utf-16, windows-1251, cp866, latin1 or shift_jis")]
pub struct UnknownEncoding(String);

impl Encoding {
    /// The encoding that PDN 3.0 is written in.
    pub const UTF_8: Self = Self(UTF_8);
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

pub(super) struct Decoder<R> {
    input: R,
    /// What has been read and not yet decoded.
    bytes: Vec<u8>,
    block: String,
    /// Set if the encoding is known. Otherwise each line is UTF-8 or else in `legacy`.
    known: Option<encoding_rs::Decoder>,
    legacy: Option<&'static encoding_rs::Encoding>,
    started: bool,
    /// The `\r`s whose meaning depends on the next character.
    returns: usize,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        let (bytes, block) = Default::default();
        Self { input, bytes, block, known: None, legacy: None, started: false, returns: 0 }
    }

    pub fn set_encoding(&mut self, encoding: Encoding) {
        self.known = Some(encoding.0.new_decoder());
    }

    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.legacy.map(Encoding)
    }

    /// Adds a block to `text`, and tells whether more may follow.
    pub fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let mut more = self.take(BLOCK)?;
        if !std::mem::replace(&mut self.started, true) && self.known.is_none() {
            self.known = wide_encoding(&self.bytes)?.map(encoding_rs::Encoding::new_decoder);
        }
        if more && self.known.is_none() && self.legacy.is_none() {
            let whole = &self.bytes[..whole_characters(&self.bytes)];
            if str::from_utf8(whole).is_err() {
                more = self.take(LOOKAHEAD)?;
            }
        }
        self.block.clear();
        let used = match &mut self.known {
            Some(decoder) => {
                self.block.reserve(decoder.max_utf8_buffer_length(self.bytes.len()).unwrap_or(0));
                decoder.decode_to_string(&self.bytes, &mut self.block, !more).1
            }
            None => {
                let whole = if more { whole_characters(&self.bytes) } else { self.bytes.len() };
                decode_unknown(&self.bytes[..whole], &mut self.legacy, &mut self.block);
                whole
            }
        };
        self.bytes.drain(..used);
        self.push_lines(text);
        Ok(more)
    }

    fn take(&mut self, count: usize) -> io::Result<bool> {
        Ok((&mut self.input).take(count as u64).read_to_end(&mut self.bytes)? == count)
    }

    /// Any run of `\r` before `\n` is one line break, and so is a `\r` alone.
    fn push_lines(&mut self, text: &mut String) {
        for (index, piece) in self.block.split('\r').enumerate() {
            self.returns += usize::from(index > 0);
            if !piece.is_empty() {
                let breaks = if piece.starts_with('\n') { 0 } else { self.returns.min(BLOCK) };
                text.extend(std::iter::repeat_n('\n', breaks));
                text.push_str(piece);
                self.returns = 0;
            }
        }
    }
}

/// UTF-16 shows in a byte-order mark, or in the zero half of each ASCII character.
fn wide_encoding(bytes: &[u8]) -> io::Result<Option<&'static encoding_rs::Encoding>> {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |half: usize| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let marked = encoding_rs::Encoding::for_bom(head).filter(|&(found, _)| found != UTF_8);
    // A zero byte alone may be the padding of a fixed-width export.
    let is_binary = |byte: &u8| matches!(byte, 1..=8 | 0x0E..=0x19 | 0x1C..=0x1F);
    let refuse = |message: &str| Err(io::Error::new(io::ErrorKind::InvalidData, message));
    if head.starts_with(b"\xff\xfe\0\0") || head.starts_with(b"\0\0\xfe\xff") {
        refuse("this is UTF-32: save it as UTF-8")
    } else if head.starts_with(b"{\\rtf") || head.starts_with(b"%PDF-") {
        refuse("this is a formatted document: save it as plain text")
    } else if let Some((encoding, _)) = marked {
        Ok(Some(encoding))
    } else if even.max(odd) > head.len() / 8 + 4 * even.min(odd) {
        Ok(Some(if odd > even { UTF_16LE } else { UTF_16BE }))
    } else if even + odd > 0 && head.iter().any(is_binary) || even + odd == 512 {
        refuse("this is not a text file: unpack it, or export its games as PDN")
    } else {
        Ok(None)
    }
}

/// How much of `bytes` surely ends with a whole character. No encoding here has a byte below `0`
/// inside one.
fn whole_characters(bytes: &[u8]) -> usize {
    let after =
        memchr::memrchr2(b'\n', b'\r', bytes).or_else(|| bytes.iter().rposition(|&b| b < b'0'));
    let before = || bytes.iter().rposition(|&byte| byte & 0xC0 != 0x80).filter(|&at| at > 0);
    after.map(|at| at + 1).or_else(before).unwrap_or(bytes.len())
}

/// Goes line by line, because collections are often several files joined.
fn decode_unknown(
    bytes: &[u8],
    legacy: &mut Option<&'static encoding_rs::Encoding>,
    out: &mut String,
) {
    if let (Ok(text), true) = (str::from_utf8(bytes), legacy.is_none() || bytes.is_ascii()) {
        return out.push_str(text);
    }
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    if legacy.is_none() && !lines().all(|line| is_utf8(line, 1)) {
        // The detector is slow, and this much settles it.
        let sample =
            lines().filter(|line| !is_utf8(line, 1)).take(2000).collect::<Vec<_>>().concat();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, false);
        let guess = detector.guess(None, Utf8Detection::Deny);
        let guess =
            if guess == WINDOWS_1252 && is_short_japanese(bytes) { SHIFT_JIS } else { guess };
        *legacy = Some(best_for_moves(guess, &sample));
    }
    // A short Cyrillic or Japanese word can be valid UTF-8 by chance.
    let proof = if legacy.is_none_or(|legacy| legacy == WINDOWS_1252) { 1 } else { 3 };
    for line in lines() {
        let encoding = legacy.filter(|_| !is_utf8(line, proof)).unwrap_or(UTF_8);
        out.push_str(&encoding.decode_without_bom_handling(line).0);
    }
}

/// Cyrillic letters in squares, as in `еЗ-d4`, look like no language and mislead the detector. So
/// its `guess` stands only if no Cyrillic encoding makes more moves of `sample`.
fn best_for_moves(
    guess: &'static encoding_rs::Encoding,
    sample: &[u8],
) -> &'static encoding_rs::Encoding {
    let moves = |encoding: &&'static encoding_rs::Encoding| {
        let text = encoding.decode_without_bom_handling(&sample[..sample.len().min(BLOCK)]).0;
        let moves = Lexer { text: &text, at: 0 }.filter(|token| token.written().is_some());
        // Without a real digit it may be a word: the bytes of `acá` also spell `acб`.
        let counts = |mv: &&str| !mv.is_ascii() && mv.contains(|c: char| c.is_numeric());
        moves.map(|token| token.text(&text)).filter(counts).count()
    };
    // Of equals, the last is taken.
    [KOI8_R, IBM866, WINDOWS_1251, guess].into_iter().max_by_key(moves).unwrap_or(guess)
}

/// Two names in kanji are too little for the detector. In Latin-1 their first bytes would be
/// typographic signs, which do not come in such runs.
fn is_short_japanese(mut bytes: &[u8]) -> bool {
    let mut has_run = false;
    while let Some(at) = bytes.iter().position(|byte| !byte.is_ascii()) {
        let [0x81..=0x9F, 0x40..=0xFC, rest @ ..] = &bytes[at..] else { return false };
        has_run |= rest.first().is_some_and(|byte| !byte.is_ascii());
        bytes = rest;
    }
    has_run
}

/// Whether `line` is ASCII, or has `proof` longer characters and hardly a broken one.
fn is_utf8(line: &[u8], proof: usize) -> bool {
    let (sound, broken) = line.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        let longer = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        (sound + longer, broken + usize::from(!chunk.invalid().is_empty()))
    });
    sound + broken == 0 || sound >= proof + 4 * broken
}
