//! Plays games between levels from the start position, with the same settings as on the website.

use std::time::Duration;

use naname_book::Book;
use naname_engine::{Engine, Level, Limits};
use naname_rules::{Color, Game, Position, Variant};

/// Plays a whole game. `top_time` replaces the top level's time for a move. The levels that use a book
/// search instead if there is none.
pub fn play(
    engine: &mut Engine,
    variant: Variant,
    [white, black]: [Level; 2],
    seed: u64,
    top_time: Option<Duration>,
    book: Option<&Book>,
) -> Game {
    let mut game = Game::new(Position::start(variant));
    while game.outcome().is_none() {
        let position = game.position();
        let level = if position.turn() == Color::White { white } else { black };
        let seed = seed << 1 | position.turn() as u64;
        let limits = match top_time {
            Some(time) if level == Level::MAX => Limits::new().time(time),
            _ => Limits::new(),
        };
        let from_book = book.filter(|_| level.uses_book()).and_then(|it| it.choose(position, seed));
        let search = || Some(engine.choose_move_within(&game, level, seed, limits)?.best_move());
        let chosen = from_book.map(|entry| entry.mv).or_else(search);
        if chosen.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}

/// What `side` scored: 1 for a win, and a half for a draw.
pub fn points(game: &Game, side: Color) -> f64 {
    game.outcome().and_then(|outcome| outcome.winner()).map_or(0.5, |won| f64::from(won == side))
}
