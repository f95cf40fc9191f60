//! Chooses the reason for a mark: the simplest one that accounts for the fall.

use std::cmp::Ordering;

use naname_engine::Score;
use naname_rules::{Bitboard, DrawRule, Game, Move, Outcome};
use naname_tables::Value;

use crate::{
    Coach, Concession, Curve, Mark, Tactic, Weakness,
    best_play::PLIES,
    scoring::{Comparison, shifted},
    tactic::Alternatives,
};

/// A gain or a weakness that comes within this many plies is preferred to one that takes longer.
const SOON: usize = 7;
/// No weakness that takes longer than this is charged to a move. A longer tactic is hard to follow,
/// so it is given only if there is no other reason.
const LATER: usize = 12;
/// The plies shown of an ending that the tables prove to be thrown.
const ENDING_PLIES: usize = 8;

/// The weaknesses that say more about a proven ending than that it was thrown.
const OF_ENDINGS: &[Weakness] = &[Weakness::TrappedKing, Weakness::LongDiagonal, Weakness::TheMove];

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
    /// The move leads to this weakness, and the best move does not.
    Concedes(Concession),
}

impl Coach<'_> {
    pub(crate) fn reason(&mut self, game: &Game, comparison: &Comparison) -> Option<Reason> {
        let mut after = game.clone();
        after.play_on(comparison.played.mv).ok()?;
        if let (None, Some(Outcome::Draw(rule))) = (game.outcome(), after.outcome()) {
            return Some(Reason::Draws(rule));
        }
        let allowed = self.allowed(game, comparison, &[comparison.best.mv]);
        let missed = self.missed(game, comparison);
        // Of two tactics the larger matters more. If they are equal, the loss is the one to show.
        let size = |it: &Tactic| (it.wins, it.takes.saturating_sub(it.gives));
        let proven = match (allowed, missed) {
            (Some(allowed), Some(missed)) if size(&missed) > size(&allowed) => {
                Some(Reason::Misses(missed))
            }
            (allowed, missed) => allowed.map(Reason::Allows).or(missed.map(Reason::Misses)),
        };
        proven.or_else(|| self.reason_from_best_play(game, comparison))
    }

    /// Plays both moves out, and looks for a difference that can be seen on the board.
    fn reason_from_best_play(&mut self, game: &Game, comparison: &Comparison) -> Option<Reason> {
        let (played, better) =
            (self.best_play(game, &comparison.played), self.best_play(game, &comparison.best));
        let (mover, share) = (game.position().turn(), comparison.min_explained_drop());
        // A line counts only if the searches along it agree with the one that gave the mark.
        let stays_bad = played.final_score <= shifted(comparison.best.score, -share);
        let stays_good = better.final_score >= shifted(comparison.played.score, share);
        let allowed = played.tactic(!mover, Some(&better)).filter(|_| stays_bad);
        let missed = better.tactic(mover, Some(&played)).filter(|_| stays_good);
        let tactic_within = |plies: usize| {
            let within =
                |tactic: &Option<Tactic>| tactic.clone().filter(|it| it.line.len() <= plies);
            within(&allowed).map(Reason::Allows).or_else(|| within(&missed).map(Reason::Misses))
        };
        let thrown = comparison.thrown();
        let weaknesses = if thrown.is_some() { OF_ENDINGS } else { Weakness::ALL };
        let weakness_within =
            |plies| Concession::find(weaknesses, &played, &better, plies).map(Reason::Concedes);
        tactic_within(SOON)
            .or_else(|| weakness_within(SOON))
            .or_else(|| tactic_within(LATER))
            .or_else(|| weakness_within(LATER))
            .or_else(|| tactic_within(PLIES))
            .or_else(|| {
                let line = played.moves.iter().skip(1).take(ENDING_PLIES).copied().collect();
                Some(Reason::Concedes(Concession {
                    weakness: thrown?,
                    line,
                    squares: Bitboard::EMPTY,
                }))
            })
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

#[cfg(feature = "unstable")]
impl Coach<'_> {
    /// The weakness that the coach would name if `played` were marked. The lab asks this of sound
    /// moves, to check that a weakness does not fit just any move.
    #[doc(hidden)]
    pub fn concession(&mut self, game: &Game, played: Move) -> Option<Concession> {
        self.engine.clear();
        let others: Vec<Move> =
            game.position().legal_moves().into_iter().filter(|&mv| mv != played).collect();
        let (other, played) =
            (self.best_of(game, &others, self.nodes)?, self.best_of(game, &[played], self.nodes)?);
        let (played, other) = (self.best_play(game, &played), self.best_play(game, &other));
        [SOON, LATER]
            .into_iter()
            .find_map(|plies| Concession::find(Weakness::ALL, &played, &other, plies))
    }
}

impl Comparison {
    /// How much of the fall a tactic must account for to be its reason: a half, or half a man.
    fn min_explained_drop(&self) -> i32 {
        (self.score_drop() / 2).min(50)
    }

    /// The result that the move gives up, if the endgame tables prove both.
    fn thrown(&self) -> Option<Weakness> {
        let [before, after] =
            [self.best.proven?, self.played.proven?].map(|value| value.cmp(&Value::Draw));
        let weakness =
            if before == Ordering::Greater { Weakness::WinThrown } else { Weakness::DrawThrown };
        (after < before).then_some(weakness)
    }
}
