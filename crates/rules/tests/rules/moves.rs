use naname_rules::{
    Bitboard, Color, Position, Refusal, SetupError, Square,
    Variant::{self, *},
};

use crate::{position, rows, sorted};

#[test]
fn each_case_has_exactly_its_routes_and_results() {
    for [variant, fen, routes, results, moves, point] in rows(include_str!("../data/moves.tsv")) {
        let variant: Variant = variant.parse().unwrap();
        let start = position(variant, fen);
        let found = start.legal_routes().into_iter().map(|route| {
            (route.text(variant).to_string(), start.play(route.to_move()).unwrap().fen())
        });
        let results = results.split_whitespace().map(|fen| position(variant, fen).fen());
        let expected = routes.split_whitespace().map(String::from).zip(results);
        assert_eq!(sorted(found), sorted(expected), "{variant}: {point}");
        assert_eq!(start.legal_moves().len().to_string(), moves, "{variant}: {point}");
    }
}

#[test]
fn games_start_as_the_rules_say() {
    assert_eq!(Position::start(English), position(English, "B:W21-32:B1-12"));
    assert_eq!(Position::start(Russian), position(Russian, "W:W21-32:B1-12"));
    assert_eq!(Position::start(Brazilian), position(Brazilian, "W:W21-32:B1-12"));
    assert_eq!(Position::start(International), position(International, "W:W31-50:B1-20"));
}

#[test]
fn under_the_majority_rule_a_king_counts_as_one_piece() {
    let start = position(Brazilian, "W:Wa3,h2:Bd6,b4,Kg3");
    assert_eq!(start.legal_moves().len(), 1);
    assert!(start.parse_move("a3xe7").is_ok());
}

#[test]
fn crowns_tells_a_new_king_from_an_old_one() {
    for (variant, fen, text, crowns) in [
        (English, "W:W5:B12", "5-1", true),
        (English, "W:WK5:B12", "5-1", false),
        (English, "W:W9:B12", "9-5", false),
        (Russian, "W:Wb6:Bc7,e7", "b6xf6", true),
        (Brazilian, "W:Wb6:Bc7,e7", "b6xf6", false),
    ] {
        let start = position(variant, fen);
        assert_eq!(start.crowns(start.parse_move(text).unwrap()), crowns, "{fen} {text}");
    }
}

#[test]
fn a_move_from_another_position_is_refused() {
    let step = position(English, "W:W22,30:B1").parse_move("30-26").unwrap();
    assert_eq!(position(English, "W:W22,30:B18").play(step), Err(Refusal::CaptureRequired));
}

#[test]
fn impossible_set_ups_are_refused() {
    let on = |number| Bitboard::from(Square::from_number(English, number).unwrap());
    let none = Bitboard::EMPTY;
    for (white, black, kings, error) in [
        (Bitboard::from_bits(1 << 63), none, none, SetupError::OffBoard),
        (on(15), on(15), none, SetupError::Overlap),
        (on(15), on(16), on(17), SetupError::OwnerlessKing),
        (on(1), on(16), none, SetupError::UncrownedMan),
    ] {
        assert_eq!(
            Position::from_bitboards(English, Color::White, white, black, kings),
            Err(error)
        );
    }
}
