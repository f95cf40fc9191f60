//! Fits the model to samples by their cross-entropy: Adam in batches for the dense parameters, and
//! Adagrad after each sample for the tables, most of whose entries are seldom seen.

use fastrand::Rng;
use naname_engine::unstable::{HIDDEN, INPUTS, STAGES};
use naname_rules::unstable::{Cpu, with_cpu};

use super::{
    model::{Dense, MAX_OUTPUT, Model, Pass},
    sample::Sample,
    share_of,
};

const BATCH: usize = 2048;
/// Adagrad's sum of squares at the start, which keeps the first steps short.
const CAUTION: f32 = 4.0;
const DENSE_RATE: f32 = 0.004;
const TABLE_RATE: f32 = 0.01;
/// How hard the net's weights, and the patterns', are pulled towards nothing.
const NET_DECAY: f32 = 0.03;
const PATTERN_DECAY: f32 = 0.01;

/// Learns from `visits` samples drawn at random, at a rate that falls to nothing.
pub fn fit(model: &mut Model, samples: &[Sample], visits: usize, seed: u64) {
    let (mut rng, mut learner) = (Rng::with_seed(seed), Learner::new(model));
    let batches = visits / BATCH;
    let mut batch = Vec::with_capacity(BATCH);
    for index in 0..batches {
        let pace = (1.0 - index as f32 / batches as f32).min((index + 1) as f32 / 50.0);
        batch.clear();
        batch.extend((0..BATCH).map(|_| samples[rng.usize(..samples.len())]));
        with_cpu!(cpu => cpu.run(
            #[inline(always)]
            || {
                for sample in &batch {
                    learner.learn(model, sample, pace * TABLE_RATE);
                }
                learner.step(&mut model.dense, pace * DENSE_RATE);
            }
        ));
    }
}

/// The root mean square error in the share of points.
pub fn error(model: &Model, samples: &[Sample]) -> f64 {
    let mut pass = Pass::new(model.variant);
    let miss = |sample: &Sample| share_of(model.evaluate(&sample.view, &mut pass)) - sample.share;
    let squares: f64 = samples.iter().map(miss).map(|miss| f64::from(miss * miss)).sum();
    (squares / samples.len() as f64).sqrt()
}

struct Learner {
    pass: Pass,
    gradient: Dense,
    mean: Dense,
    variance: Dense,
    steps: i32,
    pattern_squares: Vec<f32>,
    balance_squares: Vec<f32>,
}

impl Learner {
    fn new(model: &Model) -> Self {
        Self {
            pass: Pass::new(model.variant),
            gradient: Dense::zeros(),
            mean: Dense::zeros(),
            variance: Dense::zeros(),
            steps: 0,
            pattern_squares: vec![CAUTION; model.patterns.len()],
            balance_squares: vec![CAUTION; model.balances.len()],
        }
    }

    #[inline(always)]
    fn learn(&mut self, model: &mut Model, Sample { view, share }: &Sample, rate: f32) {
        let miss = share_of(model.evaluate(view, &mut self.pass)) - share;
        let Self { pass, gradient, .. } = self;

        let mut blame = [0.0; HIDDEN];
        let outputs = &mut gradient.outputs.as_chunks_mut::<HIDDEN>().0[pass.stage];
        for (at, &unit) in pass.units.iter().enumerate() {
            outputs[at] += miss * unit * unit;
            blame[at] = if unit < 1.0 { 2.0 * miss * unit * pass.outputs[at] } else { 0.0 };
        }
        let (rows, _) = gradient.hidden.as_chunks_mut::<HIDDEN>();
        pass.inputs.push(INPUTS);
        for &input in &pass.inputs {
            rows[input].iter_mut().zip(&blame).for_each(|(sum, blame)| *sum += blame);
        }
        for (at, lead) in view.lead().into_iter().enumerate() {
            gradient.prices[at] += miss * lead as f32;
            gradient.blends[2 * pass.stage + at] += miss * pass.phases[at];
        }

        let blend = [0, 1].map(|phase| model.dense.blends[2 * pass.stage + phase]);
        for &entry in &pass.entries {
            self.pattern_squares[entry] += miss * miss;
            let step = rate / self.pattern_squares[entry].sqrt();
            for (weight, share) in model.patterns[entry].iter_mut().zip(blend) {
                *weight -= step * (miss * share + PATTERN_DECAY * *weight);
            }
        }
        let balance = view.balance();
        self.balance_squares[balance] += miss * miss;
        model.balances[balance] -= 8.0 * rate * miss / self.balance_squares[balance].sqrt();
    }

    /// Applies the batch's gradient, and empties it.
    #[inline(always)]
    fn step(&mut self, dense: &mut Dense, rate: f32) {
        let (own, shared) = self.gradient.outputs.split_at_mut(STAGES * HIDDEN);
        for stage in own.chunks_exact(HIDDEN) {
            shared.iter_mut().zip(stage).for_each(|(sum, part)| *sum += part);
        }
        self.steps += 1;
        let warmth = (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        // For each part: its pace, its decay and its bound.
        let habits = [
            (1.0, NET_DECAY, 2.0),
            (1.0, NET_DECAY, MAX_OUTPUT),
            (0.2, 0.0, 2.0),
            (0.2, 0.0, 16.0),
        ];
        let moments = self.mean.parts().into_iter().zip(self.variance.parts());
        let parts = dense.parts().into_iter().zip(self.gradient.parts()).zip(moments);
        for (((weights, slopes), (means, variances)), (pace, decay, bound)) in parts.zip(habits) {
            let moments = means.iter_mut().zip(variances);
            for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(slopes).zip(moments) {
                // The tiny terms keep unused moments from fading into slow subnormal numbers.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *variance = 0.999 * *variance + 0.001 * *slope * *slope + 1e-20;
                let step = warmth * *mean / (variance.sqrt() + 1e-3) + decay * *weight;
                *weight = (*weight - rate * pace * step).clamp(-bound, bound);
                *slope = 0.0;
            }
        }
    }
}
