//! The content encodings in which pages are sent.

use std::io::{self, Write};

use axum::http::{HeaderMap, header};
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};

use super::headers::weighted;

#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// Best compression first.
    pub const ALL: [Self; 2] = [Self::Brotli, Self::Gzip];

    pub fn accepted(request: &HeaderMap) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|encoding| {
            weighted(request, header::ACCEPT_ENCODING).any(|(name, _)| name == encoding.name())
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// Where a site keeps the compressed copy of the file at `path`.
    pub fn path_of(self, path: &str) -> String {
        match self {
            Self::Brotli => format!("{path}.br"),
            Self::Gzip => format!("{path}.gz"),
        }
    }

    pub fn compress(self, mut bytes: &[u8]) -> io::Result<Vec<u8>> {
        match self {
            Self::Brotli => {
                // The best quality saves a few hundred bytes a page, and takes many times as long.
                let params = BrotliEncoderParams { quality: 5, lgwin: 17, ..Default::default() };
                let mut compressed = Vec::new();
                brotli::BrotliCompress(&mut bytes, &mut compressed, &params)?;
                Ok(compressed)
            }
            Self::Gzip => gzip(bytes),
        }
    }
}

/// `bytes` as a gzip file.
pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
