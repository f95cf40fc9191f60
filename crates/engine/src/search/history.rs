//! The history heuristic: moves that were best elsewhere in the tree are searched first.

use naname_rules::{Color, Move};

use super::{node::Node, tuning::Tuning};

/// A move's start and end in 12 bits. It is never 0, which therefore stands for no move.
#[inline(always)]
pub(super) fn move_id(mv: Move) -> u16 {
    (mv.from().index() | mv.to().index() << 6) as u16
}

/// Only this many moves are sorted. It takes a board full of kings to have more.
const MAX_SORTED: usize = 64;
/// A history score stays within this, since updates shrink as it comes near.
const MAX_HISTORY: i32 = 1 << 14;
const MOVE_IDS: usize = 1 << 12;

/// How often each quiet move has been best lately.
pub(super) struct History {
    /// By side and move.
    butterfly: [[i16; MOVE_IDS]; 2],
    /// By side and the square that the opponent moved to, then by move.
    counter: [[i16; 256]; 128],
    /// Room for the scores of the moves being sorted. Clearing a local array is slow in WebAssembly.
    scores: [i16; MAX_SORTED],
}

impl History {
    pub(super) fn new() -> Self {
        Self { butterfly: [[0; _]; _], counter: [[0; _]; _], scores: [0; _] }
    }

    pub(super) fn clear(&mut self) {
        self.butterfly.as_flattened_mut().fill(0);
        self.counter.as_flattened_mut().fill(0);
    }

    /// Rewards `best`, and penalises the moves that were `tried` before it.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        tuning: &Tuning,
        node: &Node,
        best: Move,
        tried: &[Move],
        depth: i32,
    ) {
        let bonus =
            (tuning.history_bonus + tuning.history_per_ply * depth).min(tuning.history_max_bonus);
        self.add_bonus(node, best, bonus);
        for &mv in tried {
            self.add_bonus(node, mv, -bonus);
        }
    }

    /// Sorts `moves`, best first. Captures go by the number of victims.
    #[inline(always)]
    pub(super) fn sort(&mut self, node: &Node, moves: &mut [Move]) {
        let (side, context) = context(node);
        let scores = &mut self.scores;
        for next in 0..moves.len().min(MAX_SORTED) {
            let mv = moves[next];
            let score = if mv.is_capture() {
                mv.victims().count() as i16
            } else {
                self.butterfly[side][usize::from(move_id(mv))] / 2
                    + self.counter[context][counter_index(mv)] / 2
            };
            let mut at = next;
            while at > 0 && scores[at - 1] < score {
                (scores[at], moves[at]) = (scores[at - 1], moves[at - 1]);
                at -= 1;
            }
            (scores[at], moves[at]) = (score, mv);
        }
    }

    #[inline(always)]
    fn add_bonus(&mut self, node: &Node, mv: Move, bonus: i32) {
        let (side, context) = context(node);
        let butterfly = &mut self.butterfly[side][usize::from(move_id(mv))];
        for score in [butterfly, &mut self.counter[context][counter_index(mv)]] {
            *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
        }
    }
}

/// The indices into the two tables that do not depend on the move.
#[inline(always)]
fn context(node: &Node) -> (usize, usize) {
    let side = usize::from(node.position.turn() == Color::White);
    (side, side << 6 | node.last_to.bits().trailing_zeros() as usize & 63)
}

/// A quiet move's start and direction in 8 bits. The direction is up or down, and by 5 bits or by 6.
#[inline(always)]
fn counter_index(mv: Move) -> usize {
    let (from, to) = (mv.from().index(), mv.to().index());
    from << 2 | usize::from(to > from) << 1 | (from ^ to) & 1
}
