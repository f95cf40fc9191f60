//! The win/draw/loss file, which is derived from a table file and leaves out its distances.
//!
//! It begins with a header, the checksum of the table file, the number of pages, and the first entry
//! of each page. Pages of [`run_length`] code follow. That opening part and each page end with their
//! own checksums, so nothing has to be read before it is needed.

use std::{
    fs::File,
    io::{self, Read},
    sync::Arc,
};

use naname_rules::{Color, Position, Variant};
use positioned_io::{RandomAccessFile, ReadAt};

use super::{
    cache::{BlockFile, Cached},
    check_header, cut_short, damaged,
    distance_file::DistanceFile,
    numbers,
    run_length::{self, Encoder},
};
use crate::{
    file::{HEADER_BYTES, header},
    index::{Indexer, to_position},
    material::Material,
    value::{Value, Wdl},
};

const SIGNATURE: &[u8; 8] = b"NanameWd";
/// The opening part is padded to a multiple of this, so that no page spans two blocks of the disk.
const PAGE_BYTES: usize = run_length::PAGE_BYTES + 4;
const INDEX_START: usize = HEADER_BYTES + 8;

/// Derives the file from the table file of the same `material`.
pub(crate) fn derive(
    distances: &DistanceFile,
    variant: Variant,
    material: Material,
) -> io::Result<Vec<u8>> {
    let (mut encoder, mut run, mut length) = (Encoder::default(), Wdl::Draw, 0);
    for_each_entry(distances, variant, material, |value, quiet_position| {
        // An entry that is never probed joins the current run, whatever its value.
        if value != run && quiet_position().is_some() {
            encoder.push_run(run, length);
            (run, length) = (value, 0);
        }
        length += 1;
    })?;
    encoder.push_run(run, length);

    let pages = encoder.pages;
    let mut bytes = header(SIGNATURE, variant, material);
    bytes.reserve_exact(opening_bytes(pages.len()) + PAGE_BYTES * pages.len());
    bytes.extend(distances.checksum.to_le_bytes());
    bytes.extend((pages.len() as u32).to_le_bytes());
    bytes.extend(pages.iter().flat_map(|page| &page[..4]));
    bytes.resize(opening_bytes(pages.len()) - 4, 0);
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    for (number, page) in pages.iter().enumerate() {
        bytes.extend(page);
        bytes.extend(page_checksum(checksum, number, page).to_le_bytes());
    }
    Ok(bytes)
}

/// Calls `visit` for the entries in order. It gets the value, and a function that gives the position
/// unless that is impossible or has a capture due.
fn for_each_entry(
    distances: &DistanceFile,
    variant: Variant,
    material: Material,
    mut visit: impl FnMut(Wdl, &dyn Fn() -> Option<Position>),
) -> io::Result<()> {
    let (indexer, Material { strong, weak }) = (Indexer::of(variant), material);
    let halves = [(strong, weak), (weak, strong)];
    let (mut block, mut next_block, mut at) = (Arc::<[u8]>::default(), 0, 0);
    for &(mover, other) in &halves[..if strong == weak { 1 } else { 2 }] {
        let blacks = indexer.list(other);
        for white in indexer.list(mover).into_iter().map(|side| indexer.flipped(side)) {
            for &black in &blacks {
                if at == block.len() {
                    (block, next_block, at) =
                        (distances.read_block(next_block)?, next_block + 1, 0);
                }
                let position = || to_position(variant, Color::White, white, black);
                let value = Value::from_byte(block[at]).into();
                visit(value, &|| position().filter(|position| !position.must_capture()));
                at += 1;
            }
        }
    }
    debug_assert_eq!(next_block, distances.block_count());
    Ok(())
}

fn opening_bytes(pages: usize) -> usize {
    (INDEX_START + 4 * pages + 4).next_multiple_of(PAGE_BYTES)
}

/// It depends on the file and on the place in it, so a page from anywhere else fails the test.
fn page_checksum(opening_checksum: u32, number: usize, page: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(opening_checksum ^ number as u32);
    hasher.update(page);
    hasher.finalize()
}

