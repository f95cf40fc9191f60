use naname_hub::unstable::*;
use naname_rules::{Position, Variant};
use proptest::prelude::*;

#[test]
fn a_line_is_a_command_with_values_and_flags() {
    let line =
        Message::parse("  pos  a=1 moves=\"32-28  19-23\" flag a=2 empty= path=x=y\r\n").unwrap();
    assert_eq!(line.command(), "pos");
    let values = ["a", "moves", "flag", "empty", "path", "absent"].map(|name| line.get(name));
    assert_eq!(values, [Some("2"), Some("32-28  19-23"), Some(""), Some(""), Some("x=y"), None]);
    assert_eq!(Message::parse("pos moves=\"1-6 2-7\n").unwrap().get("moves"), Some("1-6 2-7"));
    assert_eq!(["", " \t", "=", "\"go\""].map(Message::parse), [None, None, None, None]);
}

#[test]
fn a_value_cannot_break_out_of_its_line() {
    let line = Message::new("error").with("message", "a\"\nquit");
    assert_eq!(line.to_string(), "error message=\"a' quit\"");
}

#[test]
fn squares_are_numbered_alike_on_both_boards() {
    let start = |variant| position_text(&Position::start(variant));
    let board = |men, empty| ["b".repeat(men), "e".repeat(empty), "w".repeat(men)].concat();
    assert_eq!(start(Variant::International), format!("W{}", board(20, 10)));
    assert_eq!(start(Variant::English), format!("B{}", board(12, 8)));
    assert_eq!(start(Variant::Russian), format!("W{}", board(12, 8)));
    let russian = Position::start(Variant::Russian);
    assert_eq!(move_text(Variant::Russian, russian.parse_move("c3-d4").unwrap()), "22-18");
}

#[test]
fn victims_are_written_in_numeric_order_on_a_mirrored_board() {
    let position = Position::from_fen(Variant::Spanish, "W:W1:B5,14").unwrap();
    assert_eq!(move_text(Variant::Spanish, position.legal_moves()[0]), "1x19x5x14");
}

#[test]
fn a_capture_is_identified_by_its_victims() {
    let position = Position::from_fen(Variant::English, "W:W27:B15,16,23,24").unwrap();
    let left = position.parse_move("27x18x11").unwrap();
    assert_eq!(move_text(Variant::English, left), "27x11x15x23");
    assert_eq!(parse_move(&position, "27x11x23x15"), Ok(left));
    for text in ["27x11", "27x18x11", "27x11x23", "27x11x23x15x", "27", "", "27x99", "２７x11"] {
        assert!(parse_move(&position, text).is_err(), "{text}");
    }
}

proptest! {
    #[test]
    fn a_parsed_message_round_trips(text in "[a-c=\" \t\r\né]{0,24}|.*") {
        if let Some(message) = Message::parse(&text) {
            prop_assert_eq!(Message::parse(&message.to_string()), Some(message));
        }
    }

    #[test]
    fn positions_and_moves_round_trip(variant in 0..Variant::ALL.len(), choices in any::<[u8; 32]>()) {
        let variant = Variant::ALL[variant];
        let mut position = Position::start(variant);
        for &choice in choices.iter().cycle().take(100) {
            prop_assert_eq!(parse_position(variant, &position_text(&position)), Ok(position));
            let moves = position.legal_moves();
            let Some(&mv) = moves.get(usize::from(choice) % moves.len().max(1)) else { break };
            prop_assert_eq!(parse_move(&position, &move_text(variant, mv)), Ok(mv));
            position = position.play_unchecked(mv);
        }
    }
}
