//! Reads UTF-8 a block at a time, with every kind of line ending turned into `\n`.

use std::io::{self, Read};

/// How many bytes are read at a time.
pub(super) const BLOCK: usize = 64 << 10;

pub(crate) struct TextInput<R> {
    pub source: R,
    /// Bytes that have been read. Between calls it holds only the last character, which may be cut off.
    bytes: Vec<u8>,
    /// The number of `\r`s whose meaning depends on the next character.
    pending_returns: usize,
}

impl<R: Read> TextInput<R> {
    pub fn new(source: R) -> Self {
        Self { source, bytes: Vec::new(), pending_returns: 0 }
    }

    /// Appends a block to `text`, and returns whether more may follow.
    pub fn read_block(&mut self, text: &mut String) -> io::Result<bool> {
        let more = (&mut self.source).take(BLOCK as u64).read_to_end(&mut self.bytes)? == BLOCK;
        let length = if more { last_char_start(&self.bytes) } else { self.bytes.len() };
        let block = str::from_utf8(&self.bytes[..length])
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        // Any run of `\r` before `\n` is one line break, and so is a `\r` alone.
        for (index, piece) in block.split('\r').enumerate() {
            self.pending_returns += usize::from(index > 0);
            if !piece.is_empty() {
                let breaks =
                    if piece.starts_with('\n') { 0 } else { self.pending_returns.min(BLOCK) };
                text.extend(std::iter::repeat_n('\n', breaks));
                text.push_str(piece);
                self.pending_returns = 0;
            }
        }
        self.bytes.drain(..length);
        Ok(more)
    }
}

/// Where the last character begins, if `bytes` are UTF-8. A character has at most four bytes.
pub(super) fn last_char_start(bytes: &[u8]) -> usize {
    let is_continuation = |at: &usize| bytes[*at] & 0xC0 == 0x80;
    (0..bytes.len()).rev().take(4).find(|at| !is_continuation(at)).unwrap_or(bytes.len())
}
