//! The verdict on one move.

use naname_engine::Score;
use naname_rules::{DrawRule, Game, Move, Outcome, Position, Refusal};
use naname_tables::Value;

use crate::{
    Coach, Curve, Mark, Tactic,
    appraisal::{Comparison, shifted},
    tactic::Contrast,
};

/// How many times deeper a move is searched again before it is marked.
const SECOND_LOOK: u64 = 3;
/// The plies shown of a line that proves nothing, unless they end amid captures.
const SHOWN_PLIES: usize = 6;

/// What the coach makes of a move.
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
    /// How much it threw away, if that is worth a mark.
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
        let mut sequel = game.clone();
        sequel.play_on(played)?;
        let curve = Curve::of(position.variant());
        let forced = position.legal_moves().len() == 1;
        let loss = |it: &Comparison| curve.chances(it.best.score) - curve.chances(it.played.score);

        self.engine.clear();
        let nodes = if forced { self.nodes / 2 } else { self.nodes };
        let mut comparison = self.compare(game, played, nodes);
        if comparison.as_ref().is_some_and(|it| loss(it) >= 0.75 * Mark::Inaccuracy.least_loss()) {
            comparison = self.compare(game, played, nodes.saturating_mul(SECOND_LOOK));
        }
        let comparison = comparison.ok_or(Refusal::GameOver)?;

        let mark = Mark::for_loss(loss(&comparison));
        let reason = mark.and_then(|_| self.reason(game, &sequel, &comparison));
        let best = match &reason {
            Some(Reason::Misses(tactic)) => tactic.line.clone(),
            _ => shortened(position, &comparison.best.line),
        };
        let before = curve.chances(comparison.best.score);
        let after = curve.chances(comparison.played.score);
        let (proven_before, proven_after) = (comparison.best.proven, comparison.played.proven);
        Ok(Verdict { before, after, proven_before, proven_after, forced, mark, reason, best })
    }

    fn reason(&mut self, game: &Game, sequel: &Game, comparison: &Comparison) -> Option<Reason> {
        if let (None, Some(Outcome::Draw(rule))) = (game.outcome(), sequel.outcome()) {
            return Some(Reason::Draws(rule));
        }
        let allowed = self.allowed(game, comparison, &[comparison.best.mv]);
        let missed = self.missed(game, comparison);
        // Where there are both, the larger matters more; and a loss stings more than a lost gain.
        let size = |it: &Tactic| (it.wins, it.takes.saturating_sub(it.gives));
        match (allowed, missed) {
            (Some(allowed), Some(missed)) if size(&missed) > size(&allowed) => {
                Some(Reason::Misses(missed))
            }
            (allowed, missed) => allowed.map(Reason::Allows).or(missed.map(Reason::Misses)),
        }
    }

    /// The opponent's tactic that accounts for the fall in the score, and that one of `others` avoids.
    pub(crate) fn allowed(
        &mut self,
        game: &Game,
        comparison: &Comparison,
        others: &[Move],
    ) -> Option<Tactic> {
        let Comparison { best, played } = comparison;
        let mut sequel = game.clone();
        sequel.play_on(played.mv).ok()?;
        let least = -shifted(best.score, -comparison.least_share());
        let contrast = Contrast { position: *game.position(), cause: Some(played.mv), others };
        self.tactic(&sequel, least, Some(contrast))
    }

    /// The player's own tactic, if it is as good a move as any.
    fn missed(&mut self, game: &Game, comparison: &Comparison) -> Option<Tactic> {
        let Comparison { best, played } = comparison;
        let least = shifted(played.score, comparison.least_share());
        let others = &[played.mv];
        let contrast = Contrast { position: *game.position(), cause: None, others };
        let tactic = self.tactic(game, least, Some(contrast))?;
        let first = *tactic.line.first().filter(|first| !others.contains(first))?;
        (first == best.mv || self.is_as_good(game, first, best.score)).then_some(tactic)
    }

    /// Whether `mv` comes so near to the `best` score that it would be far from earning a mark.
    pub(crate) fn is_as_good(&mut self, game: &Game, mv: Move, best: Score) -> bool {
        let curve = Curve::of(game.position().variant());
        self.appraise(game, &[mv], self.nodes).is_some_and(|line| {
            curve.chances(best) - curve.chances(line.score) < Mark::Inaccuracy.least_loss() / 2.0
        })
    }
}

impl Comparison {
    /// How much of the fall a tactic must account for to be its reason: a half, or half a man.
    fn least_share(&self) -> i32 {
        (self.gap() / 2).min(50)
    }
}

/// The start of the engine's `line`, cut where no capture is due.
fn shortened(start: &Position, line: &[Move]) -> Vec<Move> {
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
