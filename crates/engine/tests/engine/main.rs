//! The engine, through its public interface.
#![cfg(test)]

mod endings;
mod search;
mod weights;

use naname_engine::{Analysis, Engine, Limits, Weights};
use naname_rules::{Game, Position, Variant};

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

/// Callers move these between threads, so a new field must not take that away.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Engine, Limits, Analysis, Weights, Game)>();
};
