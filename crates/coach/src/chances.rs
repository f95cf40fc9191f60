//! Converts the engine's scores to winning chances, and lost chances to marks.

use naname_engine::Score;
use naname_rules::{Variant, unstable::KnownVariant};

/// A logistic curve from a score to the expected points, where a win is 1 and a draw is a half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The lead, in hundredths of a man, that brings 73% of the points.
    scale: f64,
}

impl Curve {
    /// The curve fitted to games of `variant`.
    pub const fn of(variant: Variant) -> Self {
        // These are printed by `lab curve`. Fit them again whenever the evaluation changes.
        let scale = match variant.known() {
            KnownVariant::English => 82.0,
            KnownVariant::Russian => 90.0,
            KnownVariant::Brazilian => 103.0,
            KnownVariant::International => 97.0,
            KnownVariant::Pool => 95.0,
            KnownVariant::Italian => 99.0,
            KnownVariant::Spanish => 93.0,
            KnownVariant::Czech => 94.0,
        };
        Self { scale }
    }

    /// The chances, from 0 to 1, of the side that has `score`.
    pub fn chances(self, score: Score) -> f64 {
        1.0 / (1.0 + (-f64::from(score.hundredths()) / self.scale).exp())
    }
}

/// How bad a move is. A worse mark compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

impl Mark {
    /// The mark for a move that lowers the chances from `before` to `after`, if it earns one.
    /// A fall counts in full while the game is open, and for less the more it is decided.
    ///
    /// ```
    /// use naname_coach::Mark;
    ///
    /// assert_eq!(Mark::for_fall(0.55, 0.48), Some(Mark::Inaccuracy));
    /// assert_eq!(Mark::for_fall(0.95, 0.88), None);
    /// assert_eq!(Mark::for_fall(1.0, 0.5), Some(Mark::Blunder));
    /// ```
    pub fn for_fall(before: f64, after: f64) -> Option<Self> {
        Self::for_loss(weighted_loss(before, after))
    }

    /// The mark for a move that loses this much of the chances, if it earns one.
    pub fn for_loss(chances: f64) -> Option<Self> {
        [Self::Blunder, Self::Mistake, Self::Inaccuracy]
            .into_iter()
            .find(|mark| chances >= mark.min_loss())
    }

    pub(crate) const fn min_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => 0.06,
            Self::Mistake => 0.11,
            Self::Blunder => 0.17,
        }
    }

    /// A stable name: `inaccuracy`, `mistake` or `blunder`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// `?!`, `?` or `??`.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// The chances lost, weighted by how open the game is halfway through the fall. The weight is 1 from
/// 28% to 72%, and falls to 0 at either end.
pub(crate) fn weighted_loss(before: f64, after: f64) -> f64 {
    let middle = f64::midpoint(before, after);
    (before - after) * (5.0 * middle * (1.0 - middle)).min(1.0)
}
