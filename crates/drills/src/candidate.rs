//! The tests that themes apply to a position.

use std::iter;

use naname_rules::{Bitboard, Color, Move, Position};
use naname_tables::{Tables, Value};

use crate::{Side, risk};

/// A random position that may be accepted for a drill. The player is to move.
pub(crate) struct Candidate<'a> {
    tables: &'a Tables,
    pub position: Position,
    pub attacker: Color,
    pub defender: Color,
}

impl<'a> Candidate<'a> {
    pub fn new(tables: &'a Tables, position: Position) -> Self {
        let attacker = Side::Attack.color(position.variant());
        Self { tables, position, attacker, defender: !attacker }
    }

    pub fn attackers(&self) -> Bitboard {
        self.position.pieces(self.attacker)
    }

    pub fn defenders(&self) -> Bitboard {
        self.position.pieces(self.defender)
    }

    /// The positions along the best line, starting with this one. In a draw it never ends.
    pub fn line(&self) -> impl Iterator<Item = Position> {
        iter::successors(Some(self.position), |position| {
            let &(best, _) = self.tables.moves(position)?.first()?;
            Some(position.play_unchecked(best))
        })
    }

    /// The moves that keep the result.
    pub fn right_moves(&self) -> Vec<Move> {
        let moves = self.tables.moves(&self.position).unwrap_or_default();
        let best = moves.first().map(|&(_, value)| result(value));
        moves.iter().filter(|&&(_, value)| Some(result(value)) == best).map(|&(mv, _)| mv).collect()
    }

    /// The moves that worsen the result although they offer no capture.
    pub fn pitfalls(&self) -> Vec<Move> {
        let right = self.right_moves();
        let looks_safe = |mv| !self.position.play_unchecked(mv).must_capture();
        let moves = self.position.legal_moves();
        moves.iter().copied().filter(|&mv| !right.contains(&mv) && looks_safe(mv)).collect()
    }

    pub fn has_pitfall(&self) -> bool {
        !self.pitfalls().is_empty()
    }

    /// Whether at most a third of the moves keep the result.
    pub fn has_few_right_moves(&self) -> bool {
        3 * self.right_moves().len() <= self.position.legal_moves().len()
    }

    /// Whether the defender has a pitfall now, and the attacker can set another after every right
    /// move.
    pub fn is_hard_to_hold(&self) -> bool {
        let stays_risky =
            |&mv: &Move| risk::can_set_problem(self.tables, &self.position.play_unchecked(mv));
        self.has_pitfall() && self.right_moves().iter().all(stays_risky)
    }

    /// Whether the attacker wins with one side to move, and not with the other.
    pub fn depends_on_the_turn(&self) -> bool {
        let attacker_wins = |position: Position| match self.tables.probe(&position) {
            Some(Value::Win(_)) => position.turn() == self.attacker,
            Some(Value::Loss(_)) => position.turn() == self.defender,
            _ => false,
        };
        attacker_wins(self.position) != attacker_wins(self.position.with_turn_passed())
    }

    /// Whether the defender gets a king in the best line.
    pub fn defender_crowns(&self) -> bool {
        self.line().any(|position| position.kings(self.defender).any())
    }
}

fn result(value: Value) -> i8 {
    match value {
        Value::Win(_) => 1,
        Value::Draw => 0,
        Value::Loss(_) => -1,
    }
}

/// The steps that a short king needs between the nearest pieces of the two sides.
pub(crate) fn min_distance(position: &Position) -> u8 {
    distances(position, Color::White).min().unwrap_or(0)
}

/// The steps from each piece of `color` to the nearest opposing piece.
pub(crate) fn distances(position: &Position, color: Color) -> impl Iterator<Item = u8> {
    let theirs = position.pieces(!color);
    position.pieces(color).into_iter().filter_map(move |from| {
        let steps = theirs
            .into_iter()
            .map(|to| from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())));
        steps.min()
    })
}
