//! `book`, and `best --book`.

use crate::support::{naname, run};

#[test]
fn the_book_lists_every_move_best_first_and_none_outside_it() {
    let listed = run(&mut naname(&["book", "--play", "11-15 23-19", "--json"]), 0).json();
    let legal = run(&mut naname(&["moves", "--play", "11-15 23-19", "--json"]), 0).json();
    let moves = listed["moves"].as_array().unwrap();
    assert_eq!(moves.len(), legal["moves"].as_array().unwrap().len());
    assert!(moves.is_sorted_by_key(|entry| -entry["score"].as_i64().unwrap()));
    assert!(moves.iter().all(|entry| entry["line"][0] == entry["move"]));

    let outside = ["book", "--fen", "B:W18,24:B12,16"];
    assert_eq!(run(naname(&outside).arg("--json"), 0).out, "{\"moves\":[]}\n");
    assert!(run(&mut naname(&outside), 0).out.ends_with("does not have this position.\n"));
}

#[test]
fn best_uses_the_book_only_when_asked_and_where_it_has_the_position() {
    let best = |flags: &[&str]| run(naname(&["best", "--json"]).args(flags), 0).json();
    let listed = run(&mut naname(&["book", "--json"]), 0).json();
    let from_book = best(&["--book", "--lines", "2"]);
    assert_eq!((&from_book["book"], &from_book["nodes"]), (&true.into(), &0.into()));
    assert_eq!(from_book["line"], listed["moves"][0]["line"]);
    assert_eq!(from_book["others"][0], listed["moves"][1]);
    assert_eq!(best(&["--book", "--level", "10"])["book"], true);
    assert!(best(&["--depth", "2"]).get("book").is_none());
    assert!(best(&["--book", "--depth", "2", "--fen", "B:W18,24:B12,16"])["nodes"] != 0);
}

#[test]
fn a_bad_book_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let (cut, russian) = (folder.path().join("cut.book"), "crates/book/books/russian.book");
    std::fs::write(&cut, &std::fs::read(russian).unwrap()[..5_000]).unwrap();
    for command in ["book", "best"] {
        run(naname(&[command, "--book-file"]).arg(&cut), 1)
            .assert_only_says("cut.book: the opening book is damaged");
        run(&mut naname(&[command, "--book-file", russian]), 1)
            .assert_only_says("russian.book is a book for russian, not for english");
    }
}
