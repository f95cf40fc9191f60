//! The books that come with the crate, and the file format.
#![cfg(test)]

use std::collections::HashSet;

use naname_book::{Book, BookError};
use naname_rules::{Game, Move, Position, Variant};

fn shipped(variant: Variant) -> Vec<u8> {
    std::fs::read(format!("{}/books/{variant}.book", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn after(moves: &str) -> Position {
    *Game::replay(Position::start(Variant::English), moves.split_whitespace()).unwrap().position()
}

/// The position after `moves`, where the move `best` has `score` and every other loses two men.
fn searched(moves: &str, best: &str, score: i32) -> (Position, Vec<(Move, i32)>) {
    let position = after(moves);
    let scored = |mv| (mv, if position.move_text(mv) == best { score } else { -200 });
    (position, position.legal_moves().into_iter().map(scored).collect())
}

#[test]
fn each_variant_has_a_large_book_in_a_small_file() {
    for &variant in Variant::ALL {
        let (book, file) = (Book::embedded(variant).unwrap(), shipped(variant));
        assert_eq!(book.variant(), variant);
        let with_a_choice = book.positions().filter(|at| book.moves(at).len() > 1).count();
        assert!(with_a_choice >= 20_000 && file.len() <= 150_000, "{variant}");
        assert!(Book::from_bytes(&book.to_bytes()).unwrap() == book);
    }
}

#[test]
fn the_english_book_goes_on_from_every_ballot() {
    let book = Book::embedded(Variant::English).unwrap();
    let ballots = include_str!("../../../web/content/openings/three-move.txt");
    assert_eq!(ballots.lines().count(), 156);
    for ballot in ballots.lines() {
        assert!(book.best(&after(ballot)).is_some(), "{ballot}");
    }
}

#[test]
fn the_chosen_openings_are_varied_and_sound() {
    for &variant in Variant::ALL {
        let (book, mut ends) = (Book::embedded(variant).unwrap(), HashSet::new());
        let first = |seed| book.choose(&Position::start(variant), seed).unwrap().mv;
        assert!((0..200).map(first).collect::<HashSet<_>>().len() >= 2, "{variant}");
        for seed in 0..200 {
            let (mut position, mut plies) = (Position::start(variant), 0);
            while let Some(chosen) = book.choose(&position, seed) {
                assert_eq!(book.choose(&position, seed), Some(chosen));
                assert!(
                    chosen.score >= (book.moves(&position)[0].score - 8).min(-10)
                        && chosen.score > -50
                );
                (position, plies) = (position.play(chosen.mv).unwrap(), plies + 1);
            }
            assert!(plies >= 3, "{variant}, seed {seed}");
            ends.insert(position);
        }
        assert!(ends.len() >= 50, "{variant}: {}", ends.len());
    }
}

#[test]
fn a_score_comes_from_the_end_of_the_line_by_any_order_of_moves() {
    let mut book = Book::empty(Variant::English);
    book.extend([
        searched("", "9-13", 0),
        searched("9-13", "24-20", 0),
        searched("9-13 24-20", "11-15", 0),
        searched("11-15", "24-20", 0),
        searched("11-15 24-20", "9-13", 0),
        searched("9-13 24-20 11-15", "22-17", -40),
        searched("10-14 24-19", "7-10", 0),
    ])
    .unwrap();
    assert_eq!(book.positions().len(), 6, "no book move leads to the last");
    let start = after("");
    let lines = book.moves(&start).iter().map(|entry| {
        (start.line_text(&book.line(&start, entry.mv)).join(" "), entry.score, entry.plies)
    });
    assert_eq!(
        lines.take(3).collect::<Vec<_>>(),
        [
            ("9-13 24-20 11-15 22-17".into(), 40, 3),
            ("11-15 24-20 9-13 22-17".into(), 40, 3),
            ("9-14".into(), -199, 0),
        ]
    );
    assert!(book.best(&start).is_some() && book.best(&after("9-13")).is_none());
    assert_eq!(book.moves(&after("12-16")), []);
}

#[test]
fn a_file_of_version_1_reads_as_it_always_did() {
    let book = Book::from_bytes(include_bytes!("version-1.book")).unwrap();
    let start = Position::start(Variant::Russian);
    let third = book.moves(&start)[2];
    assert_eq!(book.positions().filter(|at| book.moves(at).len() > 1).count(), 100);
    assert_eq!(
        (third.score, start.line_text(&book.line(&start, third.mv)).join(" ")),
        (-4, "g3-f4 f6-g5 c3-b4 b6-a5".into())
    );
}

#[test]
fn a_score_is_kept_nearly_exactly() {
    for score in (-2_000..=2_000).step_by(7) {
        let mut book = Book::empty(Variant::English);
        book.extend([searched("", "11-15", score)]).unwrap();
        let eleven = after("").parse_move("11-15").unwrap();
        let kept = book.moves(&after("")).iter().find(|entry| entry.mv == eleven).unwrap().score;
        assert!((kept - score).abs() <= 2 + score.abs() / 20, "{score} as {kept}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = &shipped(Variant::English);
    let error = |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b""), BookError::Foreign);
    assert_eq!(error(b"<!doctype html>"), BookError::Foreign);
    assert_eq!(error(b"NanameBk\x02\0"), BookError::Version(2));
    for length in [8, 9, 10, 1000, file.len() - 1] {
        assert_eq!(error(&file[..length]), BookError::Damaged, "{length}");
    }
    for at in [10, 100, file.len() / 2, file.len() - 1] {
        let mut altered = file.clone();
        altered[at] ^= 1;
        assert_eq!(error(&altered), BookError::Damaged, "{at}");
    }
}

#[test]
fn a_file_with_a_right_checksum_and_a_wrong_tree_is_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        // Zeros make lines go on, so these reach kings, the end of the game and the limit on plies.
        let zeros = rng.u8(1..=100);
        let moves: Vec<u8> = (0..rng.usize(8..3_000))
            .map(|_| if rng.u8(..100) < zeros { 0 } else { rng.u8(..) })
            .collect();
        let tops: Vec<i8> = (0..3_000).map(|_| rng.i8(..)).collect();
        let variant = *rng.choice(Variant::ALL).unwrap();
        let body = postcard::to_allocvec(&(variant, tops, moves)).unwrap();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&body, 1);
        let file = [&b"NanameBk\x01\0"[..], &packed].concat();
        assert_eq!(Book::from_bytes(&file).unwrap_err(), BookError::Damaged);
    }
}
