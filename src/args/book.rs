//! The flag that chooses an opening book.

use std::path::PathBuf;

use anyhow::Result;
use naname_book::Book;
use naname_rules::Variant;

#[derive(clap::Args)]
pub struct BookArgs {
    /// Use this opening book, and not the one that comes with Naname
    #[arg(long, value_name = "FILE")]
    pub book_file: Option<PathBuf>,
}

impl BookArgs {
    pub fn load(&self, variant: Variant) -> Result<Book> {
        let Some(path) = &self.book_file else { return Ok(Book::embedded(variant)?) };
        Ok(Book::open_for(path, variant)?)
    }
}
