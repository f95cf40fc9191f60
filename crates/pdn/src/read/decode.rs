//! Converts a stream of bytes to UTF-8, in bounded memory.

use std::{
    io::{self, Chain, Cursor, Read, Take},
    mem,
    ops::Range,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{
    Encoding, detect,
    text_input::{BLOCK, last_char_start},
};

/// Decodes the bytes that were read ahead, and then the rest of the input.
type Transcoder<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, Take<R>>, Vec<u8>>;

/// Passes its input through for as long as that is UTF-8, and transcodes the rest. A stream cannot
/// be rewound, and its first byte outside ASCII may come very late, so the guess has to wait for it.
pub(super) struct Decoder<R> {
    pub given: Option<Encoding>,
    pub language: String,
    pub guessed: Option<Encoding>,
    /// The input, until `transcoder` takes it over.
    input: Option<Take<R>>,
    transcoder: Option<Transcoder<R>>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is known to be UTF-8, and has not been passed on yet.
    valid: Range<usize>,
    started: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        Self {
            given: None,
            language: String::new(),
            guessed: None,
            input: Some(input.take(u64::MAX)),
            transcoder: None,
            buffer: Vec::new(),
            valid: 0..0,
            started: false,
        }
    }

    /// Reads a block, and either marks it as UTF-8 or starts transcoding.
    fn refill(&mut self, mut input: Take<R>) -> io::Result<()> {
        self.buffer.drain(..mem::take(&mut self.valid).end);
        let more = read_more(&mut input, BLOCK, &mut self.buffer)?;
        if !mem::replace(&mut self.started, true) {
            if self.given.is_none() {
                detect::check_is_text(&self.buffer)
                    .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
            }
            let marked = encoding_rs::Encoding::for_bom(&self.buffer).map(|(it, _)| Encoding(it));
            if let Some(encoding) = marked.or(self.given) {
                return self.transcode(input, encoding);
            }
        }
        let complete = if more { complete_length(&self.buffer) } else { self.buffer.len() };
        self.valid = 0..detect::utf8_length(&self.buffer[..complete]);
        if !self.valid.is_empty() {
            self.input = Some(input);
        } else if !self.buffer.is_empty() {
            read_more(&mut input, detect::GUESS_BYTES, &mut self.buffer)?;
            let guess = detect::guess_encoding(&self.buffer, &self.language);
            self.guessed = Some(guess);
            self.transcode(input, guess)?;
        }
        Ok(())
    }

    fn transcode(&mut self, input: Take<R>, encoding: Encoding) -> io::Result<()> {
        let bytes = Cursor::new(mem::take(&mut self.buffer)).chain(input);
        let mut builder = DecodeReaderBytesBuilder::new();
        self.transcoder =
            Some(builder.encoding(Some(encoding.0)).build_with_buffer(bytes, vec![0; BLOCK])?);
        Ok(())
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if let Some(input) = self.input.take_if(|_| self.valid.is_empty()) {
            self.refill(input)?;
        }
        if let Some(transcoder) = &mut self.transcoder {
            return transcoder.read(out);
        }
        let count = (&self.buffer[self.valid.clone()]).read(out)?;
        self.valid.start += count;
        Ok(count)
    }
}

/// Appends up to `count` bytes to `buffer`, and returns whether more may follow.
fn read_more(input: &mut Take<impl Read>, count: usize, buffer: &mut Vec<u8>) -> io::Result<bool> {
    let more = input.take(count as u64).read_to_end(buffer)? == count;
    if !more {
        // A terminal would wait for more input if it were read again after its end.
        input.set_limit(0);
    }
    Ok(more)
}

/// The length of the complete lines of `block`. If it has no line break, all but its last character.
fn complete_length(block: &[u8]) -> usize {
    match detect::last_line_start(block) {
        0 => last_char_start(block),
        length => length,
    }
}
