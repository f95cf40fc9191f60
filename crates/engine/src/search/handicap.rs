//! The ways in which a level is weakened, besides its budget. None makes the engine choose
//! a move that it sees to be much worse than another.

use naname_rules::{Move, unstable::mix_bits};

use super::node::Node;

#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    /// The largest random bonus that a first move gets, in hundredths of a man.
    pub(crate) noise: u8,
    /// The percentage of captures beyond the horizon that go unseen.
    pub(crate) oversight: u8,
    /// Whether it uses the built-in evaluation instead of the learned one.
    pub(crate) built_in_eval: bool,
    /// Whether it ignores the endgame tables.
    pub(crate) ignores_tables: bool,
    /// A win in up to this many moves is never missed. A longer one is left to the search.
    pub(crate) short_win_moves: u8,
    pub(crate) seed: u64,
}

impl Handicap {
    /// Full strength.
    pub(crate) const NONE: Self = Self {
        noise: 0,
        oversight: 0,
        built_in_eval: false,
        ignores_tables: false,
        short_win_moves: 3,
        seed: 0,
    };

    /// The random bonus of the first move that leads to `child`.
    pub(super) fn noise_for(&self, child: &Node) -> i32 {
        // The noise shrinks with the number of pieces, or a won ending would never be won.
        let pieces = child.position.occupied().count().min(12);
        let noise = u32::from(self.noise) * pieces * pieces / 144;
        (self.random(child) % (noise + 1)) as i32
    }

    /// Whether the `captures` of `node` go unseen. Like a beginner, the engine always sees that
    /// the piece just moved can be taken, and may miss what happens elsewhere on the board.
    #[inline(always)]
    pub(super) fn overlooks(&self, node: &Node, captures: &[Move]) -> bool {
        self.oversight > 0
            && (self.random(node) >> 16) % 100 < u32::from(self.oversight)
            && !captures.iter().any(|mv| (mv.victims() & node.last_to).any())
    }

    /// A random number that depends only on the seed and the position, so that games repeat.
    fn random(&self, node: &Node) -> u32 {
        mix_bits(mix_bits(self.seed) ^ node.key) as u32
    }
}
