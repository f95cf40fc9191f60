//! The weight files, and what is done with bad ones.
#![cfg(feature = "weights")]

use naname_engine::{Engine, Evaluation, Level, Limits, Weights, WeightsError};
use naname_rules::{Game, Position, Variant};

fn shipped(variant: Variant) -> Vec<u8> {
    std::fs::read(format!("{}/weights/{variant}.weights", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

#[test]
fn each_variant_has_its_own_small_file() {
    for &variant in Variant::ALL {
        let file = &shipped(variant);
        assert_eq!(Weights::from_bytes(file).unwrap().variant(), variant);
        assert!(file.len() <= 400_000);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = &shipped(Variant::English);
    let error = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b""), WeightsError::Foreign);
    assert_eq!(error(b"<!doctype html>"), WeightsError::Foreign);
    for length in [8, 9, 13, 14, 1000, file.len() - 1] {
        assert_eq!(error(&file[..length]), WeightsError::Damaged, "{length}");
    }
    for at in [8, 10, file.len() / 2, file.len() - 1] {
        let mut altered = file.to_vec();
        altered[at] ^= 1;
        assert_eq!(error(&altered), WeightsError::Damaged, "{at}");
    }
    assert_eq!(error(&with_checksum(file[..1000].to_vec())), WeightsError::Damaged);
    assert_eq!(error(&with_checksum(b"NanameWt\x03\0".to_vec())), WeightsError::Version(3));
}

#[test]
fn a_file_of_version_1_gives_the_scores_that_it_always_gave() {
    let mut engine = Engine::new();
    engine.set_weights(Weights::from_bytes(include_bytes!("version-1.weights")).unwrap());
    let scores = [
        "B:W21-32:B1-12",
        "W:W19,21,22,25,26,27,28,30,32:B1,3,5,6,7,8,9,10,12",
        "B:W13,21,K27,28,32:B1,4,K6,12",
    ]
    .map(|fen| {
        let game = Game::new(Position::from_fen(Variant::Russian, fen).unwrap());
        engine.search(&game, &Limits::new().depth(1)).unwrap().score().hundredths()
    });
    assert_eq!(scores, [-1, -1, -73]);
}

#[test]
fn low_levels_play_the_same_with_and_without_weights() {
    let game = Game::replay(Position::start(Variant::International), ["32-28", "17-21"]).unwrap();
    let (mut with, mut without) = (Engine::new(), Engine::new());
    without.set_evaluation(Evaluation::BuiltIn);
    for level in (1..=9).map(|number| Level::new(number).unwrap()) {
        let [with, without] =
            [&mut with, &mut without].map(|engine| engine.choose_move(&game, level, 1).unwrap());
        assert_eq!(with.lines() != without.lines(), level.uses_weights(), "{level}");
    }
}

#[test]
fn what_was_learned_beats_the_built_in_evaluation() {
    for &variant in Variant::ALL {
        let (mut wins, mut losses) = (0, 0);
        let start = Position::start(variant);
        for &opening in &start.legal_moves() {
            let (mut game, mut engines) = (Game::new(start), [Engine::new(), Engine::new()]);
            engines[1].set_evaluation(Evaluation::BuiltIn);
            game.play(opening).unwrap();
            while game.outcome().is_none() {
                let analysis = engines[game.ply() % 2].search(&game, &Limits::new().nodes(2_000));
                game.play(analysis.unwrap().best_move()).unwrap();
            }
            wins += i32::from(game.outcome().unwrap().winner() == Some(start.turn()));
            losses += i32::from(game.outcome().unwrap().winner() == Some(!start.turn()));
        }
        assert!(wins >= losses + 3, "{variant}: {wins} wins, {losses} losses");
    }
}
