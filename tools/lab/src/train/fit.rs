//! Fits the model to samples by minimising cross-entropy, with each batch shared out among the cores.

use anyhow::Result;
use naname_engine::unstable::{HIDDEN, INPUTS};
use naname_rules::{
    Variant,
    unstable::{Cpu, with_cpu},
};
use rayon::prelude::*;

use super::{
    dataset::Shards,
    model::{Activations, Model},
    optimizer::{Gradient, Optimizer, SparseGradient},
    sample::Sample,
    scale::{hundredths_per_logit, sigmoid},
};

const BATCH_SIZE: usize = 4096;
/// The learning rate warms up over this many batches, and then falls linearly to zero.
const WARM_UP_BATCHES: f32 = 50.0;

/// How a fit is done.
#[derive(Clone, Copy, clap::Args)]
pub struct Settings {
    /// How many times a fit goes over its samples
    #[arg(long, default_value_t = 3)]
    pub epochs: u64,
    /// A factor on the learning rates
    #[arg(long, default_value_t = 1.0)]
    pub rate: f32,
    /// The share of a label that is the position's own search score
    #[arg(long, default_value_t = 0.4)]
    pub score_share: f32,
    /// The share that is the game's result, where it is known. The rest is the TD(λ) return
    #[arg(long, default_value_t = 0.0)]
    pub result_share: f32,
}

impl Settings {
    /// The expected points that the model should give `sample`.
    #[inline(always)]
    fn label(&self, variant: Variant, sample: &Sample) -> f32 {
        let td_return = f32::from(sample.td_return) / f32::from(u16::MAX);
        let score = sigmoid(f32::from(sample.score) / hundredths_per_logit(variant));
        let has_result = sample.result != Sample::NO_RESULT;
        let result = if has_result { f32::from(sample.result) / 2.0 } else { td_return };
        td_return
            + self.score_share * (score - td_return)
            + self.result_share * (result - td_return)
    }
}

pub fn fit(model: &mut Model, shards: &Shards, settings: &Settings) -> Result<()> {
    let mut optimizer = Optimizer::new(model);
    let threads = rayon::current_num_threads();
    let mut gradients: Vec<Gradient> = (0..threads).map(|_| Gradient::new()).collect();
    let (mut seen, total) = (0, settings.epochs as usize * shards.count()?);
    for chunk in (0..settings.epochs).flat_map(|epoch| shards.epoch(epoch)) {
        for batch in chunk?.chunks(BATCH_SIZE) {
            let parts = batch.par_chunks(batch.len().div_ceil(threads));
            parts.zip(&mut gradients).for_each(|(part, gradient)| {
                with_cpu!(cpu => cpu.run(
                    #[inline(always)]
                    || backpropagate(model, part, settings, gradient)
                ));
            });
            let warm_up = (seen / BATCH_SIZE + 1) as f32 / WARM_UP_BATCHES;
            let schedule = warm_up.min(1.0 - seen as f32 / total as f32);
            optimizer.step(model, &mut gradients, settings.rate * schedule);
            seen += batch.len();
        }
    }
    Ok(())
}

/// The root mean square error in the expected points.
pub fn loss(model: &Model, shards: &Shards, settings: &Settings) -> Result<f64> {
    let square = |activations: &mut Activations, sample: &Sample| {
        let predicted = sigmoid(model.evaluate(&sample.view, activations));
        f64::from(predicted - settings.label(model.variant, sample)).powi(2)
    };
    let mut sum = 0.0;
    for chunk in shards.epoch(0) {
        sum += chunk?.par_iter().map_init(|| Activations::new(model.variant), square).sum::<f64>();
    }
    Ok((sum / shards.count()? as f64).sqrt())
}

/// Adds the gradient of the loss on `samples` to `gradient`.
#[inline(always)]
fn backpropagate(model: &Model, samples: &[Sample], settings: &Settings, gradient: &mut Gradient) {
    let (mut activations, Gradient { dense, sparse }) = (Activations::new(model.variant), gradient);
    for sample @ Sample { view, .. } in samples {
        let predicted = sigmoid(model.evaluate(view, &mut activations));
        let residual = predicted - settings.label(model.variant, sample);

        let mut hidden_gradients = [0.0; HIDDEN];
        let outputs = &mut dense.outputs.as_chunks_mut::<HIDDEN>().0[activations.stage];
        for (at, &unit) in activations.units.iter().enumerate() {
            outputs[at] += residual * unit * unit;
            hidden_gradients[at] =
                if unit < 1.0 { 2.0 * residual * unit * activations.outputs[at] } else { 0.0 };
        }
        let (rows, _) = dense.hidden.as_chunks_mut::<HIDDEN>();
        activations.inputs.push(INPUTS);
        for &input in &activations.inputs {
            rows[input].iter_mut().zip(&hidden_gradients).for_each(|(sum, part)| *sum += part);
        }
        for (at, lead) in view.lead().into_iter().enumerate() {
            dense.prices[at] += residual * lead as f32;
            dense.blends[2 * activations.stage + at] += residual * activations.phases[at];
        }
        let blend = [0, 1].map(|phase| model.dense.blends[2 * activations.stage + phase]);
        let (fillings, balance) = (activations.fillings, view.balance());
        sparse.push(SparseGradient { residual, blend, fillings, balance });
    }
}
