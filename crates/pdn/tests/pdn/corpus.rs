//! Other people's files, which are not part of the project. `cargo xtask test records` runs this.

use std::{collections::BTreeMap, env, fs, path::PathBuf};

use naname_pdn::{Cause, Entry};
use naname_rules::{Position, Variant};

use crate::read;

const NEEDS: &str = "PDN_CORPUS must name the folder that holds expected.tsv";

fn corpus() -> PathBuf {
    env::var_os("PDN_CORPUS").expect(NEEDS).into()
}

fn file(name: &str) -> Vec<Entry> {
    read(fs::read(corpus().join(name)).unwrap())
}

#[test]
#[ignore = "needs PDN_CORPUS"]
fn every_game_ends_as_expected() {
    let table = fs::read_to_string(corpus().join("expected.tsv")).unwrap();
    let mut files = BTreeMap::<&str, Vec<Vec<&str>>>::new();
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        files.entry(row[0]).or_default().push(row);
    }
    assert!(!files.is_empty());
    for (name, rows) in files {
        let games = file(name);
        assert_eq!(games.len(), rows.len(), "{name}");
        for (entry, row) in games.iter().zip(rows) {
            let [_, number, variant, status, plies, fen] = row[..] else { panic!("{row:?}") };
            let context = format!("{name}, game {number}: {:?}", entry.faults);
            let record = entry.record().expect(&context);
            assert_eq!(entry.number.to_string(), number, "{context}");
            assert_eq!(record.variant().name(), variant, "{context}");
            assert_eq!(record.plies().to_string(), plies, "{context}");
            assert_eq!(
                record.end(),
                Position::from_fen(record.variant(), fen).unwrap(),
                "{context}"
            );
            assert_eq!(entry.faults.is_empty(), !status.starts_with("illegal"), "{context}");

            let again = read(record.to_string());
            assert_eq!(again[0].record().unwrap().line, record.line, "{context}");
        }
    }
}

#[test]
#[ignore = "needs PDN_CORPUS"]
fn old_encodings_are_recognised() {
    let (dos, utf8) = (file("encodings/ussr1947.cp866.pdn"), file("russian/ussr1947.pdn"));
    assert!(dos.len() > 10);
    assert!(dos.iter().zip(&utf8).all(|(dos, utf8)| dos.record() == utf8.record()));
    let latin = file("encodings/40Camp.latin1.pdn");
    assert!(latin[0].tags().get("Event").unwrap().starts_with("40° "));
}

#[test]
#[ignore = "needs PDN_CORPUS"]
fn czech_games_are_not_taken_for_russian_ones() {
    let games = file("other_variants/czech_mrdrcd07.pdn");
    assert!(games.len() > 10);
    for game in games {
        assert_eq!((game.record().unwrap().variant(), &game.faults[..]), (Variant::Czech, &[][..]));
    }
}

#[test]
#[ignore = "needs PDN_CORPUS"]
fn the_standards_own_tests_pass() {
    for path in fs::read_dir(corpus().join("syntax")).unwrap() {
        let name = path.unwrap().file_name().into_string().unwrap();
        let games = file(&format!("syntax/{name}"));
        // They test the grammar, and not all of their moves are legal.
        let mut faults = games.iter().flat_map(|game| &game.faults);
        let refused = faults.any(|fault| !matches!(fault.cause, Cause::Move(_)));
        assert!(!games.is_empty(), "{name}");
        assert_eq!(refused, name.contains("MUST_FAIL"), "{name}");
    }
}
