//! The games to play. They are generated beforehand, so that the load generator spends no time on
//! the rules during a run.

use std::time::Duration;

use naname_rules::{Game, Position, Variant};
use parking_lot::Mutex;

/// In a longer game, players who never pause would meet the limit on a socket's messages.
const MAX_PLIES: usize = 180;

/// Each move of a whole random game, with the position before it.
pub type Script = Vec<(Position, String)>;

/// What all the players share.
pub struct Workload {
    pub scripts: Vec<Script>,
    /// For each move, the time from when it was due until the opponent had it.
    pub delays: Mutex<Vec<Duration>>,
}

impl Workload {
    pub fn new(games: usize) -> Self {
        Self { scripts: scripts(games), delays: Mutex::default() }
    }
}

fn scripts(count: usize) -> Vec<Script> {
    let mut rng = fastrand::Rng::with_seed(1);
    let games = Variant::ALL.iter().copied().cycle().map(|variant| {
        let mut game = Game::new(Position::start(variant));
        while let Some(&mv) = rng.choice(game.position().legal_moves().iter())
            && game.play(mv).is_ok()
        {}
        game
    });
    let script =
        |game: Game| game.history().map(|(before, mv)| (*before, before.move_text(mv))).collect();
    games.filter(|game| game.ply() <= MAX_PLIES).map(script).take(count).collect()
}
