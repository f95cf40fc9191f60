//! No input causes a panic, and every message, position and game that parses also round-trips.
#![no_main]

use libfuzzer_sys::fuzz_target;
use naname_hub::unstable::{Message, line_text, parse_game, parse_position, position_text};
use naname_rules::{Position, Variant};

fuzz_target!(|bytes: &[u8]| {
    let mut input = bytes;
    while let Ok(Some(message)) = Message::read(&mut input) {
        assert_eq!(Message::parse(&message.to_string()).as_ref(), Some(&message));
        Variant::ALL.iter().copied().for_each(|variant| check_game(variant, &message));
    }
});

fn check_game(variant: Variant, message: &Message) {
    let written = message.get("pos").unwrap_or_default();
    let start = parse_position(variant, written)
        .inspect(|position| assert_eq!(position_text(position), written))
        .unwrap_or(Position::start(variant));
    if let Ok(game) = parse_game(start, message.get("moves").unwrap_or_default()) {
        let moves = line_text(variant, game.history().map(|(_, mv)| mv));
        let again = parse_game(start, &moves).unwrap();
        assert!(again.history().eq(game.history()), "{moves}");
    }
}
