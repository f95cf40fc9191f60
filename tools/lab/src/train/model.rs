//! The evaluation in floating point, as it is trained. The engine's `layout` describes it.

use fastrand::Rng;
use naname_engine::unstable::{
    BALANCES, FILLINGS, HIDDEN, INPUTS, LOGIT, ON, OUTPUT, PATTERNS, Parameters, STAGES, View,
};
use naname_rules::Variant;
use serde::{Deserialize, Serialize};

/// The largest output weight that fits the file.
pub const MAX_OUTPUT: f32 = 127.0 / OUTPUT as f32;

/// Chosen so that a man more, in the middle of a game, scores about 100.
pub fn hundredths_per_logit(variant: Variant) -> f32 {
    if variant.size() == 8 { 54.0 } else { 72.0 }
}

/// The parameters that most samples touch, which learn in batches.
#[derive(Clone, Serialize, Deserialize)]
pub struct Dense {
    /// By input, and last the bias.
    pub hidden: Vec<f32>,
    /// By stage, and last a part that all stages share, so that rare ones learn from the others.
    pub outputs: Vec<f32>,
    /// By stage, for each phase.
    pub blends: Vec<f32>,
    pub prices: Vec<f32>,
}

impl Dense {
    pub fn zeros() -> Self {
        Self {
            hidden: vec![0.0; (INPUTS + 1) * HIDDEN],
            outputs: vec![0.0; (STAGES + 1) * HIDDEN],
            blends: vec![0.0; STAGES * 2],
            prices: vec![0.0; 2],
        }
    }

    pub fn parts(&mut self) -> [&mut [f32]; 4] {
        [&mut self.hidden, &mut self.outputs, &mut self.blends, &mut self.prices]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Model {
    pub variant: Variant,
    pub dense: Dense,
    pub patterns: Vec<[f32; 2]>,
    pub balances: Vec<f32>,
}

/// What the model made of one position, kept for learning from its error.
pub struct Pass {
    pub inputs: Vec<usize>,
    pub stage: usize,
    /// Indices into the patterns.
    pub entries: [usize; PATTERNS],
    pub phases: [f32; 2],
    /// Each hidden unit, held between 0 and 1. Its square is what counts.
    pub units: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    digits: Vec<[u16; PATTERNS]>,
}

impl Pass {
    pub fn new(variant: Variant) -> Self {
        Self {
            inputs: Vec::new(),
            stage: 0,
            entries: [0; _],
            phases: [0.0; _],
            units: [0.0; _],
            outputs: [0.0; _],
            digits: naname_engine::unstable::digits(variant),
        }
    }
}

impl Model {
    /// Knows only that a man is good and a king is better.
    pub fn new(variant: Variant) -> Self {
        let (mut dense, mut rng) = (Dense::zeros(), Rng::with_seed(0));
        let mut scatter = |weights: &mut [f32], middle: f32, reach: f32| {
            weights
                .iter_mut()
                .for_each(|weight| *weight = middle + reach * (2.0 * rng.f32() - 1.0));
        };
        scatter(&mut dense.hidden[..INPUTS * HIDDEN], 0.0, 0.1);
        scatter(&mut dense.hidden[INPUTS * HIDDEN..], 0.2, 0.1);
        scatter(&mut dense.outputs[STAGES * HIDDEN..], 0.0, 0.1);
        for (stage, blend) in dense.blends.chunks_mut(2).enumerate() {
            let fullness = (stage / 4) as f32 / 7.0;
            blend.copy_from_slice(&[fullness, 1.0 - fullness]);
        }
        dense.prices = if variant.kings_fly() { vec![2.3, 5.7] } else { vec![2.8, 3.6] };
        let (patterns, balances) = (vec![[0.0; 2]; PATTERNS * FILLINGS], vec![0.0; BALANCES]);
        Self { variant, dense, patterns, balances }
    }

    /// The position's worth in logits.
    #[inline(always)]
    pub fn evaluate(&self, view: &View, pass: &mut Pass) -> f32 {
        let pieces = (view.ours | view.theirs).into_iter();
        pass.inputs.clear();
        pass.inputs.extend(pieces.map(|square| view.input(square.index(), square.index())));
        pass.stage = view.stage(self.variant);

        let (rows, _) = self.dense.hidden.as_chunks::<HIDDEN>();
        let (mut units, mut fillings) = (rows[INPUTS], [0; PATTERNS]);
        for &input in &pass.inputs {
            units.iter_mut().zip(&rows[input]).for_each(|(unit, weight)| *unit += weight);
            fillings.iter_mut().zip(&pass.digits[input]).for_each(|(sum, digit)| *sum += digit);
        }
        pass.units = units.map(|unit| unit.clamp(0.0, 1.0));
        pass.outputs = self.outputs(pass.stage);
        // Several sums side by side, as the compiler may not reorder one.
        let mut net = [0.0; 16];
        for (units, outputs) in pass.units.chunks_exact(16).zip(pass.outputs.chunks_exact(16)) {
            (0..16).for_each(|lane| net[lane] += units[lane] * units[lane] * outputs[lane]);
        }

        pass.entries = std::array::from_fn(|at| at * FILLINGS + usize::from(fillings[at]));
        pass.phases = pass.entries.iter().fold([0.0; 2], |[early, late], &entry| {
            [early + self.patterns[entry][0], late + self.patterns[entry][1]]
        });
        let (blend, lead) = (&self.dense.blends[2 * pass.stage..], view.lead());
        let linear =
            |at: usize| pass.phases[at] * blend[at] + lead[at] as f32 * self.dense.prices[at];
        net.iter().sum::<f32>() + linear(0) + linear(1) + self.balances[view.balance()]
    }

    #[inline(always)]
    fn outputs(&self, stage: usize) -> [f32; HIDDEN] {
        let (rows, _) = self.dense.outputs.as_chunks::<HIDDEN>();
        let (mut outputs, shared) = (rows[stage], &rows[STAGES]);
        for (own, shared) in outputs.iter_mut().zip(shared) {
            *own = (*own + shared).clamp(-MAX_OUTPUT, MAX_OUTPUT);
        }
        outputs
    }

    /// Rounded to what a weight file holds.
    pub fn parameters(&self) -> Parameters {
        let round = |weight: f32, unit: i32| (weight * unit as f32).round() as i16;
        let pair = |pair: &[f32]| [round(pair[0], LOGIT), round(pair[1], LOGIT)];
        let outputs = (0..STAGES).flat_map(|stage| self.outputs(stage));
        Parameters {
            variant: self.variant,
            hundredths: hundredths_per_logit(self.variant) as i16,
            prices: pair(&self.dense.prices),
            balances: self.balances.iter().map(|&weight| round(weight, LOGIT)).collect(),
            patterns: self.patterns.iter().map(|phases| pair(phases)).collect(),
            blends: self.dense.blends.chunks(2).map(pair).collect(),
            hidden: self.dense.hidden.iter().map(|&weight| round(weight, ON)).collect(),
            outputs: outputs.map(|weight| round(weight, OUTPUT) as i8).collect(),
        }
    }
}
