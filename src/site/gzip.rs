//! The gzip copies of the site's files, for browsers that will not take Brotli over plain HTTP. They
//! are made when first asked for, because they would add 2.6 MB to the package, past what a
//! registry takes.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use naname_server::{File, gzip};
use rust_embed::EmbeddedFile;

/// The copies made so far, by the hash of the plain file.
#[derive(Default)]
pub struct Cache(Mutex<HashMap<[u8; 32], File>>);

impl Cache {
    pub fn copy_of(&self, plain: &EmbeddedFile) -> Option<File> {
        let hash = plain.metadata.sha256_hash();
        let copies = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(copy) = copies().get(&hash) {
            return Some(copy.clone());
        }
        // Each encoding of a file needs an `ETag` of its own.
        let copy = File::new(gzip(&plain.data).ok()?, hash.map(|byte| !byte));
        copies().insert(hash, copy.clone());
        Some(copy)
    }
}
