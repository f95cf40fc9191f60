//! The search with endgame tables.

use std::sync::Arc;

use naname_engine::{Engine, Level, Limits, Score};
use naname_rules::Variant;
use naname_tables::{Tables, Value};

use crate::game;

fn engine_with(variant: Variant, material: &str) -> (Engine, Arc<Tables>) {
    let (mut engine, tables) = (Engine::new(), Arc::new(Tables::new(variant)));
    engine.set_tables(tables.clone());
    tables.build(material.parse().unwrap()).unwrap();
    (engine, tables)
}

#[test]
fn a_won_ending_is_won_in_the_fewest_moves_with_no_search() {
    let (mut engine, tables) = engine_with(Variant::Russian, "3k-1k");
    let mut game = game(Variant::Russian, "W:WKa1,Kc1,Ke1:BKb8");
    let value = tables.probe(game.position()).unwrap();
    let first = engine.search(&game, &Limits::new().nodes(1)).unwrap();
    assert_eq!(first.best().proven(), Some(value));
    assert_eq!(first.score().plies_to_win(), value.plies().map(u32::from));
    assert_eq!(Some(first.best().moves().len()), value.plies().map(usize::from));
    while let Some(analysis) = engine.search(&game, &Limits::new().nodes(1)) {
        game.play(analysis.best_move()).unwrap();
    }
    assert_eq!(Some(game.ply()), value.plies().map(usize::from));
}

#[test]
fn every_line_of_an_ending_has_its_result() {
    let (mut engine, tables) = engine_with(Variant::Russian, "3k-1k");
    for fen in ["W:WKa1,Kc1,Ke1:BKb8", "B:WKc1,Ke1,Kg1:BKh8"] {
        let game = game(Variant::Russian, fen);
        let analysis = engine.search(&game, &Limits::new().nodes(5_000).lines(50)).unwrap();
        let verdicts = tables.verdicts(&game).unwrap();
        assert_eq!(analysis.lines().len(), verdicts.len());
        assert!(analysis.lines().is_sorted_by_key(|line| -line.score()));
        for line in analysis.lines() {
            let verdict = verdicts.iter().find(|(mv, _)| *mv == line.first_move()).unwrap().1;
            assert_eq!(line.proven(), verdict.proven(), "{fen}");
        }
    }
}

#[test]
fn in_a_drawn_ending_it_keeps_its_pieces() {
    let (mut engine, _) = engine_with(Variant::Russian, "3k-1k");
    let mut game = game(Variant::Russian, "W:WKc1,Ke1,Kg1:BKh8");
    while game.outcome().is_none() {
        let analysis = engine.search(&game, &Limits::new().nodes(5_000)).unwrap();
        assert_eq!((analysis.score(), analysis.best().proven()), (Score::DRAW, Some(Value::Draw)));
        game.play(analysis.best_move()).unwrap();
        assert!(game.ply() > 4 || game.position().occupied().count() == 4);
    }
}

#[test]
fn the_search_sees_the_tables_from_outside() {
    // White must take a king, and then has two against one.
    let game = game(Variant::English, "W:WK22,K32:BK1,K18");
    let limits = Limits::new().depth(2);
    assert_eq!(Engine::new().search(&game, &limits).unwrap().score().plies_to_win(), None);
    let (mut engine, tables) = engine_with(Variant::English, "2k-1k");
    let analysis = engine.search(&game, &limits).unwrap();
    let after = tables.probe(&game.position().play_unchecked(analysis.best_move())).unwrap();
    assert!(matches!(after, Value::Loss(_)));
    assert_eq!(analysis.score().plies_to_win(), after.plies().map(|plies| u32::from(plies) + 1));
}

#[test]
fn only_the_top_level_uses_them() {
    let (mut engine, _) = engine_with(Variant::English, "2k-1k");
    let game = game(Variant::English, "W:WK29,K30:BK1");
    for number in 1..=10 {
        let analysis = engine.choose_move(&game, Level::new(number).unwrap(), 0).unwrap();
        assert_eq!(analysis.best().proven().is_some(), number == 10, "level {number}");
    }
}
