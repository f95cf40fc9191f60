//! The evaluation in floating point, as it is trained. The engine's `layout` describes it.

use fastrand::Rng;
use naname_engine::unstable::{
    BALANCES, FILLINGS, HIDDEN, INPUTS, LOGIT, ON, OUTPUT, PATTERNS, Parameters, STAGES, View,
};
use naname_rules::Variant;

use super::scale::hundredths_per_logit;

/// The largest output weight that fits the file.
pub const MAX_OUTPUT: f32 = 127.0 / OUTPUT as f32;

/// The parameters that most samples touch, which are updated in batches.
#[derive(Clone)]
pub struct Dense {
    /// The hidden layer: a row of weights for each input, then a row of biases.
    pub hidden: Vec<f32>,
    /// The output layer: a row for each stage, then a row that is added to all of them, so that
    /// rare stages learn from the others.
    pub outputs: Vec<f32>,
    /// The weights of the patterns' two phases, for each stage.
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

    pub fn parts_mut(&mut self) -> [&mut [f32]; 4] {
        [&mut self.hidden, &mut self.outputs, &mut self.blends, &mut self.prices]
    }
}

#[derive(Clone)]
pub struct Model {
    pub variant: Variant,
    pub dense: Dense,
    pub patterns: Vec<[f32; 2]>,
    pub balances: Vec<f32>,
}

/// The activations of one forward pass, kept for backpropagation.
pub struct Activations {
    pub inputs: Vec<usize>,
    pub stage: usize,
    /// Each window's index into its table.
    pub fillings: [u16; PATTERNS],
    pub phases: [f32; 2],
    /// Each hidden unit, clamped between 0 and 1. The output layer takes its square.
    pub units: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    digits: Vec<[u16; PATTERNS]>,
}

impl Activations {
    pub fn new(variant: Variant) -> Self {
        Self {
            inputs: Vec::new(),
            stage: 0,
            fillings: [0; _],
            phases: [0.0; _],
            units: [0.0; _],
            outputs: [0.0; _],
            digits: naname_engine::unstable::digits(variant),
        }
    }
}

impl Model {
    /// An untrained model: small random weights, and rough values for a man and a king.
    pub fn new(variant: Variant) -> Self {
        let (mut dense, mut rng) = (Dense::zeros(), Rng::with_seed(0));
        let mut randomize = |weights: &mut [f32], mean: f32, spread: f32| {
            weights.iter_mut().for_each(|weight| *weight = mean + spread * (2.0 * rng.f32() - 1.0));
        };
        randomize(&mut dense.hidden[..INPUTS * HIDDEN], 0.0, 0.1);
        randomize(&mut dense.hidden[INPUTS * HIDDEN..], 0.2, 0.1);
        randomize(&mut dense.outputs[STAGES * HIDDEN..], 0.0, 0.1);
        for (stage, blend) in dense.blends.chunks_mut(2).enumerate() {
            let fullness = (stage / 4) as f32 / 7.0;
            blend.copy_from_slice(&[fullness, 1.0 - fullness]);
        }
        dense.prices = if variant.kings_fly() { vec![2.3, 5.7] } else { vec![2.8, 3.6] };
        let (patterns, balances) = (vec![[0.0; 2]; PATTERNS * FILLINGS], vec![0.0; BALANCES]);
        Self { variant, dense, patterns, balances }
    }

    /// The model that a weight file holds, so that training can go on from it.
    pub fn from_parameters(parameters: &Parameters) -> Self {
        let scaled = |weights: &[i16], unit: i32| -> Vec<f32> {
            weights.iter().map(|&weight| f32::from(weight) / unit as f32).collect()
        };
        let outputs = parameters.outputs.iter().map(|&weight| f32::from(weight) / OUTPUT as f32);
        let mut outputs: Vec<f32> = outputs.collect();
        // The file has no shared row. Weight decay should pull a stage towards the others, and not
        // towards zero, so their mean is moved into that row.
        let mean =
            |unit: usize| outputs[unit..].iter().step_by(HIDDEN).sum::<f32>() / STAGES as f32;
        let shared: Vec<f32> = (0..HIDDEN).map(mean).collect();
        outputs.iter_mut().zip(shared.iter().cycle()).for_each(|(own, shared)| *own -= shared);
        outputs.extend(shared);
        Self {
            variant: parameters.variant,
            dense: Dense {
                hidden: scaled(&parameters.hidden, ON),
                outputs,
                blends: scaled(parameters.blends.as_flattened(), LOGIT),
                prices: scaled(&parameters.prices, LOGIT),
            },
            patterns: scaled(parameters.patterns.as_flattened(), LOGIT).as_chunks().0.to_vec(),
            balances: scaled(&parameters.balances, LOGIT),
        }
    }

    /// The forward pass. Returns the position's value in logits.
    #[inline(always)]
    pub fn evaluate(&self, view: &View, activations: &mut Activations) -> f32 {
        activations.inputs.clear();
        view.for_each_input(self.variant, |input| activations.inputs.push(input));
        activations.stage = view.stage(self.variant);

        let (rows, _) = self.dense.hidden.as_chunks::<HIDDEN>();
        let (mut units, mut fillings) = (rows[INPUTS], [0; PATTERNS]);
        for &input in &activations.inputs {
            units.iter_mut().zip(&rows[input]).for_each(|(unit, weight)| *unit += weight);
            if let Some(digits) = activations.digits.get(input) {
                fillings.iter_mut().zip(digits).for_each(|(sum, digit)| *sum += digit);
            }
        }
        activations.units = units.map(|unit| unit.clamp(0.0, 1.0));
        activations.outputs = self.outputs(activations.stage);
        // Sixteen separate sums, since the compiler may not reorder a single floating-point sum to
        // vectorise it.
        let mut net = [0.0; 16];
        for (units, outputs) in
            activations.units.chunks_exact(16).zip(activations.outputs.chunks_exact(16))
        {
            (0..16).for_each(|lane| net[lane] += units[lane] * units[lane] * outputs[lane]);
        }

        activations.fillings = fillings;
        let entries = self.patterns.chunks_exact(FILLINGS).zip(fillings);
        let entries = entries.map(|(table, filling)| table[usize::from(filling)]);
        activations.phases =
            entries.fold([0.0; 2], |[early, late], entry| [early + entry[0], late + entry[1]]);
        let (blend, lead) = (&self.dense.blends[2 * activations.stage..], view.lead());
        let linear = |at: usize| {
            activations.phases[at] * blend[at] + lead[at] as f32 * self.dense.prices[at]
        };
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

    /// The model quantised to the integers of a weight file.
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
