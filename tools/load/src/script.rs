//! Games worked out beforehand, so that the rules cost the load nothing while it runs.

use naname_rules::{Game, Position, Variant};

/// In a longer game, players who never pause would meet the limit on a socket's messages.
const LONGEST: usize = 180;

/// Each move of a whole random game, with the position before it.
pub type Script = Vec<(Position, String)>;

pub fn scripts(count: usize) -> Vec<Script> {
    let mut dice = fastrand::Rng::with_seed(1);
    let games = Variant::ALL.iter().copied().cycle().map(|variant| {
        let mut game = Game::new(Position::start(variant));
        while let Some(&mv) = dice.choice(game.position().legal_moves().iter())
            && game.play(mv).is_ok()
        {}
        game
    });
    let script =
        |game: Game| game.history().map(|(before, mv)| (*before, before.move_text(mv))).collect();
    games.filter(|game| game.ply() <= LONGEST).map(script).take(count).collect()
}
