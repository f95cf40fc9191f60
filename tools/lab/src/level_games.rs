//! Plays games between levels from the start position, with the same settings as on the website.

use std::time::Duration;

use naname_engine::{Engine, Level, Limits};
use naname_rules::{Color, Game, Position, Variant};

/// Plays a whole game. `top_time` replaces the top level's time for a move.
pub fn play(
    engine: &mut Engine,
    variant: Variant,
    [white, black]: [Level; 2],
    seed: u64,
    top_time: Option<Duration>,
) -> Game {
    let mut game = Game::new(Position::start(variant));
    while game.outcome().is_none() {
        let (position, moves) = (game.position(), game.position().legal_moves());
        let level = if position.turn() == Color::White { white } else { black };
        let analysis = match top_time {
            Some(time) if level == Level::MAX && moves.len() > 1 => {
                engine.search(&game, &Limits::new().time(time))
            }
            _ => engine.choose_move(&game, level, seed << 1 | position.turn() as u64),
        };
        if analysis.is_none_or(|analysis| game.play(analysis.best_move()).is_err()) {
            break;
        }
    }
    game
}

/// What `side` scored: 1 for a win, and a half for a draw.
pub fn points(game: &Game, side: Color) -> f64 {
    game.outcome().and_then(|outcome| outcome.winner()).map_or(0.5, |won| f64::from(won == side))
}
