//! The input is a FEN on the first line, and a move on each later one. Every move that parses is
//! legal, and every legal move round-trips through its short text and its full one.
#![no_main]

use libfuzzer_sys::fuzz_target;
use naname_rules::{MoveError, Position, Variant};

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (fen, moves) = text.split_once('\n').unwrap_or((&text, ""));
    for &variant in Variant::ALL {
        let mut position = Position::from_fen(variant, fen).unwrap_or(Position::start(variant));
        check_round_trip(&position);
        for text in moves.lines() {
            let read = position.parse_move(text);
            assert_eq!(read, position.parse_route(text).map(|route| route.to_move()));
            match read {
                Ok(mv) => {
                    position = position.play(mv).unwrap();
                    check_round_trip(&position);
                }
                Err(MoveError::Ambiguous(readings)) => {
                    assert!(readings.len() > 1);
                    assert!(readings.iter().take(8).all(|full| position.parse_move(full).is_ok()));
                }
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
            }
        }
    }
});

fn check_round_trip(position: &Position) {
    // A composed position can have thousands of captures.
    for &mv in position.legal_moves().iter().take(8) {
        assert_eq!(position.parse_move(&position.move_text(mv)), Ok(mv), "{position:?}");
        let route = position.route(mv).unwrap();
        let in_full = route.text(position.variant()).to_string();
        assert_eq!(position.parse_route(&in_full), Ok(route), "{position:?}");
    }
}
