//! A good move, and the idea that leads to it.

use naname_rules::{Bitboard, Game, Move};

use crate::{
    Coach, Idea,
    idea::{forcing_idea, quiet_idea},
    scoring::shifted,
};

/// A hint searches only one position, so it can afford this many times the nodes of a review.
const NODES_FACTOR: u64 = 5;
/// A tactic is offered as the hint only if it scores within this many hundredths of a man of the
/// best move.
const TACTIC_MARGIN: i32 = 40;
/// A gain that is not proven is given as the idea only if it comes within this many plies.
const LONGEST_TACTIC: usize = 7;

/// A good move. Show its idea first, then its piece, then the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to look for.
    pub idea: Idea,
    /// The move.
    pub mv: Move,
    /// The squares that the idea is about, if it is about any.
    pub squares: Bitboard,
}

impl Coach<'_> {
    /// A hint for the side to move, or `None` if it has no move.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        let position = game.position();
        if let [mv] = position.legal_moves()[..] {
            return Some(Hint { idea: Idea::OnlyMove, mv, squares: Bitboard::EMPTY });
        }
        self.engine.clear();
        let best = self.best(game, self.nodes.saturating_mul(NODES_FACTOR))?;
        // If the best move wins by force, do not suggest another that only wins a piece.
        let winning = best.score.plies_to_win().is_some();
        if let Some(tactic) = self.tactic(game, shifted(best.score, -TACTIC_MARGIN), None)
            && let Some(&mv) = tactic.line.first()
            && (mv == best.mv || !winning && self.is_as_good(game, mv, best.score))
        {
            return Some(Hint { idea: Idea::Tactic(tactic), mv, squares: Bitboard::EMPTY });
        }
        let (idea, squares) = forcing_idea(position, best.mv).unwrap_or_else(|| {
            let tactic = self.best_play(game, &best).tactic(position.turn(), None);
            match tactic.filter(|tactic| tactic.line.len() <= LONGEST_TACTIC) {
                Some(tactic) => (Idea::Tactic(tactic), Bitboard::EMPTY),
                None => quiet_idea(position, best.mv),
            }
        });
        Some(Hint { idea, mv: best.mv, squares })
    }
}
