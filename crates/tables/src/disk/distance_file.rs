//! A table file that is left on disk. [`crate::file`] has its format.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
    sync::Arc,
};

use miniz_oxide::inflate::decompress_slice_iter_to_slice;
use naname_rules::Variant;
use positioned_io::{RandomAccessFile, ReadAt};

use super::{
    cache::{BlockFile, Cached},
    check_header, cut_short, damaged, numbers,
};
use crate::{
    file::{BLOCK_BYTES, HEADER_BYTES, SIGNATURE},
    index::Indexer,
    material::Material,
};

/// Deflate never makes a block much longer than it was.
const MAX_DEFLATED_BYTES: usize = 2 * BLOCK_BYTES;

pub(crate) struct DistanceFile {
    file: RandomAccessFile,
    entries: usize,
    /// Where each block ends, counted from the start of the first, and the CRC-32 that it had when
    /// the file was opened. So a file that is overwritten later cannot give a wrong value.
    blocks: Vec<(u32, u32)>,
    /// The CRC-32 at the end of the file.
    pub(crate) checksum: u32,
}

impl DistanceFile {
    /// Reads through the whole file to test its checksum, and keeps only its index.
    pub(crate) fn open(path: &Path, variant: Variant, material: Material) -> io::Result<Self> {
        let mut reader = BufReader::with_capacity(1 << 16, File::open(path)?);
        let mut hasher = crc32fast::Hasher::new();
        let mut next = |length: usize| {
            let mut bytes = vec![0; length];
            reader.read_exact(&mut bytes).map_err(cut_short)?;
            hasher.update(&bytes);
            io::Result::Ok(bytes)
        };
        check_header(&next(HEADER_BYTES)?, SIGNATURE, variant, material)?;
        let entries = Indexer::of(variant).entries(material);
        let count = entries.div_ceil(BLOCK_BYTES);
        let (mut blocks, mut start) = (Vec::with_capacity(count), 0);
        for end in numbers(&next(4 * count)?) {
            let length = end.checked_sub(start).map(|length| length as usize);
            let length = length.filter(|&it| it <= MAX_DEFLATED_BYTES).ok_or_else(damaged)?;
            blocks.push((end, crc32fast::hash(&next(length)?)));
            start = end;
        }
        let (checksum, mut rest) = (hasher.finalize(), Vec::new());
        reader.by_ref().take(5).read_to_end(&mut rest)?;
        if rest != checksum.to_le_bytes() {
            return Err(damaged());
        }
        Ok(Self {
            file: RandomAccessFile::try_new(reader.into_inner())?,
            entries,
            blocks,
            checksum,
        })
    }

    /// The checksum that the file at `path` ends with, which is not tested.
    pub(crate) fn stated_checksum(path: &Path) -> io::Result<u32> {
        let (file, mut bytes) = (File::open(path)?, [0; 4]);
        let at = file.metadata()?.len().checked_sub(4).ok_or_else(damaged)?;
        RandomAccessFile::try_new(file)?.read_exact_at(at, &mut bytes)?;
        Ok(u32::from_le_bytes(bytes))
    }

    /// The whole file.
    pub(crate) fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let body = self.block_start(self.blocks.len());
        let mut bytes = vec![0; body as usize];
        self.file.read_exact_at(0, &mut bytes).map_err(cut_short)?;
        if crc32fast::hash(&bytes) != self.checksum {
            return Err(damaged());
        }
        bytes.extend(self.checksum.to_le_bytes());
        Ok(bytes)
    }

    pub(super) fn block_count(&self) -> usize {
        self.blocks.len()
    }

    fn block_start(&self, block: usize) -> u64 {
        let offset = block.checked_sub(1).map_or(0, |before| self.blocks[before].0);
        (HEADER_BYTES + 4 * self.blocks.len()) as u64 + u64::from(offset)
    }
}

impl BlockFile for DistanceFile {
    fn read_block(&self, block: usize) -> io::Result<Arc<[u8]>> {
        let &(_, checksum) = self.blocks.get(block).ok_or_else(damaged)?;
        let start = self.block_start(block);
        let mut deflated = vec![0; (self.block_start(block + 1) - start) as usize];
        self.file.read_exact_at(start, &mut deflated).map_err(cut_short)?;
        let mut values = [0; BLOCK_BYTES];
        let length = BLOCK_BYTES.min(self.entries - block * BLOCK_BYTES);
        let input = std::iter::once(&deflated[..]);
        let is_sound = crc32fast::hash(&deflated) == checksum
            && decompress_slice_iter_to_slice(&mut values, input, false, true) == Ok(length);
        if is_sound { Ok(values[..length].into()) } else { Err(damaged()) }
    }

    fn index_bytes(&self) -> usize {
        size_of_val(&self.blocks[..])
    }
}

impl Cached<DistanceFile> {
    /// The stored byte of the position with the index `entry`.
    pub(crate) fn get(&self, entry: usize) -> Option<u8> {
        self.block(entry / BLOCK_BYTES)?.get(entry % BLOCK_BYTES).copied()
    }
}
