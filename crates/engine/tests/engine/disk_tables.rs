//! The search with tables on disk, where it reads win/draw/loss files before any distance.

use std::sync::Arc;

use naname_engine::{Engine, Limits, Score};
use naname_rules::{Color, Game, Move, Position, Variant};
use naname_tables::{Cache, Folder, Material, Tables, Value, Verdict};

use crate::random_kings;

/// Random kings and men, with White to move.
fn random_position(variant: Variant, pieces: [usize; 2], rng: &mut fastrand::Rng) -> Position {
    let mut squares: Vec<_> = (1..=variant.squares().count()).collect();
    loop {
        rng.shuffle(&mut squares);
        let name = |at: &u32| format!("{}{at}", if rng.bool() { "K" } else { "" });
        let names: Vec<_> = squares[..pieces[0] + pieces[1]].iter().map(name).collect();
        let (white, black) = names.split_at(pieces[0]);
        let fen = format!("W:W{}:B{}", white.join(","), black.join(","));
        if let Ok(position) = Position::from_fen(variant, &fen) {
            return position;
        }
    }
}

/// The tables of four pieces in memory, and a folder with those of three.
fn tables_and_folder(variant: Variant, dir: &tempfile::TempDir) -> (Tables, Folder) {
    let (mut tables, folder) = (Tables::new(variant), Folder::new(dir.path()));
    folder.supply(&mut tables, &Material::up_to(3), |_| {}).unwrap();
    Material::up_to(4).into_iter().for_each(|material| tables.build(material).unwrap());
    (tables, folder)
}

#[test]
fn it_converts_into_the_tables_and_claims_only_wins_that_the_draw_rules_allow() {
    for variant in [Variant::English, Variant::Russian] {
        let dir = tempfile::tempdir().unwrap();
        let (truth, folder) = tables_and_folder(variant, &dir);
        let cache = Cache::of_bytes(200_000);
        let opened = folder.open_with_cache(variant, &cache, |_, cause| panic!("{cause}"));
        let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
        engine.set_tables(Arc::new(opened));
        let (limits, mut claims) = (Limits::new().nodes(3_000), 0);
        for round in 0..200 {
            let start = random_position(variant, [[2, 2], [3, 1], [2, 1]][round % 3], &mut rng);
            let mut game = Game::new(start);
            let Some(analysis) = engine.search(&game, &limits) else { continue };
            let Some(plies) = analysis.score().plies_to_win() else { continue };
            assert_ne!(truth.verdict(&game), Some(Verdict::Draw), "{}", start.fen());
            assert!(truth.probe(&start) >= Some(Value::Win(plies as u16)), "{}", start.fen());
            claims += 1;
            while game.outcome().is_none() {
                let mv = match game.position().turn() {
                    Color::White => engine.search(&game, &limits).unwrap().best_move(),
                    Color::Black => truth.moves(game.position()).unwrap()[0].0,
                };
                game.play(mv).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(Color::White), "{}", start.fen());
        }
        assert!(claims > 50, "{variant}: {claims}");
    }
}

#[test]
fn a_win_that_takes_longer_than_its_count_allows_is_a_draw() {
    let (variant, dir) = (Variant::English, tempfile::tempdir().unwrap());
    let folder = Folder::new(dir.path());
    folder.supply(&mut Tables::new(variant), &Material::up_to(3), |_| {}).unwrap();
    let tables = Arc::new(folder.open(variant, |_, cause| panic!("{cause}")));
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
    engine.set_tables(tables.clone());
    // Moves to and fro use up the count.
    let wander = |_| {
        let mut game = Game::new(random_kings(variant, 2, 1, &mut rng));
        for _ in 0..70 {
            let moves = game.position().legal_moves();
            let is_quiet = |mv: &&Move| !game.position().play_unchecked(**mv).must_capture();
            let quiet: Vec<_> = moves.iter().filter(is_quiet).collect();
            game.play(*rng.choice(quiet)?).ok()?;
        }
        let is_spoilt = matches!(tables.probe(game.position()), Some(Value::Win(_)))
            && game.outcome().is_none()
            && tables.verdict(&game) == Some(Verdict::Draw);
        is_spoilt.then_some(game)
    };
    let spoilt: Vec<_> = (0..200).filter_map(wander).collect();
    assert!(!spoilt.is_empty());
    for game in spoilt {
        assert_eq!(engine.search(&game, &Limits::new().depth(6)).unwrap().score(), Score::DRAW);
    }
}
