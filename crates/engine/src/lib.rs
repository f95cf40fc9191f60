#![doc = include_str!("../README.md")]
//!
//! # A tour
//!
//! An [`Engine`] searches a [`Game`](naname_rules::Game) within [`Limits`], and gives an
//! [`Analysis`]: the best [`Line`]s, each with its [`Score`].
//!
//! ## An opponent
//!
//! [`Engine::choose_move`] plays at one of ten [`Level`]s. Give each game a random seed.
//!
//! ```
//! use naname_engine::{Engine, Level};
//! use naname_rules::{Color, Game, Position, Variant};
//!
//! let (mut engine, seed) = (Engine::new(), 7);
//! let mut game = Game::new(Position::start(Variant::English));
//! while game.outcome().is_none() {
//!     let level = Level::new(if game.position().turn() == Color::White { 5 } else { 1 })?;
//!     let choice = engine.choose_move(&game, level, seed).ok_or("no legal move")?;
//!     game.play(choice.best_move())?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Color::White));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## Analysis until it is stopped
//!
//! ```
//! use std::{
//!     sync::{Arc, atomic::{AtomicBool, Ordering}},
//!     thread,
//! };
//!
//! use naname_engine::{Engine, Limits};
//! use naname_rules::{Game, Position, Variant};
//!
//! let start = Position::start(Variant::International);
//! let stop = Arc::new(AtomicBool::new(false));
//! let limits = Limits::new().lines(3).stop_flag(stop.clone());
//! let search = thread::spawn(move || Engine::new().search(&Game::new(start), &limits));
//!
//! // Later, when the user has seen enough:
//! stop.store(true, Ordering::Relaxed);
//! let analysis = search.join().ok().flatten().ok_or("no analysis")?;
//! for line in analysis.lines() {
//!     println!("{:>6} {}", line.score(), start.line_text(line.moves()).join(" "));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## Endgame tables
//!
//! With the crate [`naname_tables`], it plays endings perfectly.
//!
//! ```
//! use std::sync::Arc;
//!
//! use naname_engine::{Engine, Limits};
//! use naname_rules::{Game, Position, Variant};
//! use naname_tables::{Material, Tables, Value};
//!
//! let position = Position::from_fen(Variant::English, "W:WK29,K30:BK1")?;
//! let tables = Tables::new(Variant::English);
//! tables.build(Material::of(&position))?;
//!
//! let mut engine = Engine::new();
//! engine.set_tables(Arc::new(tables));
//! let analysis = engine.search(&Game::new(position), &Limits::new().depth(1)).ok_or("no move")?;
//! assert!(matches!(analysis.best().proven(), Some(Value::Win(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod endgame_root;
mod engine;
mod eval;
mod level;
mod limits;
mod opponent;
mod score;
mod search;

pub use analysis::{Analysis, Line};
pub use engine::{Engine, HashError};
pub use eval::{Evaluation, Weights, file::WeightsError};
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use score::Score;

/// What Naname's trainer shares with the engine. It may change in any release.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::{
        eval::{file::Parameters, layout::*},
        score::plies_to_result,
        search::Tuning,
    };
}
