use naname_rules::{Position, Variant};
use naname_tables::{BuildError, Material, Tables, Value};

use crate::{material, pieces, position, positions, tables};

#[test]
fn every_stored_value_follows_from_its_successors() {
    for &variant in Variant::ALL {
        for material in Material::up_to(pieces(variant)) {
            assert_eq!(tables(variant).check(material).err(), None, "{material}");
        }
    }
}

#[test]
fn a_position_of_three_pieces_is_worth_its_best_move() {
    for &variant in Variant::ALL {
        for position in positions(variant, 3).into_iter().step_by(3) {
            let moves = tables(variant).moves(&position).unwrap();
            let best = moves.first().map_or(Value::Loss(0), |&(_, value)| value);
            assert_eq!(tables(variant).probe(&position), Some(best), "{position:?}");
        }
    }
}

#[test]
fn three_flying_kings_catch_one_unless_it_has_the_long_diagonal() {
    for variant in [Variant::Russian, Variant::Brazilian] {
        let probe = |fen| tables(variant).probe(&position(variant, fen)).unwrap();
        assert!(matches!(probe("W:WKa1,Kc1,Ke1:BKb8"), Value::Win(_)));
        assert_eq!(probe("W:WKc1,Ke1,Kg1:BKh8"), Value::Draw);
    }
}

#[test]
fn a_rule_of_capture_changes_the_value_of_the_same_board() {
    use Variant::*;
    let probe = |variant, fen| tables(variant).probe(&position(variant, fen)).unwrap();
    // Only in English may the man take the king. The two FENs are mirror images.
    assert_eq!(probe(English, "W:W22:BK18"), Value::Win(1));
    assert!(!matches!(probe(Italian, "W:W23:BK19"), Value::Win(_)));
    // A Czech man cannot take the man behind it.
    assert_eq!(probe(Russian, "W:Wd4:Bc3"), Value::Win(1));
    assert_eq!(probe(Czech, "W:Wd4:Bc3"), Value::Draw);
}

#[test]
fn a_check_finds_a_table_of_other_rules() {
    let tables = Tables::new(Variant::Brazilian);
    for material in tables.missing(material("1m-2m")) {
        let mut bytes = crate::tables(Variant::Russian).to_bytes(material).unwrap();
        bytes[10] = Variant::Brazilian as u8;
        tables.insert(crate::files::with_valid_checksum(bytes)).unwrap();
    }
    assert!(tables.check(material("1m-2m")).is_err());
}

#[test]
fn an_ending_needs_only_what_it_can_turn_into() {
    let tables = Tables::new(Variant::English);
    let missing = |name| -> Vec<_> {
        tables.missing(material(name)).iter().map(Material::to_string).collect()
    };
    assert_eq!(missing("1k-1k1m"), ["1k-1k", "1k-1m", "2k-1k", "1k1m-1k"]);
    tables.build(material("2k-1k")).unwrap();
    assert_eq!(missing("1k-1k1m"), ["1k-1m", "1k1m-1k"]);
    assert_eq!(tables.probe(&position(Variant::English, "W:W22:BK1")), None);
    assert_eq!(tables.probe(&position(Variant::Russian, "W:WK22:BK1")), None);
}

#[test]
fn several_endings_need_each_table_once_and_in_building_order() {
    let missing = Tables::new(Variant::English).missing_for_all(&["2k-1k", "1k-1m"].map(material));
    assert_eq!(missing, ["1k-1k", "1k-1m", "2k-1k"].map(material));
}

#[test]
fn too_many_pieces_and_malformed_names_are_refused() {
    let start = Position::start(Variant::English);
    let (tables, whole) = (tables(Variant::English), Material::of(&start));
    assert_eq!(tables.build(whole), Err(BuildError::TooLarge(whole)));
    assert_eq!((tables.probe(&start), tables.to_bytes(whole)), (None, None));
    assert!(tables.check(whole).is_err());
    for name in ["", "k-k", "1k", "1m1k-1k", "01k-1k", "200k200m-1k", "1k-1k-1k"] {
        assert!(name.parse::<Material>().is_err(), "{name}");
    }
}
