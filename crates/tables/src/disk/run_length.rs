//! The run-length code of win/draw/loss files. This is part of the file format.
//!
//! A run is one byte: three times the code of its length, plus its value. Runs are grouped in lines,
//! and lines in pages. A page begins with the first entry of each of its lines, so a probe decodes
//! one line at most.

use super::numbers;
use crate::value::Wdl;

const LINES: usize = 15;
const LINE_BYTES: usize = 64;
/// A page, without the checksum that the file adds.
pub(super) const PAGE_BYTES: usize = LINES * (4 + LINE_BYTES);
/// The values, in the order of their numbers.
const VALUES: [Wdl; 3] = [Wdl::Draw, Wdl::Win, Wdl::Loss];

/// The length that each code stands for: 1 to 64, the multiples of 64 up to 1,024, and then powers
/// of two. A run of another length takes several bytes.
const LENGTHS: [u32; 86] = {
    let (mut lengths, mut code) = ([0; 86], 0);
    while code < 86 {
        lengths[code as usize] = match code {
            0..64 => code + 1,
            64..79 => 64 * (code - 62),
            _ => 1024 << (code - 78),
        };
        code += 1;
    }
    lengths
};

/// The length of the run that each byte stands for.
const LENGTH_OF_BYTE: [u32; 256] = {
    let (mut lengths, mut byte) = ([0; 256], 0);
    while byte < 256 {
        lengths[byte] = LENGTHS[byte / 3];
        byte += 1;
    }
    lengths
};

/// Turns runs into pages.
#[derive(Default)]
pub(super) struct Encoder {
    pub(super) pages: Vec<[u8; PAGE_BYTES]>,
    bytes_written: usize,
    entries_written: u32,
}

impl Encoder {
    pub(super) fn push_run(&mut self, value: Wdl, mut length: u32) {
        // The last code is not used, as it has no byte for two of the values.
        let lengths = &LENGTHS[..85];
        while let Some(code) = lengths.partition_point(|&it| it <= length).checked_sub(1) {
            self.push_byte(3 * code as u8 + value as u8);
            length -= lengths[code];
        }
    }

    fn push_byte(&mut self, byte: u8) {
        let at = self.bytes_written % (LINES * LINE_BYTES);
        if at == 0 {
            // A line that is never written begins after every entry.
            self.pages.push([u8::MAX; PAGE_BYTES]);
        }
        let last = self.pages.len() - 1;
        let (starts, runs) = self.pages[last].split_at_mut(4 * LINES);
        if at.is_multiple_of(LINE_BYTES) {
            starts[4 * (at / LINE_BYTES)..][..4]
                .copy_from_slice(&self.entries_written.to_le_bytes());
        }
        runs[at] = byte;
        self.bytes_written += 1;
        self.entries_written += LENGTH_OF_BYTE[usize::from(byte)];
    }
}

/// The value of `entry`, or `None` if it is not on this `page`.
#[inline]
pub(super) fn decode(page: &[u8], entry: u32) -> Option<Wdl> {
    let (starts, runs) = page.split_at_checked(4 * LINES)?;
    let line = numbers(starts).filter(|&start| start <= entry).count().checked_sub(1)?;
    let mut offset = entry.checked_sub(numbers(&starts[4 * line..]).next()?)?;
    for &byte in runs.get(line * LINE_BYTES..)?.first_chunk::<LINE_BYTES>()? {
        match offset.checked_sub(LENGTH_OF_BYTE[usize::from(byte)]) {
            Some(rest) => offset = rest,
            None => return Some(VALUES[usize::from(byte % 3)]),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_every_length_keep_their_first_and_last_entries() {
        let lengths = (1..3000).chain([65_535, 65_536, 65_537, 131_072, 10_000_000]);
        let runs = || VALUES.into_iter().cycle().zip(lengths.clone());
        let mut encoder = Encoder::default();
        runs().for_each(|(value, length)| encoder.push_run(value, length));
        let get = |entry| encoder.pages.iter().find_map(|page| decode(page, entry));
        let mut start = 0;
        for (value, length) in runs() {
            assert_eq!([get(start), get(start + length - 1)], [Some(value); 2], "{length}");
            start += length;
        }
    }
}
