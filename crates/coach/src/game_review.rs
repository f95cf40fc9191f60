//! The review of a whole game, from its last move back to its first.

use naname_rules::{Game, Move, Position};

use crate::{
    Coach, Curve, Verdict,
    review::{RECHECK_FACTOR, needs_recheck},
    scoring::{Comparison, ScoredMove},
};

/// Judges every move of a game, the last one first.
///
/// Going backwards, a move is worth exactly what the position after it was found to be worth. So
/// each verdict's `after` matches the next verdict's `before`, and every fall is charged to a move,
/// even one whose point shows only later in the game.
///
/// ```
/// use naname_coach::{Coach, GameReview};
/// use naname_engine::Engine;
/// use naname_rules::{Game, Position, Variant};
///
/// let game = Game::replay(Position::start(Variant::English), ["11-15", "23-19", "15-18"])?;
/// let (mut review, mut engine) = (GameReview::new(game), Engine::new());
/// while let Some(reviewed) = review.next_move(&mut Coach::new(&mut engine)) {
///     println!("ply {}: {:?}", reviewed.ply, reviewed.verdict.mark);
/// }
/// # Ok::<(), naname_rules::ReplayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameReview {
    /// The moves that are still to be judged.
    game: Game,
    /// The best move after those, once it is known.
    reply: Option<ScoredMove>,
}

/// A move of a game, with its verdict.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, counting the moves of both sides from 1.
    pub ply: usize,
    /// The position in which it was played.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// The coach's judgement of it.
    pub verdict: Verdict,
}

impl GameReview {
    /// A review of `game`, which may have gone on past a draw.
    pub fn new(game: Game) -> Self {
        Self { game, reply: None }
    }

    /// Judges the last move that has no verdict yet.
    pub fn next_move(&mut self, coach: &mut Coach<'_>) -> Option<ReviewedMove> {
        let mv = self.game.undo()?;
        let (game, nodes) = (&self.game, coach.nodes);
        let curve = Curve::of(game.position().variant());
        coach.engine.clear();
        let played = match self.reply.take() {
            Some(reply) => reply.preceded_by(mv),
            None => coach.best_in_review(game, &[mv], nodes)?,
        };
        let others: Vec<Move> =
            game.position().legal_moves().into_iter().filter(|&other| other != mv).collect();
        let mut other = coach.best_in_review(game, &others, nodes);
        if other.as_ref().is_some_and(|other| needs_recheck(curve, other, &played)) {
            other = coach.best_in_review(game, &others, nodes.saturating_mul(RECHECK_FACTOR));
        }
        let alternative = other.as_ref().map(|other| curve.chances(other.score));
        let best =
            other.filter(|other| other.score > played.score).unwrap_or_else(|| played.clone());
        self.reply = Some(best.clone());
        let verdict = coach.verdict(game, &Comparison { best, played });
        let verdict = Verdict { alternative, ..verdict };
        Some(ReviewedMove { ply: game.ply() + 1, position: *game.position(), played: mv, verdict })
    }
}

impl Coach<'_> {
    /// The best of `moves`, not counting a first repetition as a draw.
    fn best_in_review(&mut self, game: &Game, moves: &[Move], nodes: u64) -> Option<ScoredMove> {
        let best = self.best_of(game, moves, nodes)?;
        if best.is_drawn_by_first_repetition(game) {
            self.best_of(&Game::new(*game.position()), moves, nodes)
        } else {
            Some(best)
        }
    }
}
