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
    assert_eq!(Position::start(Pool), position(Pool, "B:W21-32:B1-12"));
    assert_eq!(Position::start(Italian), position(Italian, "W:W21-32:B1-12"));
    assert_eq!(Position::start(Spanish), position(Spanish, "W:W1-12:B21-32"));
    assert_eq!(Position::start(Czech), position(Czech, "W:W21-32:B1-12"));
}

#[test]
fn mirrored_boards_are_numbered_and_drawn_as_their_players_have_them() {
    for (variant, names) in [
        (Pool, ["b8", "h8", "a1", "g1"]),
        (Italian, ["a8", "g8", "b1", "h1"]),
        (Spanish, ["h1", "b1", "g8", "a8"]),
    ] {
        for (number, name) in [1, 4, 29, 32].into_iter().zip(names) {
            assert_eq!(Square::parse(variant, name).unwrap().number(variant), number, "{variant}");
        }
    }
    assert!(Square::parse(Italian, "a1").is_err());
    assert_eq!(position(Spanish, "W:W12,1-3:B32,K5").fen(), "W:W1,2,3,12:BK5,32");
    assert_eq!(
        Position::start(Italian).parse_move("ba4"),
        Position::start(Italian).parse_move("21-17")
    );
}

#[test]
fn every_square_is_found_again_by_its_number_and_by_its_place() {
    for &variant in Variant::ALL {
        assert_eq!(variant.numbered_squares().collect::<Bitboard>(), variant.squares());
        for (number, square) in (1..).zip(variant.numbered_squares()) {
            assert_eq!(square.number(variant), number);
            assert_eq!(variant.square_at(square.row(), square.file(variant)), Some(square));
        }
    }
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
