use naname_rules::{Game, MoveError, Position, Square, Variant, Variant::*};

use crate::{position, sorted};

fn written(start: &Position, text: &str) -> String {
    start.move_text(start.parse_move(text).unwrap())
}

#[test]
fn numbers_run_from_blacks_back_row() {
    for (number, name) in [(1, "b8"), (4, "h8"), (5, "a7"), (29, "a1"), (32, "g1")] {
        let square = Square::from_number(English, number).unwrap();
        assert_eq!(square.name(Russian).to_string(), name);
        assert_eq!(Square::parse(Russian, name), Ok(square));
    }
    assert_eq!(Square::parse(International, "a1"), Square::parse(International, "46"));
    assert_eq!(Square::from_number(English, 0), None);
    assert_eq!(Square::from_number(English, 33), None);
    assert_eq!(Square::from_number(International, 51), None);
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in ["11-15", "11x15", "11 15", " 11 - 15 ", "11–15", "１１－１５", "11ー15", "f6-e5"]
    {
        assert_eq!(written(&Position::start(English), text), "11-15", "{text}");
    }
    // The last has a Cyrillic letter.
    for text in ["c3-d4", "C3-D4", "c3d4", "c3:d4", "22-18", "cd4", "C-D4", "c3-d4!?", "с3-d4"] {
        assert_eq!(written(&Position::start(Russian), text), "c3-d4", "{text}");
    }
    for text in ["22x15", "22×15", "22X15", "22-15", "22:15"] {
        assert_eq!(written(&position(English, "W:W22:B18"), text), "22x15", "{text}");
    }
}

#[test]
fn a_move_may_be_copied_from_a_book() {
    let start = position(Russian, "W:We3:Bd4,d6,h8");
    for text in [
        "e3:e7X",
        "e3:e7×",
        "ee7х",
        "e3:e7! X",
        "еЗ:е7",
        "(e3xe7)",
        "e3-e7---A",
        "e3-e7!—b",
        "e3xc5 c5xe7",
        "e3xe7xd4xd6",
        "e3xe7xd6xd4",
    ] {
        assert_eq!(written(&start, text), "e3xe7", "{text}");
    }
}

#[test]
fn victims_after_the_ends_choose_a_capture_and_must_all_be_its_own() {
    let start = position(English, "W:W27:B15,16,23,24");
    assert_eq!(written(&start, "27x11x23x15"), "27x18x11");
    assert_eq!(written(&start, "27x11x16x24"), "27x20x11");
    for text in ["27x11x23", "27x11x23x16", "27x11x23x15x24"] {
        assert_eq!(start.parse_move(text).unwrap_err().code(), "no_such_capture", "{text}");
    }
}

#[test]
fn a_move_may_start_with_only_its_column() {
    let start = position(Russian, "W:Wc3,c5:Bd4,h8");
    assert_eq!(written(&start, "c:e5"), "c3xe5");
    let code = |text| start.parse_move(text).unwrap_err().code();
    assert_eq!(
        ["ab4", "cb6", "cd9", "cd4-"].map(code),
        ["no_piece", "capture_required", "no_such_square", "malformed_move"]
    );
    let kings = position(Russian, "W:WKc3,Kc5:Bh6");
    assert_eq!(kings.parse_routes("cd4").unwrap().len(), 2);
    assert_eq!(
        kings.parse_move("cd4"),
        Err(MoveError::Ambiguous(vec!["c5-d4".into(), "c3-d4".into()]))
    );
}

#[test]
fn a_capture_may_name_all_some_or_none_of_its_landings() {
    let start = position(English, "W:W31:B11,19,27");
    for text in ["31x24x15x8", "31x24x8", "31x15x8", "31x8"] {
        assert_eq!(written(&start, text), "31x8", "{text}");
    }
    assert!(start.parse_move("31x15x24x8").is_err());
}

#[test]
fn a_capture_is_written_in_full_only_when_its_ends_fit_two_moves() {
    for (variant, fen, texts) in [
        (English, "W:W27:B15,16,23,24", &["27x18x11", "27x20x11"][..]),
        (International, "W:WK4:B13,20,32,37", &["4x27x38x15", "4x31x42x15"]),
        (English, "W:WK26:B14,15,22,23", &["26x26"]),
        // A complete route means its own move, although a longer one shares its ends.
        (Russian, "W:WKc3:Be5,g5,b4,f2", &["c3xa5", "c3xf6xh4xe1xa5"]),
    ] {
        let start = position(variant, fen);
        assert_eq!(sorted(start.legal_moves().iter().map(|&mv| start.move_text(mv))), texts);
        for text in texts {
            assert_eq!(written(&start, text), *text);
        }
    }
}

#[test]
fn a_king_going_straight_on_is_written_just_behind_its_victim() {
    let start = position(Russian, "W:WKa1:Bb2,g7");
    let mv = start.parse_move("a1xe5xh8").unwrap();
    assert_eq!(start.route(mv).unwrap().text(Russian).to_string(), "a1xc3xh8");
}

#[test]
fn the_route_that_was_entered_is_kept() {
    let start = position(English, "W:WK26:B14,15,22,23");
    for text in ["26x17x10x19x26", "26x19x10x17x26"] {
        assert_eq!(Game::new(start).play_text(text).unwrap().text(English).to_string(), text);
    }
}

#[test]
fn an_ambiguous_capture_names_its_readings() {
    let error = position(English, "W:W27:B15,16,23,24").parse_move("27x11").unwrap_err();
    assert_eq!(error, MoveError::Ambiguous(vec!["27x18x11".into(), "27x20x11".into()]));
    assert_eq!(error.code(), "ambiguous_move");
}

#[test]
fn text_that_is_no_move_says_so() {
    let code = |text| Position::start(English).parse_move(text).unwrap_err().code();
    for text in ["", "11", "11-", "-15", "11--15", "11-15-", "11/15", "resign", "十一-十五"] {
        assert_eq!(code(text), "malformed_move", "{text}");
    }
    for text in ["11-33", "0-4", "1115", "a2-b3", "z9-a1", "11-99999999999999999999"] {
        assert_eq!(code(text), "no_such_square", "{text}");
    }
}

#[test]
fn a_replay_names_the_move_at_fault() {
    let error = Game::replay(Position::start(English), ["11-15", "22-18", "9-13"]).unwrap_err();
    assert_eq!((error.ply, error.cause.code()), (2, "capture_required"));
    assert!(error.to_string().starts_with("move 3 (9-13): "), "{error}");
}

#[test]
fn variants_are_read_by_name() {
    for &variant in Variant::ALL {
        assert_eq!(variant.to_string().to_uppercase().parse(), Ok(variant));
    }
    assert!("frisian".parse::<Variant>().unwrap_err().to_string().contains("`frisian`"));
}
