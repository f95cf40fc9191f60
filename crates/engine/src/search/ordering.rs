//! Guesses which moves are best, so that they are searched first.

use naname_rules::{Color, Move};

use super::node::Node;

/// A move's start and end in 12 bits. Never 0, as no move goes from the first square to itself.
#[inline(always)]
pub(super) fn tag(mv: Move) -> u16 {
    (mv.from().index() | mv.to().index() << 6) as u16
}

/// Moves past this many, which only a crowd of kings has, stay in the order generated.
const SORTED: usize = 64;
const CERTAIN: i32 = 1 << 14;
const TAGS: usize = 1 << 12;

/// How often each step has proved best lately: overall, and in answer to a move to each square.
pub(super) struct History {
    overall: [[i16; TAGS]; 2],
    answers: [[i16; 256]; 128],
}

impl History {
    pub(super) fn new() -> Self {
        Self { overall: [[0; _]; _], answers: [[0; _]; _] }
    }

    pub(super) fn clear(&mut self) {
        self.overall.as_flattened_mut().fill(0);
        self.answers.as_flattened_mut().fill(0);
    }

    /// Notes that `best` proved better than the moves `tried` before it.
    #[inline(always)]
    pub(super) fn reward(&mut self, node: &Node, best: Move, tried: &[Move], depth: i32) {
        let step = (256 + 128 * depth).min(1536);
        self.nudge(node, best, step);
        for &mv in tried {
            self.nudge(node, mv, -step);
        }
    }

    /// Sorts `moves`, best first. Captures go by the number of victims.
    #[inline(always)]
    pub(super) fn sort(&self, node: &Node, moves: &mut [Move]) {
        let (side, context) = context(node);
        let mut merits = [0; SORTED];
        for next in 0..moves.len().min(SORTED) {
            let mv = moves[next];
            let merit = if mv.is_capture() {
                mv.victims().count() as i16
            } else {
                self.overall[side][usize::from(tag(mv))] / 2 + self.answers[context][answer(mv)] / 2
            };
            let mut at = next;
            while at > 0 && merits[at - 1] < merit {
                (merits[at], moves[at]) = (merits[at - 1], moves[at - 1]);
                at -= 1;
            }
            (merits[at], moves[at]) = (merit, mv);
        }
    }

    #[inline(always)]
    fn nudge(&mut self, node: &Node, mv: Move, step: i32) {
        let (side, context) = context(node);
        let overall = &mut self.overall[side][usize::from(tag(mv))];
        for merit in [overall, &mut self.answers[context][answer(mv)]] {
            *merit += (step - i32::from(*merit) * step.abs() / CERTAIN) as i16;
        }
    }
}

#[inline(always)]
fn context(node: &Node) -> (usize, usize) {
    let side = usize::from(node.position.turn() == Color::White);
    (side, side << 6 | node.arrived.bits().trailing_zeros() as usize & 63)
}

/// A step's start and direction: up or down, and by 5 bits or by 6.
#[inline(always)]
fn answer(mv: Move) -> usize {
    let (from, to) = (mv.from().index(), mv.to().index());
    from << 2 | usize::from(to > from) << 1 | (from ^ to) & 1
}
