use naname_rules::{FenWarning, Position, Variant::*};

use crate::position;

#[test]
fn every_usual_spelling_reads_as_the_same_position() {
    for fen in [
        "B:WK10,18,19,20:B12,16,K22",
        "B:W18,19,20,K10:B12,16,K22",
        "B:B12,16,K22:W18-20,K10",
        "B:W18-20,K10:B12,16,K22.",
        "B:W18-20,K10:B12,16,K22:H0:F1",
        " b : w 18 - 20, k10 : b 12, 16, K 22, ",
        "\"B:W18-20,K10:B12,16,K22\"",
        "[FEN \"B:W18-20,K10:B12,16,K22.\"]",
        "Ｂ：Ｗ１８－２０、Ｋ１０：Ｂ１２，１６，Ｋ２２",
        "[fen “B:W18-20,K10:B12,16,K22”]",
        "FEN: 'B:W18-20,K10:B12,16,K22'\r\n",
        "B:W18 19 20 K10:B12 16 K22",
        "B;W18-20,K10;B12,16,K22;",
        "\u{feff}B:W18-20,K10:B12,16,K22\u{200b}。",
        "B:Wd4,F4,h4,Kd6:Bh6,g5,Kc3",
    ] {
        assert_eq!(position(English, fen).fen(), "B:WK10,18,19,20:B12,16,K22", "{fen}");
    }
}

#[test]
fn algebraic_variants_read_numbers_and_write_names() {
    assert_eq!(position(Russian, "W:W29,K32:B1,4").fen(), "W:Wa1,Kg1:Bb8,h8");
    // The b of a square's name is not the B of Black's list.
    assert_eq!(position(Brazilian, "w:wb4:bb6").fen(), "W:Wb4:Bb6");
}

#[test]
fn a_list_may_be_empty_and_a_range_may_be_of_kings() {
    assert_eq!(position(International, "B:W50:B").fen(), "B:W50:B");
    assert_eq!(position(International, "W:WK49-50:BK1-K2").fen(), "W:WK49,K50:BK1,K2");
}

#[test]
fn a_man_on_its_crowning_row_is_crowned_with_a_warning() {
    let (read, warnings) = Position::from_fen_with_warnings(English, "W:W2,K3,29:B4,30").unwrap();
    assert_eq!(read.fen(), "W:WK2,K3,29:B4,K30");
    assert_eq!(warnings, ["2", "30"].map(|square| FenWarning::Crowned(square.into())));
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (variant, fen, code, subject, words) in [
        (English, "", "turn", "", "side to move"),
        (English, "W21-32:B1-12", "turn", "W21-32", "side to move"),
        (English, "8/8/8/8 w - -", "turn", "8/8/8/8 w - -", "side to move"),
        (English, "W:W21:R1", "list", "R1", "`R1` is not a list"),
        (Russian, "W:Wa1:b8,d8", "list", "b8,d8", "begin it with W or B"),
        (English, "W", "missing_list", "white", "missing"),
        (English, "W:W21", "missing_list", "black", "missing"),
        (English, "W:W21:W22:B1", "repeated_list", "white", "two lists"),
        (English, "W:W33:B1", "no_such_square", "33", "33 is not on the 8x8 board"),
        (English, "W:W0:B1", "no_such_square", "0", "0 is not on"),
        (English, "W:W277:B1", "no_such_square", "277", "277 is not on"),
        (English, "W:W21-50:B1", "no_such_square", "50", "50 is not on"),
        (English, "W:W2l:B1", "no_such_square", "2l", "`2l` is not a square"),
        (English, "W:W21,1 9:B2", "no_such_square", "1 9", "`1 9` is not a square"),
        (International, "W:W51:B1", "no_such_square", "51", "10x10"),
        (Russian, "W:Wi1:Bb8", "no_such_square", "i1", "i1 is not on"),
        (Russian, "W:Wa9:Bb8", "no_such_square", "a9", "a9 is not on"),
        (Russian, "W:Wb0:Bb8", "no_such_square", "b0", "b0 is not on"),
        (Russian, "W:Wa2:Bb8", "light_square", "a2", "a2 is a light square"),
        (English, "W:W32-21:B1", "range", "32-21", "lower number first"),
        (Russian, "W:Wa1-g1:Bb8", "range", "a1-g1", "not a range"),
        (English, "W:W21,21:B1", "repeated_square", "21", "21 is listed twice"),
        (English, "W:W12-20:B1-12", "repeated_square", "12", "12 is listed twice"),
        (Russian, "W:Wa1,K29:Bb8", "repeated_square", "a1", "a1 is listed twice"),
    ] {
        let error = Position::from_fen(variant, fen).unwrap_err();
        assert_eq!((error.code(), error.subject()), (code, subject), "{fen}");
        assert!(error.to_string().contains(words), "{fen}: {error}");
    }
}

#[test]
fn a_message_quotes_only_a_short_printable_part_of_the_input() {
    let message = Position::from_fen(English, &"\u{1b}長".repeat(5000)).unwrap_err().to_string();
    assert!(message.chars().count() < 150 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn the_second_of_four_fields_is_the_side_to_move() {
    for (written, fen) in [
        ("W:B:W33,K48:B9", "B:W33,K48:B9"),
        ("W:W:W33:B9", "W:W33:B9"),
        ("W:W:W:B9", "W:W:B9"),
        ("W:B:W33:B:H0:F1", "B:W33:B"),
        ("W:W:B9", "W:W:B9"),
        ("W:B:W33:H0", "W:W33:B"),
    ] {
        assert_eq!(Position::from_fen(International, written).unwrap().fen(), fen);
    }
}
