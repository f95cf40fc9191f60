//! The books that come with this crate.

use naname_rules::{Variant, unstable::KnownVariant};

use crate::{Book, BookError};

impl Book {
    /// Reads the book that comes with this crate. That takes some hundredths of a second, so keep it.
    ///
    /// # Errors
    ///
    /// Only if the crate was built with a damaged file.
    pub fn embedded(variant: Variant) -> Result<Self, BookError> {
        Self::from_bytes(match variant.known() {
            KnownVariant::English => include_bytes!("../books/english.book"),
            KnownVariant::Russian => include_bytes!("../books/russian.book"),
            KnownVariant::Brazilian => include_bytes!("../books/brazilian.book"),
            KnownVariant::International => include_bytes!("../books/international.book"),
            KnownVariant::Pool => include_bytes!("../books/pool.book"),
            KnownVariant::Italian => include_bytes!("../books/italian.book"),
            KnownVariant::Spanish => include_bytes!("../books/spanish.book"),
            KnownVariant::Czech => include_bytes!("../books/czech.book"),
        })
    }
}
