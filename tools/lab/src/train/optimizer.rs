//! Turns gradients into steps. The dense parameters use Adam. The sparse ones (patterns and
//! balances), most of which are seldom seen, use Adagrad.

use naname_engine::unstable::{FILLINGS, HIDDEN, PATTERNS, STAGES};
use naname_rules::unstable::{Cpu, with_cpu};
use rayon::prelude::*;

use super::model::{Dense, MAX_OUTPUT, Model};

/// Adagrad's initial sum of squared gradients, which keeps the first steps short.
const ADAGRAD_INITIAL_SUM: f32 = 4.0;
const DENSE_RATE: f32 = 0.004;
const PATTERN_RATE: f32 = 0.012;
const BALANCE_RATE: f32 = 0.04;
/// The weight decay of the net, and of the patterns.
const NET_DECAY: f32 = 0.03;
const PATTERN_DECAY: f32 = 0.01;

/// One thread's part of a batch's gradient.
pub struct Gradient {
    pub dense: Dense,
    pub sparse: Vec<SparseGradient>,
}

/// What one sample says of the patterns and the balance that it has.
pub struct SparseGradient {
    pub residual: f32,
    pub blend: [f32; 2],
    pub fillings: [u16; PATTERNS],
    pub balance: usize,
}

impl Gradient {
    pub fn new() -> Self {
        Self { dense: Dense::zeros(), sparse: Vec::new() }
    }
}

pub struct Optimizer {
    sum: Dense,
    mean: Dense,
    variance: Dense,
    steps: i32,
    pattern_squares: Vec<f32>,
    balance_squares: Vec<f32>,
}

impl Optimizer {
    pub fn new(model: &Model) -> Self {
        Self {
            sum: Dense::zeros(),
            mean: Dense::zeros(),
            variance: Dense::zeros(),
            steps: 0,
            pattern_squares: vec![ADAGRAD_INITIAL_SUM; model.patterns.len()],
            balance_squares: vec![ADAGRAD_INITIAL_SUM; model.balances.len()],
        }
    }

    /// Applies a batch's `gradients` with `factor` on the learning rates, and empties them.
    pub fn step(&mut self, model: &mut Model, gradients: &mut [Gradient], factor: f32) {
        self.step_sparse(model, gradients, factor);
        with_cpu!(cpu => cpu.run(
            #[inline(always)]
            || {
                for Gradient { dense, sparse } in gradients {
                    for (sums, parts) in self.sum.parts_mut().into_iter().zip(dense.parts_mut()) {
                        sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += std::mem::take(part));
                    }
                    sparse.clear();
                }
                self.step_dense(&mut model.dense, factor * DENSE_RATE);
            }
        ));
    }

    fn step_sparse(&mut self, model: &mut Model, gradients: &[Gradient], factor: f32) {
        let samples = || gradients.iter().flat_map(|gradient| &gradient.sparse);
        let squares = self.pattern_squares.par_chunks_mut(FILLINGS);
        let tables = model.patterns.par_chunks_mut(FILLINGS).zip(squares);
        tables.enumerate().for_each(|(window, (table, squares))| {
            for &SparseGradient { residual, blend, ref fillings, .. } in samples() {
                let filling = usize::from(fillings[window]);
                squares[filling] += residual * residual;
                let step = factor * PATTERN_RATE / squares[filling].sqrt();
                for (weight, blend) in table[filling].iter_mut().zip(blend) {
                    *weight -= step * (residual * blend + PATTERN_DECAY * *weight);
                }
            }
        });
        for &SparseGradient { residual, balance, .. } in samples() {
            self.balance_squares[balance] += residual * residual;
            let step = factor * BALANCE_RATE / self.balance_squares[balance].sqrt();
            model.balances[balance] -= step * residual;
        }
    }

    #[inline(always)]
    fn step_dense(&mut self, dense: &mut Dense, rate: f32) {
        let (own, shared) = self.sum.outputs.split_at_mut(STAGES * HIDDEN);
        for stage in own.chunks_exact(HIDDEN) {
            shared.iter_mut().zip(stage).for_each(|(sum, part)| *sum += part);
        }
        self.steps += 1;
        let bias_correction =
            (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        // For each of [`Dense::parts_mut`]: the factor on the learning rate, the weight decay, and the
        // largest magnitude of a weight.
        let hyperparameters = [
            (1.0, NET_DECAY, 2.0),
            (1.0, NET_DECAY, MAX_OUTPUT),
            (0.2, 0.0, 2.0),
            (0.2, 0.0, 16.0),
        ];
        let moments = self.mean.parts_mut().into_iter().zip(self.variance.parts_mut());
        let parts = dense.parts_mut().into_iter().zip(self.sum.parts_mut()).zip(moments);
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
