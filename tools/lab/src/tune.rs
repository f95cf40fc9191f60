//! Tunes the search's margins by simultaneous perturbation stochastic approximation (SPSA). Each pair
//! of games moves every margin a step up or down at random for one side, and the other way for the
//! other. The margins then drift towards the side that won.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use naname_engine::unstable::Tuning;
use naname_rules::Variant;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    matches::{Contestant, play_pair, unequal_openings},
    save::save,
};

/// The pairs of games between two updates, and two checkpoints.
const PAIRS_AT_ONCE: u64 = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The variants, which take turns. They share one set of margins
    #[arg(default_values_t = Variant::ALL.to_vec())]
    variants: Vec<Variant>,
    /// Stop after this many pairs of games
    #[arg(long, default_value_t = 10_000)]
    pairs: u64,
    /// The nodes of each search
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// How far half a point moves a margin at first, in steps. It falls to a quarter of that
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[arg(long, default_value = "target/training/margins.json")]
    checkpoint: PathBuf,
}

/// The tuner's state. Margins are fractional here, so that small updates add up.
#[derive(Default, Serialize, Deserialize)]
struct Spsa {
    pairs: u64,
    margins: BTreeMap<String, f64>,
}

pub fn run(args: &Args) -> Result<()> {
    let (path, mut spsa) = (&args.checkpoint, Spsa::default());
    if path.exists() {
        let damaged = || format!("{} is damaged: delete it to start again", path.display());
        spsa = serde_json::from_slice(&fs::read(path)?).with_context(damaged)?;
    }
    while spsa.pairs < args.pairs {
        let variant = args.variants[(spsa.pairs / PAIRS_AT_ONCE) as usize % args.variants.len()];
        let mut openings = unequal_openings(variant, spsa.pairs);
        let batch: Result<Vec<_>> = (0..PAIRS_AT_ONCE).map(|_| openings.next_opening()).collect();
        let (batch, rate) =
            (batch?, args.rate / (1.0 + 3.0 * spsa.pairs as f64 / args.pairs as f64));
        spsa.update(rate, |index, tunings| {
            play_pair(&batch[index], &tunings.map(Contestant::with_tuning), args.nodes) as f64 - 2.0
        });
        save(path, &serde_json::to_vec_pretty(&spsa)?)?;
    }
    let mut tuned = spsa.perturbed(0, 0.0);
    let entries = tuned.entries().into_iter().map(|(name, value, _)| format!("{name}={value}"));
    println!("{}", entries.collect::<Vec<_>>().join(" "));
    Ok(())
}

impl Spsa {
    /// Plays one batch. `lead` gives the half points by which the first tuning beats an even score.
    fn update(&mut self, rate: f64, lead: impl Fn(usize, [Tuning; 2]) -> f64 + Sync) {
        let seeds = Vec::from_iter(self.pairs..self.pairs + PAIRS_AT_ONCE);
        let play = |(index, &seed)| lead(index, [1.0, -1.0].map(|way| self.perturbed(seed, way)));
        let leads: Vec<f64> = seeds.par_iter().enumerate().map(play).collect();
        for (seed, lead) in seeds.into_iter().zip(leads) {
            for ((name, start, step), sign) in
                { Tuning::LEARNED }.entries().into_iter().zip(signs(seed))
            {
                let margin = self.margins.entry(name.into()).or_insert((*start).into());
                *margin += rate * lead * sign * f64::from(step);
            }
        }
        self.pairs += PAIRS_AT_ONCE;
    }

    /// The margins, each moved by `way` steps in the direction that `seed` gives it.
    fn perturbed(&self, seed: u64, way: f64) -> Tuning {
        let mut tuning = Tuning::LEARNED;
        for ((name, value, step), sign) in tuning.entries().into_iter().zip(signs(seed)) {
            let centre = self.margins.get(name).copied().unwrap_or((*value).into());
            *value = (centre + way * sign * f64::from(step)).round() as i32;
        }
        tuning
    }
}

fn signs(seed: u64) -> impl Iterator<Item = f64> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || if rng.bool() { 1.0 } else { -1.0 })
}

#[test]
fn margins_drift_to_the_best_values() {
    let start = Tuning::LEARNED;
    let (razor, aspiration) = (start.razor_margin + 70, start.aspiration - 8);
    let strength = |tuning: Tuning| {
        -f64::from(tuning.razor_margin - razor).abs() / 100.0
            - f64::from(tuning.aspiration - aspiration).abs() / 25.0
    };
    let mut spsa = Spsa::default();
    for _ in 0..100 {
        spsa.update(0.02, |_, [first, second]| strength(first) - strength(second));
    }
    let tuned = spsa.perturbed(0, 0.0);
    assert!(
        (tuned.razor_margin - razor).abs() <= 2 && (tuned.aspiration - aspiration).abs() <= 1,
        "{tuned:?}"
    );
}
