//! Decides the order in which a node's moves are searched.

use naname_rules::{Move, unstable::Rules};

use super::{
    claims::{Claim, Claims},
    history::{History, move_id},
    node::Node,
};

/// Gives the transposition table's move first, then the rest by their history. A move that another
/// thread is searching is deferred to the end.
pub(super) struct MovePicker<'a> {
    moves: &'a mut [Move],
    /// The number of moves given so far.
    picked: usize,
    /// The table's move often causes a cutoff, so the rest are sorted only once they are needed.
    sort_at: usize,
    /// Where the deferred moves begin.
    deferred_at: usize,
    /// The rank of the first move that was deferred. All deferred moves share it.
    deferred_rank: usize,
}

pub(super) struct PickedMove<'a> {
    pub(super) mv: Move,
    pub(super) child: Node,
    /// The move's place in the order, had nothing been deferred. Reductions and pruning go by it.
    pub(super) rank: usize,
    /// To be held while the move is searched, so that other threads defer it.
    pub(super) claim: Option<Claim<'a>>,
}

impl<'a> MovePicker<'a> {
    #[inline(always)]
    pub(super) fn new(moves: &'a mut [Move], tt_move: u16) -> Self {
        let tt_index = moves.iter().position(|&mv| move_id(mv) == tt_move);
        moves.swap(0, tt_index.unwrap_or(0));
        let (sort_at, deferred_at) = (usize::from(tt_index.is_some()), moves.len());
        Self { moves, picked: 0, sort_at, deferred_at, deferred_rank: usize::MAX }
    }

    #[inline(always)]
    pub(super) fn next<'c, R: Rules>(
        &mut self,
        node: &Node,
        history: &mut History,
        claims: &'c Claims,
        depth: i32,
    ) -> Option<PickedMove<'c>> {
        let (index, count) = (self.picked, self.moves.len());
        if index >= count {
            return None;
        }
        if index == self.sort_at && index + 1 < count {
            history.sort(node, &mut self.moves[index..]);
        }
        let mut child = node.after::<R>(self.moves[index]);
        // Every thread searches the first move, since its score sets the window for the others.
        let mut claim = claims.on(child.key, depth).filter(|_| index > 0);
        while index < self.deferred_at && claim.as_ref().is_some_and(Claim::is_taken) {
            self.moves[index..].rotate_left(1);
            self.deferred_at -= 1;
            self.deferred_rank = self.deferred_rank.min(index);
            child = node.after::<R>(self.moves[index]);
            claim = claims.on(child.key, depth);
        }
        let is_deferred = index >= self.deferred_at;
        let rank = if is_deferred { self.deferred_rank } else { index + count - self.deferred_at };
        self.picked += 1;
        Some(PickedMove { mv: self.moves[index], child, rank, claim })
    }

    /// The moves given so far, in order.
    #[inline(always)]
    pub(super) fn picked(&self) -> &[Move] {
        &self.moves[..self.picked]
    }
}
