//! The engine as somebody to play against.

use std::time::Duration;

use naname_rules::{Color, Game, Position};

use crate::{Analysis, Engine, Level, Limits, Score};

/// With this score or less, the engine accepts a draw at any stage.
const EARLY_DRAW_SCORE: i32 = -50;
/// With this score or less, it accepts a draw late in the game.
const LATE_DRAW_SCORE: i32 = 20;
/// A forced move is searched only to give it a score, for which this many nodes are enough.
const FORCED_NODES: u64 = 2_000;
/// How long the top level thinks, unless it is given a time or a clock.
const TOP_LEVEL_TIME: Duration = Duration::from_secs(1);

impl Engine {
    /// Picks the move that `level` plays, or `None` if there is no legal move. Below the top level
    /// the same game and `seed` give the same move on every device.
    ///
    /// It forgets earlier searches, as [`Engine::clear`] does.
    pub fn choose_move(&mut self, game: &Game, level: Level, seed: u64) -> Option<Analysis> {
        self.choose_move_within(game, level, seed, Limits::new())
    }

    /// As [`Engine::choose_move`], on a [clock](Limits::clock) or within a [time](Limits::time).
    /// The top level uses that time in place of its usual second. A lower level plays its usual
    /// move, unless the time runs out first.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use naname_engine::{Engine, Level, Limits};
    /// use naname_rules::{Game, Position, Variant};
    ///
    /// let game = Game::new(Position::start(Variant::English));
    /// let clock = Limits::new().clock(Duration::from_secs(1), Duration::ZERO, None);
    /// assert!(Engine::new().choose_move_within(&game, Level::MAX, 0, clock).is_some());
    /// ```
    pub fn choose_move_within(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        mut limits: Limits,
    ) -> Option<Analysis> {
        if level == Level::MAX {
            limits.time.get_or_insert(TOP_LEVEL_TIME);
        }
        limits.nodes = limits.nodes.min(level.nodes(game.position()));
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
