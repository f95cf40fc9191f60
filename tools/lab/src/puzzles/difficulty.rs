//! Grades a puzzle by the choices in its line. The weights were set by hand, and are not fitted to
//! players' results.

use super::puzzle::{Puzzle, SolutionMove};

/// The difficulty of a puzzle with no choice at all.
const BASE_DIFFICULTY: f64 = 200.0;
/// Each of the solver's choices weighs this fraction of the one before, since the first moves of a
/// line suggest the rest.
const DECAY: f64 = 0.93;

impl Puzzle {
    /// From 340, for a choice between two captures, to beyond 2,100, on a scale like a
    /// player's rating. A move that is the only legal one adds nothing.
    pub fn difficulty(&self) -> u16 {
        let choices = self.solution_moves().filter(|step| step.before.legal_moves().len() > 1);
        let (mut total, mut weight) = (BASE_DIFFICULTY, 1.0);
        for step in choices {
            if step.before.turn() == self.solver() {
                total += weight * step.cost_to_find();
                weight *= DECAY;
            } else {
                total += weight * step.cost_to_foresee();
            }
        }
        total.round() as u16
    }
}

impl SolutionMove {
    /// How hard the solver's move is to find among the legal moves.
    fn cost_to_find(&self) -> f64 {
        let moves = self.before.legal_moves();
        let branching = log2(moves.len());
        if self.mv.is_capture() {
            let size = self.mv.victims().count();
            let as_large = moves.iter().filter(|mv| mv.victims().count() >= size).count();
            let larger = moves.iter().any(|mv| mv.victims().count() > size);
            return 85.0 + 55.0 * branching + 125.0 * log2(as_large) + when(larger, 210.0);
        }
        if self.is_sacrifice() {
            let offers = moves.iter().filter(|&&mv| self.before.play_unchecked(mv).must_capture());
            let replies = self.after.legal_moves();
            let pieces_given = replies.iter().map(|mv| mv.victims().count()).max().unwrap_or(1);
            let elsewhere = replies.iter().all(|mv| !mv.victims().contains(self.mv.to()));
            return 180.0
                + 65.0 * branching
                + 85.0 * log2(offers.count())
                + 155.0 * f64::from(pieces_given.clamp(1, 4) - 1)
                + when(elsewhere, 125.0);
        }
        let wins = self.after.legal_moves().is_empty();
        if self.crowns() || wins { 85.0 + 55.0 * branching } else { 250.0 + 100.0 * branching }
    }

    /// The solver has to calculate each of the defender's moves, and captures are the hardest.
    fn cost_to_foresee(&self) -> f64 {
        log2(self.before.legal_moves().len()) * if self.mv.is_capture() { 155.0 } else { 50.0 }
    }
}

fn log2(count: usize) -> f64 {
    (count.max(1) as f64).log2()
}

fn when(condition: bool, cost: f64) -> f64 {
    if condition { cost } else { 0.0 }
}
