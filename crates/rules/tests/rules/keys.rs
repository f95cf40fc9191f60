//! The hash of a position.

use std::collections::HashSet;

use naname_rules::{Color, Position, Square, Variant};

#[test]
fn the_variant_and_the_side_to_move_both_change_the_key() {
    let [white, black] =
        [(5, 0), (2, 1)].map(|(row, column)| Square::at(row, column).unwrap().into());
    let same_pieces = |&variant| {
        Position::from_bitboards(variant, Color::White, white, black, white | black).unwrap()
    };
    let positions = Variant::ALL.iter().map(same_pieces).flat_map(|it| [it, it.with_turn_passed()]);
    let keys: HashSet<u64> = positions.map(|position| position.key()).collect();
    assert_eq!(keys.len(), 2 * Variant::ALL.len());
}

#[test]
fn a_key_is_the_same_in_every_release() {
    assert_eq!(Position::start(Variant::English).key(), 0x37a_63fe_e4ef_34dc);
}
