//! Labelled positions, and their files.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use naname_engine::unstable::View;
use naname_rules::Bitboard;

const BYTES: usize = 28;

/// A position with no capture due, and the points, from 0 to 1, that its side to move can expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub view: View,
    pub expected_points: f32,
}

pub fn encode(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(samples.len() * BYTES);
    for Sample { view, expected_points } in samples {
        for squares in [view.ours, view.theirs, view.kings] {
            bytes.extend(squares.bits().to_le_bytes());
        }
        bytes.extend(expected_points.to_le_bytes());
    }
    bytes
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let sample = |bytes: &[u8; BYTES]| {
        let (&[ours, theirs, kings], expected_points) = bytes.as_chunks() else { return None };
        let [ours, theirs, kings] =
            [ours, theirs, kings].map(|word| Bitboard::from_bits(u64::from_le_bytes(word)));
        let expected_points = f32::from_le_bytes(expected_points.try_into().ok()?);
        Some(Sample { view: View { ours, theirs, kings }, expected_points })
    };
    Ok(bytes.as_chunks().0.iter().filter_map(sample).collect())
}
