//! The same game comes out of any encoding.

use std::io::{ErrorKind, Read};

use encoding_rs::{EUC_JP, IBM866, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use naname_pdn::{Encoding, Reader};

use crate::{read, sound};

fn game(white: &str, black: &str) -> String {
    format!("[White \"{white}\"]\r\n[Black \"{black}\"]\r\n1. 11-15 23-19 *\r\n")
}

#[test]
fn old_encodings_are_worked_out() {
    for (encoding, white, black) in [
        (WINDOWS_1251, "Иванов П.", "Смирнова А."),
        (IBM866, "Иванов П.", "Смирнова А."),
        (KOI8_R, "Иванов П.", "Смирнова А."),
        (WINDOWS_1252, "Müller", "François"),
        (WINDOWS_1252, "José", "Smith"),
        (WINDOWS_1252, "O’Neil", "D’Orio"),
        (SHIFT_JIS, "山田 太郎", "佐藤 花子"),
        (SHIFT_JIS, "田中", "鈴木"),
        // Their second bytes are a backslash and a closing brace.
        (SHIFT_JIS, "能登 ソラ", "マキ"),
        (EUC_JP, "やまだ 太郎", "さとう 花子"),
    ] {
        let text = game(white, black);
        let games = read(encoding.encode(&text).0);
        assert_eq!(games[0].record(), Some(&sound(&text)), "{}", encoding.name());
    }
}

#[test]
fn cyrillic_letters_in_squares_tell_the_encoding() {
    for tags in ["", "[White \"Иванов\"]\n[Black \"Петров\"]\n"] {
        for moves in ["1. еЗ-d4 d6-c5 2. f2-еЗ", "1. cЗ-d4 d6-c5", "1. сd4 fе5 2. d:f6 g:е5"]
        {
            let text = format!("{tags}{moves}");
            for encoding in [WINDOWS_1251, IBM866, KOI8_R] {
                let games = read(encoding.encode(&text).0);
                assert_eq!(games[0].record(), Some(&sound(&text)), "{} {text}", encoding.name());
            }
        }
    }
    let latin = "[White \"José\"]\n1. c3–d4 f6–e5 2. d4×f6 termina acá";
    assert_eq!(read(WINDOWS_1252.encode(latin).0)[0].record(), Some(&sound(latin)));
}

#[test]
fn full_width_moves_are_read_from_shift_jis() {
    let bytes = SHIFT_JIS.encode("１．１１－１５　２２－１８　２．１５×２２").0;
    assert_eq!(read(bytes)[0].record().unwrap().plies(), 3);
}

#[test]
fn unicode_is_read_with_or_without_its_mark() {
    let text = game("山田", "Иванов");
    for mark in ["", "\u{feff}"] {
        let marked = format!("{mark}{text}");
        let wide =
            |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [marked.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            assert_eq!(read(bytes)[0].record(), Some(&sound(&text)));
        }
    }
}

#[test]
fn files_that_were_joined_keep_each_its_own_encoding() {
    let text = game("Иванов П.", "Смирнова А.");
    let marked = format!("\u{feff}{text}");
    let games =
        read([marked.as_bytes(), &WINDOWS_1251.encode(&text).0, marked.as_bytes()].concat());
    assert_eq!(games.len(), 3);
    assert!(games.iter().all(|game| game.record() == Some(&sound(&text))));
}

#[test]
fn an_old_encoding_may_first_show_late_in_a_file_with_no_line_breaks() {
    let (plain, late) = (game("a", "b").repeat(3000), game("山田 太郎", "佐藤 花子").repeat(3000));
    let games = read(SHIFT_JIS.encode(&(plain + &late).replace("\r\n", " ")).0);
    assert_eq!(games.len(), 6000);
    assert!(games[3000..].iter().all(|game| game.tags().get("Black") == Some("佐藤 花子")));
}

#[test]
fn an_early_dash_does_not_settle_the_encoding() {
    let text =
        game("a – b", "c") + &game("a", "b").repeat(3000) + &game("Иванов П.", "Смирнова А.");
    assert_eq!(read(WINDOWS_1251.encode(&text).0)[3001].tags().get("White"), Some("Иванов П."));
}

#[test]
fn a_file_that_must_be_saved_otherwise_says_how() {
    for (bytes, advice) in [
        (&b"{\\rtf1\\ansi 1. 11-15}"[..], "plain text"),
        (b"%PDF-1.7\n", "plain text"),
        (b"\xff\xfe\0\0[\0\0\0", "UTF-8"),
    ] {
        assert!(Reader::new(bytes).next().unwrap().unwrap_err().to_string().ends_with(advice));
    }
}

#[test]
fn a_given_encoding_overrules_the_guess() {
    let bytes = b"[White \"\xe9\"]";
    for (name, white) in [("cp1251", "й"), ("DOS 866", "щ"), ("Latin-1", "é")] {
        let mut reader = Reader::new(&bytes[..]).encoding(name.parse::<Encoding>().unwrap());
        assert_eq!(reader.next().unwrap().unwrap().tags().get("White"), Some(white));
    }
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn zero_bytes_that_pad_a_field_or_a_line_are_passed_over() {
    assert_eq!(
        sound("[White \"a\0\"]\0\n1. 11-15\0 23-19\0\0"),
        sound("[White \"a\"] 1. 11-15 23-19")
    );
}

#[test]
fn what_is_not_text_is_refused_at_once() {
    let zip = b"PK\x03\x04\x14\0\0\0\x08\0\x8d\x51".chain(std::io::repeat(0xe7));
    for input in [Box::new(zip) as Box<dyn Read>, Box::new(std::io::repeat(0))] {
        let errors: Vec<_> = Reader::new(input).map(|entry| entry.unwrap_err().kind()).collect();
        assert_eq!(errors, [ErrorKind::InvalidData]);
    }
}
