//! Tables that stay on disk, and are read a block at a time through a cache of fixed size.

pub(crate) mod cache;
pub(crate) mod distance_file;
pub(crate) mod lazy_files;
mod run_length;
pub(crate) mod wdl_file;

use std::io;

use naname_rules::Variant;

use crate::{
    file::{FileError, HEADER_BYTES, header},
    material::Material,
};

/// Checks that a file begins with the header of the table that its name promises.
fn check_header(
    found: &[u8],
    signature: &[u8; 8],
    variant: Variant,
    material: Material,
) -> io::Result<()> {
    let expected = header(signature, variant, material);
    let found: &[u8; HEADER_BYTES] = found.first_chunk().ok_or_else(damaged)?;
    Err(invalid(if found[..8] != expected[..8] {
        FileError::Foreign
    } else if found[8..10] != expected[8..10] {
        FileError::Version(u16::from_le_bytes([found[8], found[9]]))
    } else if found[..] != expected[..] {
        FileError::Misplaced
    } else {
        return Ok(());
    }))
}

/// The little-endian numbers of four bytes that `bytes` holds.
fn numbers(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number))
}

fn invalid(cause: FileError) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}

fn damaged() -> io::Error {
    invalid(FileError::Damaged)
}

/// Reports a file that ends too soon as damaged.
fn cut_short(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::UnexpectedEof { damaged() } else { error }
}
