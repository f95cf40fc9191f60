//! The verdict on one move.

use naname_rules::{Game, Move, Position, Refusal};
use naname_tables::Value;

use crate::{
    Coach, Curve, Mark, Reason,
    chances::weighted_loss,
    scoring::{Comparison, ScoredMove},
};

/// Before a move is marked, it is searched again with this many times the nodes.
pub(crate) const RECHECK_FACTOR: u64 = 3;
/// The plies shown of a best line that is not a proven tactic. It is extended so as not to end in
/// the middle of an exchange.
const SHOWN_PLIES: usize = 6;

/// The coach's judgement of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The player's chances with the best move, from 0 to 1.
    pub before: f64,
    /// The player's chances with the move played. Never more than `before`.
    pub after: f64,
    /// The player's chances with the best of the other moves. Only a [`GameReview`](crate::GameReview)
    /// gives it, and not for a forced move.
    pub alternative: Option<f64>,
    /// The player's result with the best move, if the engine's endgame tables prove it.
    pub proven_before: Option<Value>,
    /// The same for the move played. Its plies include that move.
    pub proven_after: Option<Value>,
    /// Whether it was the only legal move. Such a move is never marked.
    pub forced: bool,
    /// How bad the move is, if it is bad enough for a mark.
    pub mark: Option<Mark>,
    /// Why it is marked, if the board shows a reason.
    pub reason: Option<Reason>,
    /// The best move, and the play expected after it. Never empty. Where the reason is
    /// [`Reason::Misses`], this is the tactic's line.
    pub best: Vec<Move>,
    /// The play expected after the move played. Where the reason is [`Reason::Allows`] or
    /// [`Reason::Concedes`], this is its line.
    pub replies: Vec<Move>,
}

impl Coach<'_> {
    /// Judges `played` as the next move of `game`, which may have gone on past a draw. For every
    /// move of a game, [`GameReview`](crate::GameReview) is quicker and sees further.
    ///
    /// # Errors
    ///
    /// If `played` is not legal.
    pub fn review(&mut self, game: &Game, played: Move) -> Result<Verdict, Refusal> {
        let position = game.position();
        position.play(played)?;
        let curve = Curve::of(position.variant());
        self.engine.clear();
        let nodes = if position.legal_moves().len() == 1 { self.nodes / 2 } else { self.nodes };
        let mut comparison = self.compare(game, played, nodes);
        if comparison.as_ref().is_some_and(|it| needs_recheck(curve, &it.best, &it.played)) {
            comparison = self.compare(game, played, nodes.saturating_mul(RECHECK_FACTOR));
        }
        Ok(self.verdict(game, &comparison.ok_or(Refusal::GameOver)?))
    }

    pub(crate) fn verdict(&mut self, game: &Game, comparison: &Comparison) -> Verdict {
        let (position, Comparison { best, played }) = (game.position(), comparison);
        let curve = Curve::of(position.variant());
        let (before, after) = (curve.chances(best.score), curve.chances(played.score));
        let mark = Mark::for_fall(before, after);
        let reason = mark.and_then(|_| self.reason(game, comparison));
        let best_line = match &reason {
            Some(Reason::Misses(tactic)) => tactic.line.clone(),
            _ => truncated_line(position, &best.line),
        };
        let replies = match &reason {
            Some(Reason::Allows(tactic)) => tactic.line.clone(),
            Some(Reason::Concedes(concession)) => concession.line.clone(),
            _ => truncated_line(position, &played.line).into_iter().skip(1).collect(),
        };
        Verdict {
            before,
            after,
            alternative: None,
            proven_before: best.proven,
            proven_after: played.proven,
            forced: position.legal_moves().len() == 1,
            mark,
            reason,
            best: best_line,
            replies,
        }
    }
}

/// Whether the move `played` is near enough to a mark for a longer search to decide.
pub(crate) fn needs_recheck(curve: Curve, best: &ScoredMove, played: &ScoredMove) -> bool {
    weighted_loss(curve.chances(best.score), curve.chances(played.score))
        >= 0.75 * Mark::Inaccuracy.min_loss()
}

/// The start of the engine's `line`, cut where no capture is due.
fn truncated_line(start: &Position, line: &[Move]) -> Vec<Move> {
    let (mut position, mut length) = (*start, 1);
    for (index, &mv) in line.iter().enumerate() {
        position = position.play_unchecked(mv);
        if !position.must_capture() {
            length = index + 1;
            if length >= SHOWN_PLIES {
                break;
            }
        }
    }
    line.iter().take(length).copied().collect()
}
