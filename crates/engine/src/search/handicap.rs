//! The ways in which a level is weakened, besides its budget. None makes the engine choose
//! a move that it sees to be much worse than another.

use naname_rules::Move;

use super::node::{Node, scramble};

#[derive(Clone, Copy, Default)]
pub(crate) struct Handicap {
    /// The most, in hundredths of a man, by which a whim favours one move over another.
    pub(crate) noise: u8,
    /// The percentage of captures beyond the horizon that go unseen.
    pub(crate) oversight: u8,
    /// Whether it does without the learned evaluation.
    pub(crate) unschooled: bool,
    /// Whether it does without the endgame tables.
    pub(crate) fallible: bool,
    /// Whether a win in two moves is left to the search, which may miss it.
    pub(crate) may_miss_short_wins: bool,
    pub(crate) seed: u64,
}

impl Handicap {
    /// What is added to the score of the first move that leads to `child`.
    pub(super) fn whim(&self, child: &Node) -> i32 {
        // Whims as large as in the middle game would keep a won ending from ever being won.
        let pieces = child.position.occupied().count().min(12);
        let noise = u32::from(self.noise) * pieces * pieces / 144;
        (self.roll(child) % (noise + 1)) as i32
    }

    /// Whether the `captures` of `node` go unseen. Like a beginner, the engine always sees that
    /// the piece just moved can be taken, and may miss what happens elsewhere on the board.
    #[inline(always)]
    pub(super) fn overlooks(&self, node: &Node, captures: &[Move]) -> bool {
        self.oversight > 0
            && (self.roll(node) >> 16) % 100 < u32::from(self.oversight)
            && !captures.iter().any(|mv| (mv.victims() & node.arrived).any())
    }

    fn roll(&self, node: &Node) -> u32 {
        scramble(scramble(self.seed) ^ node.key) as u32
    }
}
