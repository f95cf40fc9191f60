//! The warning before a move that loses material.

use naname_rules::{Game, Move, Refusal};

use crate::{Coach, Motif, Tactic};

/// A move that scores within this many hundredths of a man of the best is a sound sacrifice, and
/// gets no warning.
const SOUND_SACRIFICE_MARGIN: i32 = 40;

impl Coach<'_> {
    /// How the opponent would win material, or the game, after `mv`, if another move avoids that.
    ///
    /// Unlike a mark, a warning is also given where the game is as good as decided.
    ///
    /// # Errors
    ///
    /// If `mv` is not legal.
    pub fn warning(&mut self, game: &Game, mv: Move) -> Result<Option<Tactic>, Refusal> {
        game.position().play(mv)?;
        let others: Vec<Move> =
            game.position().legal_moves().iter().copied().filter(|&other| other != mv).collect();
        if others.is_empty() {
            return Ok(None);
        }
        self.engine.clear();
        Ok(self
            .compare(game, mv, self.nodes)
            .filter(|it| it.score_drop() >= SOUND_SACRIFICE_MARGIN)
            .and_then(|comparison| self.allowed(game, &comparison, &others))
            .filter(|tactic| tactic.motif != Motif::Breakthrough || tactic.takes > tactic.gives))
    }
}
