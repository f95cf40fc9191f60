//! An exhaustive search of forcing play. It counts pieces and owes nothing to the evaluation, so
//! what it finds holds against every defence.

use naname_rules::{
    Color, Move, MoveList, Position,
    unstable::{Rules, with_rules},
};

/// No proof is longer than this, so that a player can follow it.
const MAX_PLIES: i32 = 15;
/// A line in which the defender has free moves is harder to follow, and far dearer to prove.
const MAX_PLIES_WITH_FREE_MOVES: i32 = 9;
/// A proof that needs more positions is given up. Only crowds of kings come near it.
const MAX_NODES: u32 = 150_000;

/// A value is a gain times this, plus the plies to spare, so that the quicker way is preferred.
const STEP: i32 = MAX_PLIES + 1;
const WIN: i32 = 1000 * STEP;
const FAILURE: i32 = -WIN;

/// What the attacker is after. Leaving the defender with no move meets either goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Material,
    King,
}

/// A position in a proof, and how much further the proof may go.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub(crate) position: Position,
    plies: i32,
    /// How many more times the defender may move as it likes, rather than capture.
    free_moves: u8,
}

impl Stage {
    pub(crate) fn new(position: Position, free_moves: u8) -> Self {
        let plies = if free_moves == 0 { MAX_PLIES } else { MAX_PLIES_WITH_FREE_MOVES };
        Self { position, plies, free_moves }
    }
}

/// Every method gives `None` once the search has grown too large.
pub(crate) struct Prover {
    /// Gains are counted from here.
    start: Position,
    attacker: Color,
    goal: Goal,
    nodes_left: u32,
}

impl Prover {
    pub(crate) fn new(start: Position, attacker: Color, goal: Goal) -> Self {
        Self { start, attacker, goal, nodes_left: MAX_NODES }
    }

    /// What the attacker has gained by `end`, where the defender may have been left with no move.
    /// For [`Goal::Material`] it is counted in men.
    pub(crate) fn gain_at(&self, end: &Position) -> i32 {
        let won = end.turn() != self.attacker && end.legal_moves().is_empty();
        if won { WIN } else { self.standing(Stage::new(*end, 0)) }.div_euclid(STEP)
    }

    /// Whether the attacker can force a gain of `least` or more.
    pub(crate) fn forces(&mut self, stage: Stage, least: i32) -> Option<bool> {
        let least = least * STEP;
        Some(self.value(stage, least - 1, least)? >= least)
    }

    /// The attacker's moves that force some gain.
    pub(crate) fn gaining_moves(&mut self, stage: Stage) -> Option<Vec<Move>> {
        let mut gaining = Vec::new();
        for &mv in &stage.position.legal_moves() {
            if self.is_worth_trying(stage, mv) && self.forces(self.after(stage, mv), 1)? {
                gaining.push(mv);
            }
        }
        Some(gaining)
    }

    /// The moves that are equally best for the side to move. None remain when the proof is over.
    pub(crate) fn best_moves(&mut self, stage: Stage) -> Option<Vec<Move>> {
        let value = self.value(stage, FAILURE, 2 * WIN)?;
        if !stage.position.must_capture() && self.standing(stage) == value {
            return Some(Vec::new());
        }
        let mut best = Vec::new();
        for &mv in &stage.position.legal_moves() {
            if self.is_worth_trying(stage, mv)
                && self.value(self.after(stage, mv), value - 1, value + 1)? == value
            {
                best.push(mv);
            }
        }
        Some(best)
    }

    pub(crate) fn after(&self, stage: Stage, mv: Move) -> Stage {
        let free = stage.position.turn() != self.attacker && !mv.is_capture();
        Stage {
            position: stage.position.play_unchecked(mv),
            plies: stage.plies - 1,
            free_moves: stage.free_moves - u8::from(free),
        }
    }

    /// Alpha-beta, from the attacker's side. The attacker may stop wherever no capture is due.
    fn value(&mut self, stage: Stage, mut alpha: i32, mut beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let position = &stage.position;
        let (attacking, capturing) = (position.turn() == self.attacker, position.must_capture());
        if !capturing && with_rules!(position.variant(), R => R::count_moves(position)) == 0 {
            return Some(if attacking { FAILURE } else { WIN + stage.plies });
        }
        let standing = if capturing { FAILURE } else { self.standing(stage) };
        let out_of_reach = !attacking && !capturing && stage.free_moves == 0;
        if standing >= beta || stage.plies == 0 || out_of_reach {
            return Some(standing);
        }
        let mut moves = MoveList::new();
        with_rules!(position.variant(), R => R::legal_moves(position, &mut moves));
        alpha = alpha.max(standing);
        let mut best = if attacking { FAILURE } else { 2 * WIN };
        for &mv in &moves {
            if !self.is_worth_trying(stage, mv) {
                continue;
            }
            let value = self.value(self.after(stage, mv), alpha, beta)?;
            if attacking {
                best = best.max(value);
                alpha = alpha.max(value);
            } else {
                best = best.min(value);
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        Some(best.max(standing))
    }

    /// Spares the attacker moves that cannot lead to a king in time. The defender tries everything.
    fn is_worth_trying(&self, stage: Stage, mv: Move) -> bool {
        let Stage { position, free_moves, .. } = stage;
        if self.goal == Goal::Material || position.turn() != self.attacker || mv.is_capture() {
            return true;
        }
        let rows_to_go = match self.attacker {
            Color::White => mv.to().row(),
            Color::Black => position.variant().size() - 1 - mv.to().row(),
        };
        position.men(self.attacker).contains(mv.from()) && rows_to_go <= free_moves
            || position.play_unchecked(mv).must_capture()
    }

    /// The value of stopping here.
    fn standing(&self, stage: Stage) -> i32 {
        let lead = |position: &Position| {
            self.material(position, self.attacker) - self.material(position, !self.attacker)
        };
        let gain = lead(&stage.position) - lead(&self.start);
        let kings = |position: &Position| position.kings(self.attacker).count();
        let gain = match self.goal {
            Goal::Material => gain,
            // A new king may cost no more than it is worth.
            Goal::King if kings(&stage.position) > kings(&self.start) => {
                (gain + self.crown_worth().max(1) + 1).max(0)
            }
            Goal::King => 0,
        };
        gain * STEP + stage.plies
    }

    /// A king crowned during the proof still counts as a man, so that only captures change this.
    fn material(&self, position: &Position, color: Color) -> i32 {
        let kings = position.kings(color).count().min(self.start.kings(color).count());
        position.pieces(color).count() as i32 + self.crown_worth() * kings as i32
    }

    /// What a king is worth beyond a man, in whole men.
    fn crown_worth(&self) -> i32 {
        if self.start.variant().kings_fly() { 2 } else { 0 }
    }
}
