//! Reads a book from disk.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use naname_rules::Variant;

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

    /// As [`Book::open`], where the book must be for `variant`.
    ///
    /// # Errors
    ///
    /// As [`Book::open`], and if it is for another variant.
    pub fn open_for(path: impl AsRef<Path>, variant: Variant) -> io::Result<Self> {
        let book = Self::open(&path)?;
        let (name, found) = (path.as_ref().display(), book.variant());
        if found != variant {
            let message = format!("{name} is a book for {found}, not for {variant}");
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        Ok(book)
    }
}
