//! Tests of the rules, through the crate's public interface.
#![cfg(test)]

mod draws;
mod fen;
mod keys;
mod moves;
mod notation;
mod perft;
mod plain;
mod properties;
mod refusals;

use naname_rules::{Game, Position, Variant};

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    Game::replay(position(variant, fen), moves.split_whitespace()).unwrap()
}

/// The rows of a table in `data/`.
fn rows<const COLUMNS: usize>(table: &str) -> Vec<[&str; COLUMNS]> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> =
        lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}