pub(crate) struct WdlFile {
    file: RandomAccessFile,
    /// The first entry of each page.
    page_starts: Vec<u32>,
    opening_checksum: u32,
    /// The checksum of the table file from which it was derived.
    pub(crate) source_checksum: u32,
}

impl WdlFile {
    /// Reads and tests only the opening part of `file`, and its length.
    pub(crate) fn open(mut file: File, variant: Variant, material: Material) -> io::Result<Self> {
        let mut opening = vec![0; INDEX_START];
        file.read_exact(&mut opening).map_err(cut_short)?;
        check_header(&opening, SIGNATURE, variant, material)?;
        let number = |bytes: &[u8], at| numbers(&bytes[at..]).next().unwrap_or_default();
        let pages = number(&opening, HEADER_BYTES + 4) as usize;
        // A run is at least one entry long, which limits the pages that a table can need.
        let max_pages = Indexer::of(variant).entries(material) / (PAGE_BYTES / 2) + 1;
        if pages > max_pages
            || file.metadata()?.len() != (opening_bytes(pages) + PAGE_BYTES * pages) as u64
        {
            return Err(damaged());
        }
        opening.resize(opening_bytes(pages), 0);
        file.read_exact(&mut opening[INDEX_START..]).map_err(cut_short)?;
        let end = opening.len() - 4;
        let opening_checksum = number(&opening, end);
        if crc32fast::hash(&opening[..end]) != opening_checksum {
            return Err(damaged());
        }
        Ok(Self {
            file: RandomAccessFile::try_new(file)?,
            page_starts: numbers(&opening[INDEX_START..][..4 * pages]).collect(),
            opening_checksum,
            source_checksum: number(&opening, HEADER_BYTES),
        })
    }

    /// Tests the checksum of every page.
    pub(crate) fn check_pages(&self) -> io::Result<()> {
        (0..self.page_starts.len()).try_for_each(|page| self.read_block(page).map(drop))
    }

    /// The first position whose value is not the one in `distances`.
    pub(crate) fn first_difference(
        &self,
        distances: &DistanceFile,
        variant: Variant,
        material: Material,
    ) -> io::Result<Option<Position>> {
        let pages = (0..self.page_starts.len()).map(|page| self.read_block(page));
        let pages = pages.collect::<io::Result<Vec<_>>>()?;
        let (mut entry, mut wrong) = (0, None);
        for_each_entry(distances, variant, material, |value, quiet_position| {
            let stored = self.page_of(entry).and_then(|at| run_length::decode(&pages[at], entry));
            if stored != Some(value) {
                wrong = wrong.or_else(quiet_position);
            }
            entry += 1;
        })?;
        Ok(wrong)
    }

    #[inline]
    fn page_of(&self, entry: u32) -> Option<usize> {
        self.page_starts.partition_point(|&start| start <= entry).checked_sub(1)
    }
}

impl BlockFile for WdlFile {
    fn read_block(&self, number: usize) -> io::Result<Arc<[u8]>> {
        let mut bytes = [0; PAGE_BYTES];
        let start = opening_bytes(self.page_starts.len()) + PAGE_BYTES * number;
        self.file.read_exact_at(start as u64, &mut bytes).map_err(cut_short)?;
        let (page, checksum) = bytes.split_at(run_length::PAGE_BYTES);
        let is_sound = checksum == page_checksum(self.opening_checksum, number, page).to_le_bytes();
        if is_sound { Ok(page.into()) } else { Err(damaged()) }
    }

    fn index_bytes(&self) -> usize {
        size_of_val(&self.page_starts[..])
    }
}

impl Cached<WdlFile> {
    /// The value of the position with the index `entry`, which must have no capture due.
    #[inline]
    pub(crate) fn get(&self, entry: usize) -> Option<Wdl> {
        let entry = entry as u32;
        run_length::decode(&self.block(self.file.page_of(entry)?)?, entry)
    }
}
