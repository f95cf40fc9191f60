//! Reads a book from disk.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::Book;

/// No more is read, so that a wrong path cannot fill the memory. Real files are a hundredth of this.
const MAX_BYTES: u64 = 16 << 20;

impl Book {
    /// Reads the book file at `path`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is not a usable book. The message names the file and the cause.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
            Self::from_bytes(&bytes)
                .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
        };
        read().map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}
