//! The engine as somebody to play against.

use naname_rules::{Color, Game, Position};

use crate::{Analysis, Engine, Level, Limits, Score};

/// With this score or less, the engine accepts a draw at any stage.
const EARLY_DRAW_SCORE: i32 = -50;
/// With this score or less, it accepts a draw late in the game.
const LATE_DRAW_SCORE: i32 = 20;
/// A forced move is searched only to give it a score, for which this many nodes are enough.
const FORCED_NODES: u64 = 2_000;

impl Engine {
    /// Picks the move that `level` plays, or `None` if there is no legal move. Below the top level
    /// the same game and `seed` give the same move on every device.
    ///
    /// It forgets earlier searches, as [`Engine::clear`] does.
    pub fn choose_move(&mut self, game: &Game, level: Level, seed: u64) -> Option<Analysis> {
        let mut limits = level.limits(game.position());
        if game.position().legal_moves().len() == 1 {
            limits.nodes = limits.nodes.min(FORCED_NODES);
        }
        self.clear();
        let analysis = self.run(game, &limits, level.handicap(game, seed), None);
        // Scores found under a handicap are unsound, so a later search must not reuse them.
        self.clear();
        analysis
    }

    /// Whether the engine, playing `side`, takes a draw: when it stands worse, or when the game is
    /// level and half the pieces are gone or 30 moves have been played.
    pub fn accepts_draw(&mut self, game: &Game, side: Color) -> bool {
        let position = game.position();
        self.clear();
        let score = self.search(game, &Limits::new().nodes(200_000));
        let score = score.map_or(Score::LOST, |analysis| analysis.score());
        let score = if side == position.turn() { score } else { -score }.hundredths();
        let at_start = Position::start(position.variant()).occupied().count();
        let is_late = game.ply() >= 60 || 2 * position.occupied().count() <= at_start;
        score <= if is_late { LATE_DRAW_SCORE } else { EARLY_DRAW_SCORE }
    }
}
