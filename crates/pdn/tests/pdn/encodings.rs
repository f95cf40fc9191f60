//! The same game comes out of any encoding.

use std::io::{ErrorKind, Read};

use encoding_rs::{EUC_JP, IBM866, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use naname_pdn::{Encoding, Entry, Reader, unstable::GUESS_BYTES};

use crate::{read, read_valid};

fn game(white: &str, black: &str) -> String {
    format!("[White \"{white}\"]\r\n[Black \"{black}\"]\r\n1. 11-15 23-19 *\r\n")
}

fn read_as(encoding: &str, bytes: &[u8]) -> Vec<Entry> {
    Reader::new(bytes).encoding(encoding.parse::<Encoding>().unwrap()).map(Result::unwrap).collect()
}

#[test]
fn old_encodings_are_guessed() {
    for (encoding, white, black) in [
        (WINDOWS_1251, "Иванов П.", "Смирнова А."),
        (IBM866, "Иванов П.", "Смирнова А."),
        (KOI8_R, "Иванов П.", "Смирнова А."),
        (WINDOWS_1252, "Müller", "François"),
        (WINDOWS_1252, "José", "Smith"),
        (WINDOWS_1252, "O’Neil", "D’Orio"),
        (SHIFT_JIS, "山田 太郎", "佐藤 花子"),
        // Their second bytes are a backslash and a closing brace.
        (SHIFT_JIS, "能登 ソラ", "マキ"),
        (EUC_JP, "やまだ 太郎", "さとう 花子"),
    ] {
        let text = game(white, black);
        let games = read(encoding.encode(&text).0);
        assert_eq!(games[0].record(), Some(&read_valid(&text)), "{}", encoding.name());
    }
}

#[test]
fn a_language_decides_the_guess_for_a_short_text() {
    for (language, encoding, text) in [
        ("ja", SHIFT_JIS, game("田中", "鈴木")),
        ("JA-jp", SHIFT_JIS, game("田中", "鈴木")),
        ("ru", WINDOWS_1251, "1. cЗ-d4 d6-c5".into()),
        ("ja", WINDOWS_1251, game("Иванов П.", "Смирнова А.")),
        ("Not.a.tag: é", WINDOWS_1252, game("Müller", "François")),
    ] {
        let bytes = encoding.encode(&text).0;
        let entry = Reader::new(&bytes[..]).language(language).next().unwrap().unwrap();
        assert_eq!(entry.record(), Some(&read_valid(&text)), "{language} {text}");
    }
}

#[test]
fn cyrillic_letters_in_squares_need_russian_words_or_a_given_encoding() {
    for moves in ["1. еЗ-d4 d6-c5 2. f2-еЗ", "1. cЗ-d4 d6-c5", "1. сd4 fе5 2. d:f6 g:е5"] {
        let text = format!("[White \"Иванов\"]\n[Black \"Петров\"]\n{moves}");
        for encoding in [WINDOWS_1251, IBM866, KOI8_R] {
            let guessed = read(encoding.encode(&text).0);
            assert_eq!(guessed[0].record(), Some(&read_valid(&text)), "{} {text}", encoding.name());
            let given = read_as(encoding.name(), &encoding.encode(moves).0);
            assert_eq!(given[0].record(), Some(&read_valid(moves)), "{} {moves}", encoding.name());
        }
    }
    let latin = "[White \"José\"]\n1. c3–d4 f6–e5 2. d4×f6 termina acá";
    assert_eq!(read(WINDOWS_1252.encode(latin).0)[0].record(), Some(&read_valid(latin)));
}

#[test]
fn full_width_moves_are_read_from_shift_jis() {
    let bytes = SHIFT_JIS.encode("１．１１－１５　２２－１８　２．１５×２２").0;
    assert_eq!(read(bytes)[0].record().unwrap().plies(), 3);
}

#[test]
fn a_byte_order_mark_decides_and_utf16_without_one_must_be_named() {
    let text = game("山田", "Иванов");
    let expected = read_valid(&text);
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
    for bytes in [marked.as_bytes(), &little, &big] {
        assert_eq!(read(bytes)[0].record(), Some(&expected));
        assert_eq!(read_as("cp866", bytes)[0].record(), Some(&expected));
    }
    for (name, unmarked) in [("utf-16le", &little[2..]), ("utf-16be", &big[2..])] {
        assert!(Reader::new(unmarked).next().unwrap().unwrap_err().to_string().contains(name));
        assert_eq!(read_as(name, unmarked)[0].record(), Some(&expected));
    }
}

#[test]
fn a_utf8_character_may_span_two_blocks() {
    for padding in 0..4 {
        let name = "𠮷".repeat(40_000);
        let text = " ".repeat(padding) + &game(&name, "b");
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(reader.next().unwrap().unwrap().tags().get("White"), Some(&*name));
        assert_eq!(reader.guessed_encoding(), None);
    }
}

#[test]
fn utf8_is_kept_up_to_the_first_line_that_is_not() {
    let text = game("Иванов П.", "Смирнова А.");
    let games = read([text.as_bytes(), &WINDOWS_1251.encode(&text).0].concat());
    assert_eq!(games.len(), 2);
    assert!(games.iter().all(|game| game.record() == Some(&read_valid(&text))));
}

#[test]
fn a_broken_character_costs_only_itself_if_utf8_is_given() {
    let bytes = [b"[Site \"\xe5\xb1\"]\n", game("山田", "b").as_bytes()].concat();
    assert_eq!(read_as("utf-8", &bytes)[0].tags().get("White"), Some("山田"));
}

#[test]
fn the_guess_reads_only_so_far_ahead() {
    let start = WINDOWS_1251.encode(&game("Иванов П.", "Смирнова А.").repeat(2)).0.into_owned();
    let mut endless = start.as_slice().chain(std::io::repeat(b' ')).take(u64::MAX);
    let entry = Reader::new(&mut endless).next().unwrap().unwrap();
    assert_eq!(entry.tags().get("White"), Some("Иванов П."));
    assert!(u64::MAX - endless.limit() < 4 * GUESS_BYTES as u64);
}

#[test]
fn an_old_encoding_may_first_show_late_in_a_file_with_no_line_breaks() {
    let (plain, late) = (game("a", "b").repeat(3000), game("山田 太郎", "佐藤 花子").repeat(3000));
    let games = read(SHIFT_JIS.encode(&(plain + &late).replace("\r\n", " ")).0);
    assert_eq!(games.len(), 6000);
    assert!(games[3000..].iter().all(|game| game.tags().get("Black") == Some("佐藤 花子")));
}

#[test]
fn an_early_dash_does_not_decide_the_encoding() {
    let text =
        game("a – b", "c") + &game("a", "b").repeat(3000) + &game("Иванов П.", "Смирнова А.");
    assert_eq!(read(WINDOWS_1251.encode(&text).0)[3001].tags().get("White"), Some("Иванов П."));
}

#[test]
fn a_file_in_another_format_is_refused_with_advice() {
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
fn zero_bytes_that_pad_a_field_or_a_line_are_ignored() {
    assert_eq!(
        read_valid("[White \"a\0\"]\0\n1. 11-15\0 23-19\0\0"),
        read_valid("[White \"a\"] 1. 11-15 23-19")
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
