//! The folder of samples. They are kept in shards, which are the unit of self-play, of resuming,
//! and of reading.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    sample::{BYTES, Sample},
    self_play::{self, Player},
};
use crate::save::save;

/// One shard in this many is held out from fitting. A game never spans two shards.
const HELD_OUT_EVERY: u64 = 32;
/// The shards that are shuffled together, which bounds the memory that a fit needs.
const SHARDS_IN_MEMORY: usize = 64;

pub struct Dataset {
    pub folder: PathBuf,
    /// The samples in a new shard.
    pub shard_size: usize,
}

/// Shards to read samples from.
pub struct Shards(Vec<PathBuf>);

impl Dataset {
    /// Plays those of the `numbers` that are not on disk yet. A shard's number is its seed.
    pub fn generate(&self, player: &Player, numbers: std::ops::Range<u64>) -> Result<()> {
        numbers.into_par_iter().filter(|&number| !self.path(number).exists()).try_for_each(
            |number| {
                let samples = self_play::play(player, self.shard_size, number);
                let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_bytes()).collect();
                save(&self.path(number), &bytes)
            },
        )
    }

    /// Those of the `numbers` that are for fitting, and those that are held out. The last of each
    /// round is always held out, so that the loss is measured on the newest play too.
    pub fn split(&self, numbers: std::ops::Range<u64>, shards_a_round: u64) -> (Shards, Shards) {
        let is_held_out = |number: &u64| {
            (shards_a_round - 1 - number % shards_a_round).is_multiple_of(HELD_OUT_EVERY)
        };
        let (held_out, training): (Vec<u64>, Vec<u64>) = numbers.partition(is_held_out);
        let shards = |numbers: Vec<u64>| Shards(numbers.iter().map(|&at| self.path(at)).collect());
        (shards(training), shards(held_out))
    }

    fn path(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{number:06}.samples"))
    }
}

impl Shards {
    /// The number of samples.
    pub fn count(&self) -> Result<usize> {
        let size = |path: &PathBuf| fs::metadata(path).with_context(|| cannot_read(path));
        self.0.iter().map(|path| Ok(size(path)?.len() as usize / BYTES)).sum()
    }

    /// Every sample once, in shuffled chunks that are read as they are needed.
    pub fn epoch(&self, seed: u64) -> impl Iterator<Item = Result<Vec<Sample>>> {
        let (mut paths, mut rng) = (Vec::from_iter(&self.0), Rng::with_seed(seed));
        rng.shuffle(&mut paths);
        let chunks = paths.len().div_ceil(SHARDS_IN_MEMORY);
        (0..chunks).map(move |chunk| {
            let mut samples = Vec::new();
            for path in paths.iter().skip(chunk).step_by(chunks) {
                let bytes = fs::read(path).with_context(|| cannot_read(path))?;
                let (records, rest) = bytes.as_chunks();
                let read = records.iter().map(Sample::from_bytes);
                let before = samples.len();
                samples.extend(read.filter(Sample::is_valid));
                let is_whole = rest.is_empty() && samples.len() - before == records.len();
                ensure!(is_whole, "{} is damaged: delete it to play it again", path.display());
            }
            rng.shuffle(&mut samples);
            Ok(samples)
        })
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
