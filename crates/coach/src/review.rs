//! The verdict on one move.

use naname_engine::Score;
use naname_rules::{DrawRule, Game, Move, Outcome, Position, Refusal};
use naname_tables::Value;

use crate::{
    Coach, Curve, Mark, Tactic,
    scoring::{Comparison, shifted},
    tactic::Alternatives,
};

/// Before a move is marked, it is searched again with this many times the nodes.
const RECHECK_FACTOR: u64 = 3;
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
    /// The player's result with the best move, if the engine's endgame tables prove it.
    pub proven_before: Option<Value>,
    /// The same for the move played. Its plies include that move.
    pub proven_after: Option<Value>,
    /// Whether it was the only legal move. Such a move is never marked.
    pub forced: bool,
    /// How bad the move is, if it is bad enough for a mark.
    pub mark: Option<Mark>,
    /// Why it is marked, where a short line proves a reason.
    pub reason: Option<Reason>,
    /// The best move, and the play expected after it. Never empty. Where the reason is
    /// [`Reason::Misses`], this is the tactic's line.
    pub best: Vec<Move>,
}

/// Why a move is marked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The opponent now has this tactic, and would have gained less after the best move.
    Allows(Tactic),
    /// The player had this tactic, and gains less with the move played.
    Misses(Tactic),
    /// The move draws the game by this rule.
    Draws(DrawRule),
}

impl Coach<'_> {
    /// Judges `played` as the next move of `game`, which may have gone on past a draw.
    ///
    /// # Errors
    ///
    /// If `played` is not legal.
    pub fn review(&mut self, game: &Game, played: Move) -> Result<Verdict, Refusal> {
        let position = game.position();
        let mut continuation = game.clone();
        continuation.play_on(played)?;
        let curve = Curve::of(position.variant());
        let forced = position.legal_moves().len() == 1;
        let loss = |it: &Comparison| curve.chances(it.best.score) - curve.chances(it.played.score);

        self.engine.clear();
        let nodes = if forced { self.nodes / 2 } else { self.nodes };
        let mut comparison = self.compare(game, played, nodes);
        if comparison.as_ref().is_some_and(|it| loss(it) >= 0.75 * Mark::Inaccuracy.min_loss()) {
            comparison = self.compare(game, played, nodes.saturating_mul(RECHECK_FACTOR));
        }
        let comparison = comparison.ok_or(Refusal::GameOver)?;

        let mark = Mark::for_loss(loss(&comparison));
        let reason = mark.and_then(|_| self.reason(game, &continuation, &comparison));
        let best = match &reason {
            Some(Reason::Misses(tactic)) => tactic.line.clone(),
            _ => truncated_line(position, &comparison.best.line),
        };
        let before = curve.chances(comparison.best.score);
        let after = curve.chances(comparison.played.score);
        let (proven_before, proven_after) = (comparison.best.proven, comparison.played.proven);
        Ok(Verdict { before, after, proven_before, proven_after, forced, mark, reason, best })
    }

    fn reason(
        &mut self,
        game: &Game,
        continuation: &Game,
        comparison: &Comparison,
    ) -> Option<Reason> {
        if let (None, Some(Outcome::Draw(rule))) = (game.outcome(), continuation.outcome()) {
            return Some(Reason::Draws(rule));
        }
        let allowed = self.allowed(game, comparison, &[comparison.best.mv]);
        let missed = self.missed(game, comparison);
        // If there are both, give the larger as the reason. On a tie, an allowed loss matters more
        // than a missed gain.
        let size = |it: &Tactic| (it.wins, it.takes.saturating_sub(it.gives));
        match (allowed, missed) {
            (Some(allowed), Some(missed)) if size(&missed) > size(&allowed) => {
                Some(Reason::Misses(missed))
            }
            (allowed, missed) => allowed.map(Reason::Allows).or(missed.map(Reason::Misses)),
        }
    }

    /// The opponent's tactic that explains the drop in the score, if at least one of the moves
    /// `others` avoids it.
    pub(crate) fn allowed(
        &mut self,
        game: &Game,
        comparison: &Comparison,
        others: &[Move],
    ) -> Option<Tactic> {
        let Comparison { best, played } = comparison;
        let mut continuation = game.clone();
        continuation.play_on(played.mv).ok()?;
        let min_score = -shifted(best.score, -comparison.min_explained_drop());
        let alternatives =
            Alternatives { position: *game.position(), cause: Some(played.mv), others };
        self.tactic(&continuation, min_score, Some(alternatives))
    }

    /// The tactic that the player missed, if its first move is about as good as the best.
    fn missed(&mut self, game: &Game, comparison: &Comparison) -> Option<Tactic> {
        let Comparison { best, played } = comparison;
        let min_score = shifted(played.score, comparison.min_explained_drop());
        let others = &[played.mv];
        let alternatives = Alternatives { position: *game.position(), cause: None, others };
        let tactic = self.tactic(game, min_score, Some(alternatives))?;
        let first = *tactic.line.first().filter(|first| !others.contains(first))?;
        (first == best.mv || self.is_as_good(game, first, best.score)).then_some(tactic)
    }

    /// Whether `mv` loses less than half of what would make it an inaccuracy, compared with the
    /// `best` score.
    pub(crate) fn is_as_good(&mut self, game: &Game, mv: Move, best: Score) -> bool {
        let curve = Curve::of(game.position().variant());
        self.search_with_shots(game, &[mv], self.nodes).is_some_and(|line| {
            curve.chances(best) - curve.chances(line.score) < Mark::Inaccuracy.min_loss() / 2.0
        })
    }
}

impl Comparison {
    /// How much of the drop in score a tactic must explain to count as its reason: half of it, or
    /// half a man if that is less.
    fn min_explained_drop(&self) -> i32 {
        (self.score_drop() / 2).min(50)
    }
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
