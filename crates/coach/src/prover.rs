//! An exhaustive search of forcing play. It counts material and does not use the evaluation, so
//! what it finds holds against every defence. A *free move* is a move of the defender's that is not
//! a forced capture.

use naname_rules::{Color, Move, Position};

/// No proof is longer than this, so that a player can follow it.
const MAX_PLIES: i32 = 15;
/// A line with free moves is harder to follow and far more costly to prove, so it must be shorter.
const MAX_PLIES_WITH_FREE_MOVES: i32 = 9;
/// A proof that needs more nodes is abandoned. Only positions with many kings come near this.
const MAX_NODES: u32 = 150_000;

/// A value is the gain times this, plus the unused plies, so that the quicker of two equal gains is
/// preferred.
const GAIN_UNIT: i32 = MAX_PLIES + 1;
const WIN: i32 = 1000 * GAIN_UNIT;
const FAILURE: i32 = -WIN;

/// What the attacker tries to win. Leaving the defender with no move meets either objective.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Objective {
    Material,
    King,
}

/// A position in a proof, and how much further the proof may go.
#[derive(Clone, Copy)]
pub(crate) struct ProofNode {
    pub(crate) position: Position,
    plies: i32,
    /// How many more times the defender may move as it likes, rather than capture.
    free_moves: u8,
}

impl ProofNode {
    pub(crate) fn new(position: Position, free_moves: u8) -> Self {
        let plies = if free_moves == 0 { MAX_PLIES } else { MAX_PLIES_WITH_FREE_MOVES };
        Self { position, plies, free_moves }
    }
}

/// Every search method returns `None` once [`MAX_NODES`] is exceeded.
pub(crate) struct Prover {
    /// Gains are counted from here.
    start: Position,
    attacker: Color,
    objective: Objective,
    nodes_left: u32,
}

impl Prover {
    pub(crate) fn new(start: Position, attacker: Color, objective: Objective) -> Self {
        Self { start, attacker, objective, nodes_left: MAX_NODES }
    }

    /// What the attacker has gained in the position `end`, in men for [`Objective::Material`]. Leaving
    /// the defender with no move counts as more than any other gain.
    pub(crate) fn gain_at(&self, end: &Position) -> i32 {
        let won = end.turn() != self.attacker && end.legal_moves().is_empty();
        if won { WIN } else { self.stand_pat(ProofNode::new(*end, 0)) }.div_euclid(GAIN_UNIT)
    }

    /// Whether the attacker can force a gain of `min_gain` or more.
    pub(crate) fn forces(&mut self, node: ProofNode, min_gain: i32) -> Option<bool> {
        let beta = min_gain * GAIN_UNIT;
        Some(self.alpha_beta(node, beta - 1, beta)? >= beta)
    }

    /// The attacker's moves that force some gain.
    pub(crate) fn gaining_moves(&mut self, node: ProofNode) -> Option<Vec<Move>> {
        let mut gaining = Vec::new();
        for &mv in &node.position.legal_moves() {
            if self.is_worth_trying(node, mv) && self.forces(self.after(node, mv), 1)? {
                gaining.push(mv);
            }
        }
        Some(gaining)
    }

    /// The moves that are equally best for the side to move. Empty at the end of the proof.
    pub(crate) fn best_moves(&mut self, node: ProofNode) -> Option<Vec<Move>> {
        let value = self.alpha_beta(node, FAILURE, 2 * WIN)?;
        if !node.position.must_capture() && self.stand_pat(node) == value {
            return Some(Vec::new());
        }
        let mut best = Vec::new();
        for &mv in &node.position.legal_moves() {
            if self.is_worth_trying(node, mv)
                && self.alpha_beta(self.after(node, mv), value - 1, value + 1)? == value
            {
                best.push(mv);
            }
        }
        Some(best)
    }

    pub(crate) fn after(&self, node: ProofNode, mv: Move) -> ProofNode {
        let free = node.position.turn() != self.attacker && !mv.is_capture();
        ProofNode {
            position: node.position.play_unchecked(mv),
            plies: node.plies - 1,
            free_moves: node.free_moves - u8::from(free),
        }
    }

    /// Alpha-beta, with values from the attacker's side. The attacker may stand pat wherever no
    /// capture is due.
    fn alpha_beta(&mut self, node: ProofNode, mut alpha: i32, mut beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let position = &node.position;
        let (attacking, capturing) = (position.turn() == self.attacker, position.must_capture());
        if !capturing && !position.has_move() {
            return Some(if attacking { FAILURE } else { WIN + node.plies });
        }
        let stand_pat = if capturing { FAILURE } else { self.stand_pat(node) };
        let defender_escapes = !attacking && !capturing && node.free_moves == 0;
        if stand_pat >= beta || node.plies == 0 || defender_escapes {
            return Some(stand_pat);
        }
        let moves = position.legal_moves();
        alpha = alpha.max(stand_pat);
        let mut best = if attacking { FAILURE } else { 2 * WIN };
        for &mv in &moves {
            if !self.is_worth_trying(node, mv) {
                continue;
            }
            let value = self.alpha_beta(self.after(node, mv), alpha, beta)?;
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
        Some(best.max(stand_pat))
    }

    /// Prunes those of the attacker's moves that cannot lead to a king in time. The defender's
    /// moves are never pruned.
    fn is_worth_trying(&self, node: ProofNode, mv: Move) -> bool {
        let ProofNode { position, free_moves, .. } = node;
        if self.objective == Objective::Material
            || position.turn() != self.attacker
            || mv.is_capture()
        {
            return true;
        }
        let rows_to_go = match self.attacker {
            Color::White => mv.to().row(),
            Color::Black => position.variant().size() - 1 - mv.to().row(),
        };
        position.men(self.attacker).contains(mv.from()) && rows_to_go <= free_moves
            || position.play_unchecked(mv).must_capture()
    }

    /// The value if the line ends here.
    fn stand_pat(&self, node: ProofNode) -> i32 {
        let lead = |position: &Position| {
            self.material(position, self.attacker) - self.material(position, !self.attacker)
        };
        let gain = lead(&node.position) - lead(&self.start);
        let kings = |position: &Position| position.kings(self.attacker).count();
        let gain = match self.objective {
            Objective::Material => gain,
            // A new king is a gain only if it cost no more material than it is worth.
            Objective::King if kings(&node.position) > kings(&self.start) => {
                (gain + self.king_bonus().max(1) + 1).max(0)
            }
            Objective::King => 0,
        };
        gain * GAIN_UNIT + node.plies
    }

    /// A king crowned during the proof still counts as a man, so that only captures change this.
    fn material(&self, position: &Position, color: Color) -> i32 {
        let kings = position.kings(color).count().min(self.start.kings(color).count());
        position.pieces(color).count() as i32 + self.king_bonus() * kings as i32
    }

    /// What a king is worth beyond a man, in whole men.
    fn king_bonus(&self) -> i32 {
        if self.start.variant().kings_fly() { 2 } else { 0 }
    }
}
