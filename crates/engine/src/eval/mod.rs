//! Evaluates quiet positions, in hundredths of a man for the side to move.

mod built_in;
mod cache;
mod endgame;
pub(crate) mod file;
pub mod layout;
mod learned;
mod mobility;
mod output;
mod weights;

use naname_rules::{Position, unstable::Rules};

use self::learned::{Accumulators, Model};
pub use self::weights::Weights;
pub(crate) use self::{built_in::material_lead, cache::EvalCache};

/// How an [`Engine`](crate::Engine) judges the positions at the ends of its lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evaluation {
    /// By the variant's [`Weights`], or as `BuiltIn` while the engine has none.
    #[default]
    Learned,
    /// By material and a few rules of thumb. The low levels always use this.
    BuiltIn,
    /// By material alone: a baseline for the others.
    Material,
}

/// One thread's evaluation, for one search.
pub(crate) struct Evaluator<'a> {
    evaluation: Evaluation,
    model: Option<&'a Model>,
    accumulators: Accumulators,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(evaluation: Evaluation, weights: Option<&'a Weights>) -> Self {
        let model = weights.map(|weights| &*weights.0);
        Self { evaluation, model, accumulators: Accumulators::new(model) }
    }

    #[inline(always)]
    pub(crate) fn evaluate<R: Rules>(
        &mut self,
        position: &Position,
        key: u64,
        cache: &mut EvalCache,
    ) -> i32 {
        match (self.evaluation, self.model) {
            (Evaluation::Learned, Some(model)) => cache.get_or_insert_with(
                key,
                #[inline(always)]
                || {
                    endgame::mop_up::<R>(
                        position,
                        model.evaluate::<R>(position, &mut self.accumulators),
                    )
                },
            ),
            (Evaluation::Material, _) => material_lead::<R>(position),
            _ => {
                let score =
                    endgame::scale_drawish::<R>(position, built_in::evaluate::<R>(position));
                endgame::mop_up::<R>(position, score)
            }
        }
    }
}
