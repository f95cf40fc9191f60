//! A good move, and the idea that leads to it.

use naname_rules::{Game, Move, Position};

use crate::{
    Coach, Tactic,
    prover::{Objective, ProofNode, Prover},
    scoring::shifted,
};

/// A hint searches only one position, so it can afford this many times the nodes of a review.
const NODES_FACTOR: u64 = 5;
/// A tactic is offered as the hint only if it scores within this many hundredths of a man of the
/// best move.
const TACTIC_MARGIN: i32 = 40;

/// A good move. Show its idea first, then its piece, then the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to look for.
    pub idea: Idea,
    /// The move.
    pub mv: Move,
}

/// What a [`Hint`] says before it names a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// There is no other legal move.
    OnlyMove,
    /// The move begins this tactic.
    Tactic(Tactic),
    /// There are several captures to choose from.
    ChooseCapture,
    /// The opponent threatens to win material, and the move prevents it.
    Defend,
    /// The move crowns a man.
    Crown,
    /// The move offers a piece, and loses no material by it.
    Exchange,
    /// At least half of the moves lose material, and this one does not.
    Careful,
    /// None of the above.
    Quiet,
}

impl Idea {
    /// A stable name in snake case, such as `only_move`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::OnlyMove => "only_move",
            Self::Tactic(_) => "tactic",
            Self::ChooseCapture => "choose_capture",
            Self::Defend => "defend",
            Self::Crown => "crown",
            Self::Exchange => "exchange",
            Self::Careful => "careful",
            Self::Quiet => "quiet",
        }
    }
}

impl Coach<'_> {
    /// A hint for the side to move, or `None` if it has no move.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        let position = game.position();
        if let [mv] = position.legal_moves()[..] {
            return Some(Hint { idea: Idea::OnlyMove, mv });
        }
        self.engine.clear();
        let best = self.best(game, self.nodes.saturating_mul(NODES_FACTOR))?;
        // If the best move wins by force, do not suggest another that only wins a piece.
        let winning = best.score.plies_to_win().is_some();
        if let Some(tactic) = self.tactic(game, shifted(best.score, -TACTIC_MARGIN), None)
            && let Some(&mv) = tactic.line.first()
            && (mv == best.mv || !winning && self.is_as_good(game, mv, best.score))
        {
            return Some(Hint { idea: Idea::Tactic(tactic), mv });
        }
        Some(Hint { idea: non_tactical_idea(position, best.mv), mv: best.mv })
    }
}

fn non_tactical_idea(position: &Position, mv: Move) -> Idea {
    let opponent_gains = |next: Position| {
        Prover::new(*position, next.turn(), Objective::Material).forces(ProofNode::new(next, 0), 1)
    };
    let loses = |next: Position| opponent_gains(next) == Some(true);
    let next = position.play_unchecked(mv);
    let safe = opponent_gains(next) == Some(false);
    let moves = position.legal_moves();
    let losing = moves.iter().filter(|&&other| loses(position.play_unchecked(other))).count();
    if mv.is_capture() {
        Idea::ChooseCapture
    } else if safe && loses(position.with_turn_passed()) {
        Idea::Defend
    } else if position.crowns(mv) {
        Idea::Crown
    } else if safe && next.must_capture() {
        Idea::Exchange
    } else if safe && 2 * losing >= moves.len() {
        Idea::Careful
    } else {
        Idea::Quiet
    }
}
