//! The table file: a header, the end offset of each block, the blocks, and a CRC-32 of all that.
//! Each block is deflated separately, so a probe inflates only the block that it needs.

use std::sync::OnceLock;

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use naname_rules::Variant;

use crate::{
    index::Indexer,
    material::{Force, Material},
    parallel,
};

pub(crate) const SIGNATURE: &[u8; 8] = b"NanameTb";
const VERSION: u16 = 1;
/// The header holds the signature, the version, the variant, and the pieces and kings of each side.
pub(crate) const HEADER_BYTES: usize = 15;
pub(crate) const BLOCK_BYTES: usize = 1 << 14;
const COMPRESSION_LEVEL: u8 = 3;

/// Bytes that are not a usable table file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The file does not begin as a table file does.
    #[error("this is not a Naname table file")]
    Foreign,
    /// The file has this version of the format, which a later release writes.
    #[error("the table file is of version {0}, and this release reads version {VERSION}")]
    Version(u16),
    /// The file is cut short or altered.
    #[error("the table file is cut short or altered")]
    Damaged,
    /// The file is valid, but holds a different table from the one asked for.
    #[error("the table file is for another variant or ending")]
    Misplaced,
}

pub(crate) fn header(signature: &[u8; 8], variant: Variant, material: Material) -> Vec<u8> {
    let Material { strong, weak } = material;
    let table_id = [variant as u8, strong.pieces, strong.kings, weak.pieces, weak.kings];
    [&signature[..], &VERSION.to_le_bytes(), &table_id].concat()
}

/// Encodes a table's `values` as a file.
pub(crate) fn write(variant: Variant, material: Material, values: &[u8]) -> Vec<u8> {
    let blocks = parallel::map(values.chunks(BLOCK_BYTES), |block| {
        compress_to_vec(block, COMPRESSION_LEVEL)
    });
    let mut bytes = header(SIGNATURE, variant, material);
    let mut end = 0;
    for block in &blocks {
        end += block.len() as u32;
        bytes.extend(end.to_le_bytes());
    }
    blocks.iter().for_each(|block| bytes.extend(block));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// A file that has passed its checks, with the blocks inflated so far.
pub(crate) struct TableFile {
    pub(crate) material: Material,
    pub(crate) bytes: Vec<u8>,
    blocks: Vec<OnceLock<Box<[u8]>>>,
}

impl TableFile {
    pub(crate) fn read(variant: Variant, bytes: Vec<u8>) -> Result<Self, FileError> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(FileError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(FileError::Damaged)?;
        let (&table_id, _) = rest.split_first_chunk::<5>().ok_or(FileError::Damaged)?;
        let (body, &checksum) = bytes.split_last_chunk().ok_or(FileError::Damaged)?;
        if crc32fast::hash(body) != u32::from_le_bytes(checksum) {
            return Err(FileError::Damaged);
        }
        let version = u16::from_le_bytes(version);
        if version != VERSION {
            return Err(FileError::Version(version));
        } else if table_id[0] != variant as u8 {
            return Err(FileError::Misplaced);
        }
        let force = |at: usize| Force { pieces: table_id[at], kings: table_id[at + 1] };
        let material = Material { strong: force(1), weak: force(3) };
        if !Material::up_to(Material::max_pieces(variant)).contains(&material) {
            return Err(FileError::Damaged);
        }
        let blocks = Indexer::of(variant).entries(material).div_ceil(BLOCK_BYTES);
        let file = Self { material, bytes, blocks: vec![OnceLock::new(); blocks] };
        let is_complete = file.block_start(blocks).is_some_and(|end| end == file.bytes.len() - 4);
        if is_complete { Ok(file) } else { Err(FileError::Damaged) }
    }

    /// The same as [`Self::read`], but also checks that the file holds `material`, as its name
    /// says.
    #[cfg(feature = "folder")]
    pub(crate) fn read_as(
        variant: Variant,
        material: Material,
        bytes: Vec<u8>,
    ) -> Result<Self, FileError> {
        let file = Self::read(variant, bytes)?;
        if file.material == material { Ok(file) } else { Err(FileError::Misplaced) }
    }

    /// `None` only if a block cannot be inflated although the checksum is right.
    #[inline(always)]
    pub(crate) fn get(&self, entry: usize) -> Option<u8> {
        let block = self.blocks.get(entry / BLOCK_BYTES)?;
        block
            .get_or_init(|| self.inflate(entry / BLOCK_BYTES).unwrap_or_default())
            .get(entry % BLOCK_BYTES)
            .copied()
    }

    pub(crate) fn drop_inflated_blocks(&mut self) {
        self.blocks.fill(OnceLock::new());
    }

    #[cold]
    fn inflate(&self, block: usize) -> Option<Box<[u8]>> {
        let deflated = self.bytes.get(self.block_start(block)?..self.block_start(block + 1)?)?;
        Some(decompress_to_vec_with_limit(deflated, BLOCK_BYTES).ok()?.into())
    }

    fn block_start(&self, block: usize) -> Option<usize> {
        let first = HEADER_BYTES + 4 * self.blocks.len();
        let Some(before) = block.checked_sub(1) else { return Some(first) };
        let end = self.bytes.get(HEADER_BYTES + 4 * before..)?.first_chunk()?;
        first.checked_add(u32::from_le_bytes(*end) as usize)
    }
}
