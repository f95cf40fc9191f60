//! Finds a win in a few moves by trying every reply, so that no pruning can hide it.

use std::collections::HashSet;

use naname_rules::{
    Bitboard, Game, Move, Position,
    unstable::{Direction, with_rules},
};

use super::node::Node;

/// Past this many positions, only wins in two moves are still looked for. It takes a board full of
/// kings to get there.
const MAX_POSITIONS: u32 = 200_000;

pub(super) struct ShortWins {
    /// The positions that would be drawn if they stood again.
    stood_twice: HashSet<Position>,
    positions: u32,
}

impl ShortWins {
    pub(super) fn new(game: &Game) -> Self {
        Self { stood_twice: game.stood_twice(), positions: 0 }
    }

    /// If the move that led to `child` wins in at most `moves`, itself included: the rest of the
    /// quickest win, against the longest defence.
    pub(super) fn line_after(&mut self, child: &Node, moves: u8) -> Option<Vec<Move>> {
        (0..moves).find_map(|more| self.defence(child, more))
    }

    /// The longest line, if every reply at `node` loses within `moves` of the winner.
    fn defence(&mut self, node: &Node, moves: u8) -> Option<Vec<Move>> {
        self.positions += 1;
        if !node.position.has_move() {
            return Some(Vec::new());
        }
        if moves == 0 || moves > 1 && self.positions > MAX_POSITIONS || self.is_drawn(node) {
            return None;
        }
        let mut longest = Vec::new();
        for reply in node.position.legal_moves() {
            let win = self.attack(&after(node, reply), moves)?;
            if win.len() + 1 >= longest.len() {
                longest = [&[reply], &win[..]].concat();
            }
        }
        Some(longest)
    }

    /// The quickest win from `node` within `moves`.
    fn attack(&mut self, node: &Node, moves: u8) -> Option<Vec<Move>> {
        let fewest = if may_win_at_once(&node.position) { 0 } else { 1 };
        if fewest >= moves || self.is_drawn(node) {
            return None;
        }
        let legal = node.position.legal_moves();
        (fewest..moves).find_map(|more| {
            let wins = |&mv| Some([&[mv], &self.defence(&after(node, mv), more)?[..]].concat());
            legal.iter().find_map(wins)
        })
    }

    fn is_drawn(&self, node: &Node) -> bool {
        node.plies_left == 0 || self.stood_twice.contains(&node.position)
    }
}

#[inline(never)]
fn after(node: &Node, mv: Move) -> Node {
    with_rules!(node.position.variant(), R => node.after::<R>(mv))
}

/// A quick test that spares most of the work: a step blocks only one square, so it cannot end the
/// game while the other side has two squares to step to.
fn may_win_at_once(position: &Position) -> bool {
    let them = !position.turn();
    let ends = Direction::forwards(them).into_iter().fold(Bitboard::EMPTY, |ends, direction| {
        ends | position.pieces(them).shift(direction)
            | position.kings(them).shift(direction.opposite())
    });
    (ends & position.variant().squares() & !position.occupied()).count() < 2
        || position.must_capture()
}
