//! The engine, through its public interface.
#![cfg(test)]

mod conversion;
mod disk_tables;
mod search;
mod tables;
mod weights;

use naname_engine::{Analysis, Engine, Limits, Weights};
use naname_rules::{Game, Position, Variant};

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

/// White is to move, and each side has this many kings on random squares.
fn random_kings(variant: Variant, white: usize, black: usize, rng: &mut fastrand::Rng) -> Position {
    let mut kings: Vec<_> = (1..=variant.squares().count()).map(|at| format!("K{at}")).collect();
    rng.shuffle(&mut kings);
    let fen = format!("W:W{}:B{}", kings[..white].join(","), kings[white..][..black].join(","));
    Position::from_fen(variant, &fen).unwrap()
}

/// Callers move these between threads, so a new field must not take that away.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Engine, Limits, Analysis, Weights, Game)>();
};
