//! The tables, through their public interface.
#![cfg(test)]

mod disk;
mod files;
mod problems;
mod values;
mod verdicts;

use std::sync::OnceLock;

use naname_rules::{Position, Variant};
use naname_tables::{Material, Tables};

/// Four pieces on the small board, and three on the large.
fn pieces(variant: Variant) -> u8 {
    if variant.size() == 8 { 4 } else { 3 }
}

fn tables(variant: Variant) -> &'static Tables {
    static BUILT: [OnceLock<Tables>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    BUILT[variant as usize].get_or_init(|| {
        let tables = Tables::new(variant);
        Material::up_to(pieces(variant)).into_iter().for_each(|m| tables.build(m).unwrap());
        tables
    })
}

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

fn material(name: &str) -> Material {
    name.parse().unwrap()
}

/// Every position of so many pieces, with either side to move, found without the tables' numbering.
fn positions(variant: Variant, pieces: usize) -> Vec<Position> {
    use naname_rules::{Bitboard, Color};
    let mut boards = vec![[Bitboard::EMPTY; 3]];
    for _ in 0..pieces {
        let add = |[white, black, kings]: [Bitboard; 3]| {
            let later = variant.squares().into_iter().map(Bitboard::from);
            later.filter(move |square| square.bits() > (white | black).bits()).flat_map(
                move |square| {
                    [kings, kings | square].into_iter().flat_map(move |kings| {
                        [[white | square, black, kings], [white, black | square, kings]]
                    })
                },
            )
        };
        boards = boards.into_iter().flat_map(add).collect();
    }
    let to_position = |[white, black, kings]: [Bitboard; 3]| {
        Color::ALL.map(|turn| Position::from_bitboards(variant, turn, white, black, kings).ok())
    };
    boards.into_iter().flat_map(to_position).flatten().collect()
}
