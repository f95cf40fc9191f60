//! Grades a puzzle by the choices in its line. The weights are a judgement: no player has rated them.

use super::puzzle::{Puzzle, Step};

/// What a puzzle with no choice at all would get.
const FLOOR: f64 = 200.0;
/// Each choice counts for this share of the one before, since a line once begun suggests its sequel.
const FADE: f64 = 0.93;

impl Puzzle {
    /// From 340, for a choice between two captures, to beyond 2,100, on a scale like a
    /// player's rating. A move that is the only legal one adds nothing.
    pub fn difficulty(&self) -> u16 {
        let choices = self.steps().filter(|step| step.before.legal_moves().len() > 1);
        let (mut total, mut share) = (FLOOR, 1.0);
        for step in choices {
            if step.before.turn() == self.solver() {
                total += share * step.cost_to_find();
                share *= FADE;
            } else {
                total += share * step.cost_to_foresee();
            }
        }
        total.round() as u16
    }
}

impl Step {
    /// How well the solver's move is hidden among the others.
    fn cost_to_find(&self) -> f64 {
        let moves = self.before.legal_moves();
        let crowd = doublings(moves.len());
        if self.mv.is_capture() {
            let size = self.mv.victims().count();
            let as_large = moves.iter().filter(|mv| mv.victims().count() >= size).count();
            let larger = moves.iter().any(|mv| mv.victims().count() > size);
            return 85.0 + 55.0 * crowd + 125.0 * doublings(as_large) + when(larger, 210.0);
        }
        if self.is_sacrifice() {
            let offers = moves.iter().filter(|&&mv| self.before.play_unchecked(mv).must_capture());
            let replies = self.after.legal_moves();
            let price = replies.iter().map(|mv| mv.victims().count()).max().unwrap_or(1);
            let elsewhere = replies.iter().all(|mv| !mv.victims().contains(self.mv.to()));
            return 180.0
                + 65.0 * crowd
                + 85.0 * doublings(offers.count())
                + 155.0 * f64::from(price.clamp(1, 4) - 1)
                + when(elsewhere, 125.0);
        }
        let ends_it = self.after.legal_moves().is_empty();
        if self.crowns() || ends_it { 85.0 + 55.0 * crowd } else { 250.0 + 100.0 * crowd }
    }

    /// The solver has to see through each of the defender's moves, and above all each capture.
    fn cost_to_foresee(&self) -> f64 {
        doublings(self.before.legal_moves().len()) * if self.mv.is_capture() { 155.0 } else { 50.0 }
    }
}

fn doublings(count: usize) -> f64 {
    (count.max(1) as f64).log2()
}

fn when(condition: bool, cost: f64) -> f64 {
    if condition { cost } else { 0.0 }
}
