//! Elo and the sequential test. The two games of an opening are not independent, so the unit is
//! the pair.

use std::fmt;

/// The standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_964;
/// The test wrongly accepts either hypothesis one time in twenty.
const ERROR_RATE: f64 = 0.05;

/// How many pairs gave A 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pentanomial(pub [u32; 5]);

impl Pentanomial {
    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    /// A's share of the points.
    pub fn share(&self) -> f64 {
        self.sum(|share| share) / f64::from(self.count())
    }

    /// The Elo difference, and the two ends of its 95% interval.
    pub fn elo(&self) -> [f64; 3] {
        let margin = Z * self.variance().sqrt();
        [0.0, -margin, margin].map(|offset| elo(self.share() + offset))
    }

    /// The variance of [`Pentanomial::share`]. It counts one more pair, half won and half lost, so that a
    /// short run of equal results does not pass for certainty.
    fn variance(&self) -> f64 {
        let (mean, count) = (self.share(), f64::from(self.count()));
        let square = |share: f64| (share - mean).powi(2);
        (self.sum(square) + (square(0.0) + square(1.0)) / 2.0) / (count + 1.0) / count
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(0..).map(|(&n, i)| f64::from(n) * term(f64::from(i) / 4.0)).sum()
    }
}

fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

fn share(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test of "A gains `elo0`" against "A gains `elo1`".
#[derive(Clone, Copy)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

impl Sprt {
    /// The log-likelihood ratio, by the normal approximation.
    pub fn ratio(&self, pairs: &Pentanomial) -> f64 {
        let (low, high) = (share(self.elo0), share(self.elo1));
        (high - low) * (2.0 * pairs.share() - low - high) / (2.0 * pairs.variance())
    }

    /// The ratio at which the test ends, either way.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// Whether `elo1` is accepted, once either is.
    pub fn decision(&self, pairs: &Pentanomial) -> Option<bool> {
        let ratio = self.ratio(pairs);
        (ratio.abs() >= Self::bound()).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Pentanomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [elo, low, high] = self.elo();
        write!(f, "{:.1}%, Elo {elo:+.1} [{low:+.1}, {high:+.1}]", 100.0 * self.share())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_its_interval_match_a_worked_example() {
        // The share is 0.55, and the squares sum to 6 + 0.2525 over 101 pairs.
        assert_eq!(Pentanomial([5, 15, 45, 25, 10]).to_string(), "55.0%, Elo +34.9 [+0.9, +69.5]");
        assert_eq!(Pentanomial([0, 0, 0, 0, 3]).elo()[0], f64::INFINITY);
        assert!(Pentanomial([0, 0, 3, 0, 0]).elo()[2] > 100.0);
    }

    #[test]
    fn the_sequential_test_errs_about_one_time_in_twenty() {
        let (test, mut rng) = (Sprt { elo0: 0.0, elo1: 30.0 }, fastrand::Rng::with_seed(1));
        for (gain, truth) in [(test.elo0, false), (test.elo1, true)] {
            let mut run = || {
                let mut pairs = Pentanomial::default();
                loop {
                    // Each of a pair's four half points is won by the same chance.
                    pairs.0[(0..4).filter(|_| rng.f64() < share(gain)).count()] += 1;
                    if let Some(decision) = test.decision(&pairs) {
                        return decision;
                    }
                }
            };
            let wrong = (0..400).filter(|_| run() != truth).count();
            assert!((6..=32).contains(&wrong), "{wrong}");
        }
    }
}
