//! The weight file: a signature, a version, the parameters in postcard's format and deflated,
//! and a CRC-32 of all that. Numbers outside the parameters are little-endian.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use naname_rules::Variant;
use serde::{Deserialize, Serialize};

use super::layout::{BALANCES, FILLINGS, HIDDEN, INPUTS, PATTERNS, PIECES, STAGES};

const SIGNATURE: &[u8; 8] = b"NanameWt";
const VERSION: u16 = 2;
/// More than the parameters can take once inflated, at three bytes a number.
const MAX_BODY: usize = 2 << 20;

/// Bytes that are not a usable weight file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The file does not begin as a weight file does.
    #[error("this is not a Naname weight file")]
    Foreign,
    /// The file has this version of the format, which a later engine writes.
    #[error("the weight file is of version {0}, and this engine reads up to version {VERSION}")]
    Version(u16),
    /// The file is cut short or altered.
    #[error("the weight file is damaged: it is cut short or altered")]
    Damaged,
}

/// What a weight file holds, in the units of the constants beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameters {
    /// The game that they were learned for.
    pub variant: Variant,
    /// The hundredths of a man that one logit is shown as.
    pub hundredths: i16,
    /// The price of a man and of a king.
    pub prices: [i16; 2],
    /// A correction for each balance.
    pub balances: Vec<i16>,
    /// By window and filling: the worth in each phase.
    pub patterns: Vec<[i16; 2]>,
    /// By stage: the share of each phase.
    pub blends: Vec<[i16; 2]>,
    /// By input, and last for the bias: the weight of each hidden unit.
    pub hidden: Vec<i16>,
    /// By stage: the weight of each hidden unit.
    pub outputs: Vec<i8>,
}

impl Parameters {
    /// The whole file.
    #[cfg(feature = "unstable")]
    pub fn to_bytes(&self) -> Vec<u8> {
        // Writing numbers to a vector cannot fail.
        let body = postcard::to_allocvec(self).unwrap_or_default();
        let body = miniz_oxide::deflate::compress_to_vec(&body, 9);
        let mut bytes = [&SIGNATURE[..], &VERSION.to_le_bytes(), &body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a whole file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(WeightsError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
        let (body, &checksum) = rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) != u32::from_le_bytes(checksum) {
            return Err(WeightsError::Damaged);
        }
        let version = u16::from_le_bytes(version);
        if !(1..=VERSION).contains(&version) {
            return Err(WeightsError::Version(version));
        }
        let body = decompress_to_vec_with_limit(body, MAX_BODY).or(Err(WeightsError::Damaged))?;
        let mut parameters: Self = postcard::from_bytes(&body).or(Err(WeightsError::Damaged))?;
        if version == 1 && parameters.hidden.len() == (PIECES + 1) * HIDDEN {
            // Version 1 had no inputs for safe steps. With weights of zero they change no score.
            let biases = parameters.hidden.split_off(PIECES * HIDDEN);
            parameters.hidden.resize(INPUTS * HIDDEN, 0);
            parameters.hidden.extend(biases);
        }
        Some(parameters).filter(Self::is_whole).ok_or(WeightsError::Damaged)
    }

    fn is_whole(&self) -> bool {
        self.balances.len() == BALANCES
            && self.patterns.len() == PATTERNS * FILLINGS
            && self.blends.len() == STAGES
            && self.hidden.len() == (INPUTS + 1) * HIDDEN
            && self.outputs.len() == STAGES * HIDDEN
    }
}
