//! Fits the model to samples by minimising cross-entropy. The dense parameters use Adam in batches.
//! The sparse ones (patterns and balances), most of which are seldom seen, use Adagrad after each
//! sample.

use fastrand::Rng;
use naname_engine::unstable::{HIDDEN, INPUTS, STAGES};
use naname_rules::unstable::{Cpu, with_cpu};

use super::{
    model::{Activations, Dense, MAX_OUTPUT, Model},
    sample::Sample,
    sigmoid,
};

const BATCH_SIZE: usize = 2048;
/// Adagrad's initial sum of squared gradients, which keeps the first steps short.
const ADAGRAD_INITIAL_SUM: f32 = 4.0;
const DENSE_RATE: f32 = 0.004;
const SPARSE_RATE: f32 = 0.01;
/// The weight decay of the net, and of the patterns.
const NET_DECAY: f32 = 0.03;
const PATTERN_DECAY: f32 = 0.01;

/// Trains on `visits` samples drawn at random. The learning rate warms up over 50 batches, and
/// decays linearly to zero.
pub fn fit(model: &mut Model, samples: &[Sample], visits: usize, seed: u64) {
    let (mut rng, mut optimizer) = (Rng::with_seed(seed), Optimizer::new(model));
    let batches = visits / BATCH_SIZE;
    let mut batch = Vec::with_capacity(BATCH_SIZE);
    for index in 0..batches {
        let rate_factor = (1.0 - index as f32 / batches as f32).min((index + 1) as f32 / 50.0);
        batch.clear();
        batch.extend((0..BATCH_SIZE).map(|_| samples[rng.usize(..samples.len())]));
        with_cpu!(cpu => cpu.run(
            #[inline(always)]
            || {
                for sample in &batch {
                    optimizer.backpropagate(model, sample, rate_factor * SPARSE_RATE);
                }
                optimizer.step(&mut model.dense, rate_factor * DENSE_RATE);
            }
        ));
    }
}

/// The root mean square error in the expected points.
pub fn error(model: &Model, samples: &[Sample]) -> f64 {
    let mut activations = Activations::new(model.variant);
    let residual = |sample: &Sample| {
        sigmoid(model.evaluate(&sample.view, &mut activations)) - sample.expected_points
    };
    let squares: f64 =
        samples.iter().map(residual).map(|residual| f64::from(residual * residual)).sum();
    (squares / samples.len() as f64).sqrt()
}

struct Optimizer {
    activations: Activations,
    gradient: Dense,
    mean: Dense,
    variance: Dense,
    steps: i32,
    pattern_squares: Vec<f32>,
    balance_squares: Vec<f32>,
}

impl Optimizer {
    fn new(model: &Model) -> Self {
        Self {
            activations: Activations::new(model.variant),
            gradient: Dense::zeros(),
            mean: Dense::zeros(),
            variance: Dense::zeros(),
            steps: 0,
            pattern_squares: vec![ADAGRAD_INITIAL_SUM; model.patterns.len()],
            balance_squares: vec![ADAGRAD_INITIAL_SUM; model.balances.len()],
        }
    }

    #[inline(always)]
    fn backpropagate(
        &mut self,
        model: &mut Model,
        Sample { view, expected_points }: &Sample,
        rate: f32,
    ) {
        let residual = sigmoid(model.evaluate(view, &mut self.activations)) - expected_points;
        let Self { activations, gradient, .. } = self;

        let mut hidden_gradients = [0.0; HIDDEN];
        let outputs = &mut gradient.outputs.as_chunks_mut::<HIDDEN>().0[activations.stage];
        for (at, &unit) in activations.units.iter().enumerate() {
            outputs[at] += residual * unit * unit;
            hidden_gradients[at] =
                if unit < 1.0 { 2.0 * residual * unit * activations.outputs[at] } else { 0.0 };
        }
        let (rows, _) = gradient.hidden.as_chunks_mut::<HIDDEN>();
        activations.inputs.push(INPUTS);
        for &input in &activations.inputs {
            rows[input].iter_mut().zip(&hidden_gradients).for_each(|(sum, part)| *sum += part);
        }
        for (at, lead) in view.lead().into_iter().enumerate() {
            gradient.prices[at] += residual * lead as f32;
            gradient.blends[2 * activations.stage + at] += residual * activations.phases[at];
        }

        let blend = [0, 1].map(|phase| model.dense.blends[2 * activations.stage + phase]);
        for &entry in &activations.entries {
            self.pattern_squares[entry] += residual * residual;
            let step = rate / self.pattern_squares[entry].sqrt();
            for (weight, blend) in model.patterns[entry].iter_mut().zip(blend) {
                *weight -= step * (residual * blend + PATTERN_DECAY * *weight);
            }
        }
        let balance = view.balance();
        self.balance_squares[balance] += residual * residual;
        model.balances[balance] -= 8.0 * rate * residual / self.balance_squares[balance].sqrt();
    }

    /// Applies the batch's gradient, and empties it.
    #[inline(always)]
    fn step(&mut self, dense: &mut Dense, rate: f32) {
        let (own, shared) = self.gradient.outputs.split_at_mut(STAGES * HIDDEN);
        for stage in own.chunks_exact(HIDDEN) {
            shared.iter_mut().zip(stage).for_each(|(sum, part)| *sum += part);
        }
        self.steps += 1;
        let bias_correction =
            (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        // For each of [`Dense::parts`]: the factor on the learning rate, the weight decay, and the
        // largest magnitude of a weight.
        let hyperparameters = [
            (1.0, NET_DECAY, 2.0),
            (1.0, NET_DECAY, MAX_OUTPUT),
            (0.2, 0.0, 2.0),
            (0.2, 0.0, 16.0),
        ];
        let moments = self.mean.parts().into_iter().zip(self.variance.parts());
        let parts = dense.parts().into_iter().zip(self.gradient.parts()).zip(moments);
        for (((weights, gradients), (means, variances)), (rate_factor, decay, bound)) in
            parts.zip(hyperparameters)
        {
            let moments = means.iter_mut().zip(variances);
            for ((weight, gradient), (mean, variance)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny terms stop unused moments from decaying into subnormal numbers, which
                // are slow.
                *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
                *variance = 0.999 * *variance + 0.001 * *gradient * *gradient + 1e-20;
                let step = bias_correction * *mean / (variance.sqrt() + 1e-3) + decay * *weight;
                *weight = (*weight - rate * rate_factor * step).clamp(-bound, bound);
                *gradient = 0.0;
            }
        }
    }
}
