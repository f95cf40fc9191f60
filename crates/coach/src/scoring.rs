//! Scores moves with the engine. Its pruning drops sacrifices first, so it overlooks some long
//! shots. To make up for that, every shot that the prover finds gets a search of its own.

use naname_engine::{Limits, Score};
use naname_rules::{Game, Move, Position};
use naname_tables::Value;

use crate::{
    Coach,
    prover::{Objective, ProofNode, Prover},
};

/// A line that follows the game itself is cut off here.
const LONGEST_LINE: usize = 32;

/// A move, with its score for the player and the play that is expected after it.
#[derive(Clone, Debug)]
pub(crate) struct ScoredMove {
    pub(crate) mv: Move,
    pub(crate) score: Score,
    pub(crate) proven: Option<Value>,
    /// Begins with `mv`.
    pub(crate) line: Vec<Move>,
}

/// The best move and the move played, both scored.
pub(crate) struct Comparison {
    pub(crate) best: ScoredMove,
    pub(crate) played: ScoredMove,
}

impl Coach<'_> {
    /// The engine's choice among `moves`, or among all legal moves if `moves` is empty.
    pub(crate) fn search(&mut self, game: &Game, moves: &[Move], nodes: u64) -> Option<ScoredMove> {
        let analysis = self.engine.search(game, &Limits::new().nodes(nodes).only(moves))?;
        let (line, proven) = (analysis.best().moves().to_vec(), analysis.best().proven());
        Some(ScoredMove { mv: analysis.best_move(), score: analysis.score(), proven, line })
    }

    /// The best move, with the shots of both sides taken into account.
    pub(crate) fn best(&mut self, game: &Game, nodes: u64) -> Option<ScoredMove> {
        self.best_of(game, &game.position().legal_moves(), nodes)
    }

    /// As [`Self::best`], among `moves` only. `None` if there are none.
    pub(crate) fn best_of(
        &mut self,
        game: &Game,
        moves: &[Move],
        nodes: u64,
    ) -> Option<ScoredMove> {
        moves.first()?;
        let mut best = self.search(game, moves, nodes)?;
        if let Some(refuted) = self.refuted(game, &best, nodes) {
            let others: Vec<Move> =
                moves.iter().copied().filter(|&other| other != refuted.mv).collect();
            let next =
                if others.is_empty() { None } else { self.search_with_shots(game, &others, nodes) };
            best = next.filter(|next| next.score > refuted.score).unwrap_or(refuted);
        }
        let shot = self.overlooked_shot(game, moves, Some(best.mv), nodes);
        Some(shot.filter(|shot| shot.score > best.score).unwrap_or(best))
    }

    /// The engine's choice among `moves`, with the opponent's shots taken into account.
    pub(crate) fn search_with_shots(
        &mut self,
        game: &Game,
        moves: &[Move],
        nodes: u64,
    ) -> Option<ScoredMove> {
        let scored = self.search(game, moves, nodes)?;
        Some(self.refuted(game, &scored, nodes).unwrap_or(scored))
    }

    /// `None` if `played` is not legal.
    pub(crate) fn compare(&mut self, game: &Game, played: Move, nodes: u64) -> Option<Comparison> {
        let best = self.best(game, nodes)?;
        let played = if best.mv == played {
            best.clone()
        } else {
            self.search_with_shots(game, &[played], nodes / 2)?
        };
        if best.is_drawn_by_first_repetition(game) || played.is_drawn_by_first_repetition(game) {
            return self.compare(&Game::new(*game.position()), played.mv, nodes);
        }
        let best = if played.score >= best.score { played.clone() } else { best };
        Some(Comparison { best, played })
    }

    /// The same move with a lower score, if it allows a shot that the engine did not expect.
    fn refuted(&mut self, game: &Game, scored: &ScoredMove, nodes: u64) -> Option<ScoredMove> {
        let (mv, mut continuation) = (scored.mv, game.clone());
        continuation.play_on(mv).ok()?;
        if scored.proven.is_some() || game.outcome().is_none() && continuation.outcome().is_some() {
            return None;
        }
        let replies = continuation.position().legal_moves();
        let shot =
            self.overlooked_shot(&continuation, &replies, scored.line.get(1).copied(), nodes)?;
        let line = [&[mv], &shot.line[..]].concat();
        let score = -shot.score;
        (score < scored.score).then_some(ScoredMove { mv, score, proven: None, line })
    }

    /// The best of those `moves` that win material by force, unless the `expected` move is one of them.
    fn overlooked_shot(
        &mut self,
        game: &Game,
        moves: &[Move],
        expected: Option<Move>,
        nodes: u64,
    ) -> Option<ScoredMove> {
        let mut shots = shots(game.position())?;
        shots.retain(|shot| moves.contains(shot));
        if shots.is_empty() || expected.is_some_and(|mv| shots.contains(&mv)) {
            return None;
        }
        self.search(game, &shots, nodes / 2)
    }
}

pub(crate) fn shots(position: &Position) -> Option<Vec<Move>> {
    Prover::new(*position, position.turn(), Objective::Material)
        .gaining_moves(ProofNode::new(*position, 0))
}

impl ScoredMove {
    /// The move `mv`, scored by this best reply to it.
    pub(crate) fn preceded_by(self, mv: Move) -> Self {
        let line = std::iter::once(mv).chain(self.line).take(LONGEST_LINE).collect();
        Self {
            mv,
            score: self.score.a_ply_earlier(),
            proven: self.proven.map(Value::a_ply_earlier),
            line,
        }
    }

    /// Whether the line is scored as a draw only because it returns to an earlier position of the
    /// game. An engine counts the first repetition as a draw, but a person can still play
    /// differently, and has lost nothing yet.
    pub(crate) fn is_drawn_by_first_repetition(&self, game: &Game) -> bool {
        if self.score != Score::DRAW || self.proven.is_some() {
            return false;
        }
        let mut continuation = game.clone();
        self.line.iter().all(|&mv| continuation.play_on(mv).is_ok())
            && continuation.outcome().is_none()
            && game.history().any(|(earlier, _)| earlier == continuation.position())
    }
}

impl Comparison {
    /// How much better the best move is, in hundredths of a man.
    pub(crate) fn score_drop(&self) -> i32 {
        clamped(self.best.score) - clamped(self.played.score)
    }
}

/// `score` plus `by` hundredths of a man.
pub(crate) fn shifted(score: Score, by: i32) -> Score {
    Score::from_hundredths(clamped(score) + by)
}

/// The score in hundredths, limited to ten men, beyond which a lead is no more decisive.
fn clamped(score: Score) -> i32 {
    score.hundredths().clamp(-1000, 1000)
}
