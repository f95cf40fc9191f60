//! Two exhaustive searches: alpha-beta on material, and the tables of a small ending.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex},
};

use naname_rules::{Color, Position, Variant};
use naname_tables::{Material, Tables, Value};
use serde::Deserialize;

/// The score of a win, which exceeds any lead in pieces.
const WON: i32 = 100;

/// How many more pieces `side` has than its opponent.
pub fn lead(position: &Position, side: Color) -> i32 {
    position.pieces(side).count() as i32 - position.pieces(!side).count() as i32
}

/// The lead of `side` after `plies` of best play, extended while a capture is pending.
pub fn lead_after_best_play(position: &Position, side: Color, plies: usize) -> i32 {
    let lead = search(position, plies, -WON, WON);
    if position.turn() == side { lead } else { -lead }
}

fn search(position: &Position, plies: usize, mut alpha: i32, beta: i32) -> i32 {
    let moves = position.legal_moves();
    if plies == 0 && moves.first().is_some_and(|mv| !mv.is_capture()) {
        return lead(position, position.turn());
    }
    for &mv in &moves {
        let next = position.play_unchecked(mv);
        alpha = alpha.max(-search(&next, plies.saturating_sub(1), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// The endgame tables of the variant of `position`, with that position's ending built.
pub fn tables_for(position: &Position) -> Arc<Tables> {
    static BUILT: LazyLock<Mutex<HashMap<Variant, Arc<Tables>>>> = LazyLock::new(Mutex::default);
    assert!(position.occupied().count() <= 4, "a `result` is proved for up to four pieces");
    let variant = position.variant();
    let mut built = BUILT.lock().unwrap();
    let tables = built.entry(variant).or_insert_with(|| Arc::new(Tables::new(variant)));
    tables.build(Material::of(position)).unwrap();
    Arc::clone(tables)
}

/// The result of perfect play for `side`. Draw rules that count moves are ignored.
pub fn verdict(position: &Position, side: Color) -> Verdict {
    let value = if position.legal_moves().is_empty() {
        Value::Loss(0)
    } else {
        tables_for(position).probe(position).unwrap()
    };
    match (value, position.turn() == side) {
        (Value::Draw, _) => Verdict::Draw,
        (Value::Win(_), true) | (Value::Loss(_), false) => Verdict::Win,
        _ => Verdict::Loss,
    }
}
