//! Rounds of self-play and fitting. Each ends in a checkpoint.

mod fit;
mod model;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use naname_engine::Weights;
use naname_rules::Variant;

use self::{model::Model, sample::Sample};
use crate::save::save;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// Stop after this round
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Where the weight file goes, beside a folder for the samples and the checkpoint
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
}

/// The number of positions that a round plays, and the nodes of each search. Early rounds are
/// small, since their samples are soon replaced by better ones.
fn round_size(round: usize) -> (usize, u64) {
    let positions = (60_000.0 * 1.3f64.powi(round.min(100) as i32)).min(2_000_000.0);
    (positions as usize, (150 + 30 * round as u64).min(800))
}

/// The most rounds whose samples a fit draws on.
const REPLAY_WINDOW: usize = 8;
/// A round's fit visits this many samples for each new one.
const VISITS_PER_NEW_SAMPLE: usize = 8;
/// The number of epochs of the final fit.
const FINAL_EPOCHS: usize = 6;
/// The most new samples on which the error is measured, before the model trains on them.
const VALIDATION_SAMPLES: usize = 200_000;

pub fn run(args: &Args) -> Result<()> {
    let (variant, rounds) = (args.variant, usize::from(args.rounds));
    let folder = args.folder.join(variant.name());
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let checkpoint = folder.join("checkpoint");
    let (done, mut model) = resume(&checkpoint, variant)?;
    for round in done + 1..=rounds {
        let started = Instant::now();
        let weights = Weights::from_bytes(&model.parameters().to_bytes())?;
        let learned = (round > 1).then_some(&weights);
        let fresh = self_play::play(variant, learned, round_size(round), round as u64);
        save(&samples_file(&folder, round), &sample::encode(&fresh))?;
        let error = fit::error(&model, &fresh[..fresh.len().min(VALIDATION_SAMPLES)]);
        fit::fit(
            &mut model,
            &recent_samples(&folder, round)?,
            VISITS_PER_NEW_SAMPLE * fresh.len(),
            round as u64,
        );
        save(&checkpoint, &postcard::to_allocvec(&(round, &model)).ok().context("no memory")?)?;
        let (positions, time) = (fresh.len(), started.elapsed());
        eprintln!("round {round} of {rounds}: {positions} positions, error {error:.4}, {time:.0?}");
    }
    let samples = recent_samples(&folder, done.max(rounds))?;
    eprintln!("a last, longer fit to {} positions", samples.len());
    fit::fit(&mut model, &samples, FINAL_EPOCHS * samples.len(), 0);
    let weights = args.folder.join(format!("{variant}.weights"));
    save(&weights, &model.parameters().to_bytes())?;
    println!("{}", weights.display());
    Ok(())
}

fn samples_file(folder: &Path, round: usize) -> PathBuf {
    folder.join(format!("{round}.samples"))
}

/// The samples of `round` and the rounds just before it. Older ones were labelled by too weak a
/// model.
fn recent_samples(folder: &Path, round: usize) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for recent in (round / 2).max(round.saturating_sub(REPLAY_WINDOW)) + 1..=round {
        samples.extend(sample::read(&samples_file(folder, recent))?);
    }
    ensure!(!samples.is_empty(), "{} has no samples: delete it to start again", folder.display());
    Ok(samples)
}

/// The rounds that are done, and the model after them.
fn resume(checkpoint: &Path, variant: Variant) -> Result<(usize, Model)> {
    if !checkpoint.exists() {
        return Ok((0, Model::new(variant)));
    }
    let damaged = || format!("{} is damaged: delete it to start again", checkpoint.display());
    let (done, model): (usize, Model) =
        postcard::from_bytes(&fs::read(checkpoint)?).ok().with_context(damaged)?;
    ensure!(model.variant == variant, damaged());
    Ok((done, model))
}

/// The expected points, from 0 to 1, for a lead of `logits`.
#[inline(always)]
fn sigmoid(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits.clamp(-30.0, 30.0)).exp())
}
