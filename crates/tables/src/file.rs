//! The table file: a header, where each block ends, the blocks, and a CRC-32 of all that.
//! Each block is deflated alone, so a look-up inflates only its own.

use std::sync::OnceLock;

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use naname_rules::Variant;

use crate::{Material, Tables, index::Numbering, material::Force, parallel};

const SIGNATURE: &[u8; 8] = b"NanameTb";
const VERSION: u16 = 1;
/// The signature, the version, the variant, and the pieces and kings of each side.
const HEADER: usize = 15;
pub(crate) const BLOCK: usize = 1 << 14;
const EFFORT: u8 = 3;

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
    /// The file is sound, and holds another table than the one asked for.
    #[error("the table file is for another variant or ending")]
    Misplaced,
}

/// The whole file for a table's `values`.
pub(crate) fn write(variant: Variant, material: Material, values: &[u8]) -> Vec<u8> {
    let blocks = parallel::map(values.chunks(BLOCK), |block| compress_to_vec(block, EFFORT));
    let Material { strong, weak } = material;
    let subject = [variant as u8, strong.pieces, strong.kings, weak.pieces, weak.kings];
    let mut bytes = [&SIGNATURE[..], &VERSION.to_le_bytes(), &subject].concat();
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
pub(crate) struct File {
    pub(crate) material: Material,
    pub(crate) bytes: Vec<u8>,
    blocks: Vec<OnceLock<Box<[u8]>>>,
}

impl File {
    pub(crate) fn read(variant: Variant, bytes: Vec<u8>) -> Result<Self, FileError> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(FileError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(FileError::Damaged)?;
        let (&subject, _) = rest.split_first_chunk::<5>().ok_or(FileError::Damaged)?;
        let (body, &checksum) = bytes.split_last_chunk().ok_or(FileError::Damaged)?;
        if crc32fast::hash(body) != u32::from_le_bytes(checksum) {
            return Err(FileError::Damaged);
        }
        let version = u16::from_le_bytes(version);
        if version != VERSION {
            return Err(FileError::Version(version));
        } else if subject[0] != variant as u8 {
            return Err(FileError::Misplaced);
        }
        let force = |at: usize| Force { pieces: subject[at], kings: subject[at + 1] };
        let material = Material { strong: force(1), weak: force(3) };
        if !Material::up_to(Tables::most_pieces(variant)).contains(&material) {
            return Err(FileError::Damaged);
        }
        let blocks = Numbering::of(variant).entries(material).div_ceil(BLOCK);
        let file = Self { material, bytes, blocks: vec![OnceLock::new(); blocks] };
        let whole = file.start_of(blocks).is_some_and(|end| end == file.bytes.len() - 4);
        if whole { Ok(file) } else { Err(FileError::Damaged) }
    }

    /// As [`Self::read`], for a file whose name says what it holds.
    #[cfg(feature = "folder")]
    pub(crate) fn read_as(
        variant: Variant,
        material: Material,
        bytes: Vec<u8>,
    ) -> Result<Self, FileError> {
        let file = Self::read(variant, bytes)?;
        if file.material == material { Ok(file) } else { Err(FileError::Misplaced) }
    }

    /// `None` only if a block is unreadable although the checksum fits.
    #[inline(always)]
    pub(crate) fn get(&self, entry: usize) -> Option<u8> {
        let block = self.blocks.get(entry / BLOCK)?;
        block
            .get_or_init(|| self.inflate(entry / BLOCK).unwrap_or_default())
            .get(entry % BLOCK)
            .copied()
    }

    /// As [`Self::get`], keeping the block in `cache` instead of for good.
    #[cfg(feature = "folder")]
    pub(crate) fn get_by(&self, cache: &crate::cache::Cache, entry: usize) -> Option<u8> {
        let key @ (_, block) = (crate::tables::slot(self.material)?, entry / BLOCK);
        cache.get(key, entry % BLOCK, || self.inflate(block).unwrap_or_default())
    }

    pub(crate) fn forget_blocks(&mut self) {
        self.blocks.fill(OnceLock::new());
    }

    #[cold]
    fn inflate(&self, block: usize) -> Option<Box<[u8]>> {
        let deflated = self.bytes.get(self.start_of(block)?..self.start_of(block + 1)?)?;
        Some(decompress_to_vec_with_limit(deflated, BLOCK).ok()?.into())
    }

    fn start_of(&self, block: usize) -> Option<usize> {
        let first = HEADER + 4 * self.blocks.len();
        let Some(before) = block.checked_sub(1) else { return Some(first) };
        let end = self.bytes.get(HEADER + 4 * before..)?.first_chunk()?;
        first.checked_add(u32::from_le_bytes(*end) as usize)
    }
}

#[cfg(all(test, feature = "folder"))]
mod tests {
    use super::*;
    use crate::cache::Cache;

    #[test]
    fn files_that_share_a_cache_too_small_for_them_give_their_own_values() {
        let (variant, cache) = (Variant::English, Cache::new(3));
        let files = [("2k-1k", 251), ("1k1m-1k", 241)].map(|(name, period)| {
            let material = name.parse().unwrap();
            let entries = 0..Numbering::of(variant).entries(material);
            let values: Vec<u8> = entries.map(|entry| (entry % period) as u8).collect();
            (File::read(variant, write(variant, material, &values)).unwrap(), values)
        });
        for entry in (0..4 * BLOCK).step_by(999) {
            for (file, values) in &files {
                assert_eq!(file.get_by(&cache, entry), values.get(entry).copied());
            }
        }
    }
}
