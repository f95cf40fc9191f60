use std::{fs, path::Path, sync::Arc};

use clap::Parser;
use naname_engine::{
    Engine, Limits, Weights,
    unstable::{Parameters, View},
};
use naname_rules::{Color, Game, Position, Variant};
use naname_tables::{Material, Tables, Value};

use super::{
    Args,
    dataset::Dataset,
    fit,
    model::{Activations, Model},
    sample::Sample,
    scale::hundredths_per_logit,
    self_play::{self, Player},
};

fn args(variant: Variant, folder: &Path, flags: &str) -> Args {
    let words = ["lab", "train", variant.name(), "--folder", folder.to_str().unwrap()];
    match crate::Command::parse_from(words.into_iter().chain(flags.split(' '))) {
        crate::Command::Train(args) => args,
        _ => unreachable!(),
    }
}

fn beginner(variant: Variant) -> Player {
    Player { weights: None, tables: Arc::new(Tables::new(variant)), nodes: 30 }
}

/// The model, and its loss on other games before and after the fit.
fn briefly_trained(variant: Variant) -> (Model, [f64; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let settings = args(variant, folder.path(), "--rounds 1 --epochs 12 --rate 4").fit;
    let dataset = Dataset { folder: folder.path().into(), shard_size: 5_000 };
    dataset.generate(&beginner(variant), 0..4).unwrap();
    let ((training, held_out), mut model) = (dataset.split(0..4, 4), Model::new(variant));
    let before = fit::loss(&model, &held_out, &settings).unwrap();
    fit::fit(&mut model, &training, &settings).unwrap();
    let after = fit::loss(&model, &held_out, &settings).unwrap();
    (model, [before, after])
}

#[test]
fn fitting_lowers_the_loss_on_other_games() {
    let (_, [before, after]) = briefly_trained(Variant::English);
    assert!(after < 0.95 * before, "{before} to {after}");
}

#[test]
fn an_epoch_reads_each_sample_once_and_names_a_damaged_shard() {
    let folder = tempfile::tempdir().unwrap();
    let (dataset, player) =
        (Dataset { folder: folder.path().into(), shard_size: 1 }, beginner(Variant::English));
    dataset.generate(&player, 0..100).unwrap();
    let (training, held_out) = dataset.split(0..100, 100);
    let sorted = |samples: Vec<Sample>| {
        let mut records: Vec<_> = samples.into_iter().map(Sample::to_bytes).collect();
        records.sort_unstable();
        records
    };
    let chunks: Vec<_> = training.epoch(1).chain(held_out.epoch(1)).map(Result::unwrap).collect();
    assert_eq!(chunks.len(), 3);
    let played = (0..100).flat_map(|seed| self_play::play(&player, 1, seed)).collect();
    assert_eq!(sorted(chunks.concat()), sorted(played));

    for damage in [vec![0; 33], vec![0xFF; 32]] {
        fs::write(folder.path().join("000099.samples"), damage).unwrap();
        let error = held_out.epoch(1).find_map(Result::err).unwrap();
        assert!(error.to_string().contains("000099.samples is damaged"), "{error}");
    }
}

#[test]
fn the_tables_correct_the_labels_of_endings() {
    let player = beginner(Variant::Russian);
    Material::up_to(3).into_iter().for_each(|material| player.tables.build(material).unwrap());
    let mut seen = [0; 3];
    for Sample { view, score, td_return, .. } in self_play::play(&player, 30_000, 1) {
        let View { ours, theirs, kings } = view;
        let position =
            Position::from_bitboards(Variant::Russian, Color::White, ours, theirs, kings).unwrap();
        let (kind, points) = match player.tables.probe(&position) {
            Some(Value::Win(_)) => (2, 0.85..=1.0),
            Some(Value::Draw) => (1, 0.499..=0.501),
            Some(Value::Loss(_)) => (0, 0.0..=0.15),
            None => continue,
        };
        assert!(points.contains(&(f32::from(td_return) / f32::from(u16::MAX))), "{position:?}");
        assert_eq!(score.signum() + 1, kind);
        seen[kind as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 3), "{seen:?}");
}

#[test]
fn a_weight_file_comes_back_from_its_model() {
    let file = include_bytes!("../../../../crates/engine/weights/english.weights");
    let parameters = Parameters::from_bytes(file).unwrap();
    assert!(Model::from_parameters(&parameters).parameters() == parameters);
}

#[test]
fn a_round_that_loses_its_match_is_not_kept_and_not_played_again() {
    let folder = tempfile::tempdir().unwrap();
    let start =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/engine/weights/english.weights");
    // So high a rate wrecks the weights.
    let flags =
        "--rounds 1 --positions 1 --nodes 20 --table-pieces 2 --rate 3000 --match-nodes 100";
    let args = Args { from: Some(start.clone()), ..args(Variant::English, folder.path(), flags) };
    super::run(&args).unwrap();
    let folder = folder.path().join("english");
    assert!(super::read(&folder.join("best.weights")).unwrap() == super::read(&start).unwrap());
    assert!(fs::read_to_string(folder.join("rounds.txt")).unwrap().ends_with("not kept\n"));

    fs::remove_dir_all(folder.join("samples")).unwrap();
    super::run(&args).unwrap();
    assert_eq!(fs::read_dir(folder.join("samples")).unwrap().count(), 0);
}

#[test]
fn a_run_that_is_resumed_without_from_still_plays_with_its_weights() {
    let folder = tempfile::tempdir().unwrap();
    let file = include_bytes!("../../../../crates/engine/weights/english.weights");
    fs::create_dir(folder.path().join("english")).unwrap();
    fs::write(folder.path().join("english/best.weights"), file).unwrap();
    let flags = "--rounds 1 --positions 1 --nodes 1 --table-pieces 2 --epochs 0 --match-nodes 1 --max-games 2";
    super::run(&args(Variant::English, folder.path(), flags)).unwrap();
    let shard = fs::read(folder.path().join("english/samples/000000.samples")).unwrap();
    let scores = shard.as_chunks().0.iter().map(|bytes| Sample::from_bytes(bytes).score);
    // Material alone would give multiples of ten.
    assert!(scores.filter(|score| score % 10 != 0).count() > 30_000);
    assert!(!super::is_trained(&Model::new(Variant::English).parameters()));
}

/// The engine evaluates in integers and incrementally, and the model in floating point and from
/// scratch.
#[test]
fn the_engine_computes_what_the_model_does() {
    for variant in [Variant::Russian, Variant::International] {
        let ((model, _), mut activations) = (briefly_trained(variant), Activations::new(variant));
        let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
        engine.set_weights(Weights::from_bytes(&model.parameters().to_bytes()).unwrap());
        let (mut compared, mut with_kings) = (0, 0);
        for _ in 0..20 {
            let mut position = Position::start(variant);
            let limits = Limits::new().depth(1).lines(usize::MAX);
            while position.occupied().count() > 7
                && let Some(analysis) = engine.search(&Game::new(position), &limits)
            {
                for line in analysis.lines() {
                    let next = position.play_unchecked(line.first_move());
                    let quiet = !next.must_capture() && !next.with_turn_passed().must_capture();
                    // Against a last piece the engine adds a term that the model does not have.
                    let fewest =
                        next.pieces(next.turn()).count().min(next.pieces(!next.turn()).count());
                    let is_plain = quiet && fewest > 1 && next.occupied().count() > 7;
                    if is_plain && line.score().plies_to_win().is_none() {
                        let view = View::of(&next);
                        let expected =
                            model.evaluate(&view, &mut activations) * hundredths_per_logit(variant);
                        let error = expected + line.score().hundredths() as f32;
                        assert!(error.abs() < 12.0, "{next:?}: {expected}, off by {error}");
                        (compared, with_kings) = (compared + 1, with_kings + view.kings.count());
                    }
                }
                position =
                    position.play_unchecked(*rng.choice(position.legal_moves().iter()).unwrap());
            }
        }
        assert!(compared > 1000 && with_kings > 100, "{compared}, {with_kings}");
    }
}

#[test]
fn the_most_extreme_weights_still_give_a_move() {
    use naname_engine::unstable::*;
    for extreme in [i16::MIN, i16::MAX] {
        let parameters = Parameters {
            variant: Variant::International,
            hundredths: extreme,
            prices: [extreme; 2],
            balances: vec![extreme; BALANCES],
            patterns: vec![[extreme; 2]; PATTERNS * FILLINGS],
            blends: vec![[extreme; 2]; STAGES],
            hidden: vec![extreme; (INPUTS + 1) * HIDDEN],
            outputs: vec![i8::MIN; STAGES * HIDDEN],
        };
        let mut engine = Engine::new();
        engine.set_weights(Weights::from_bytes(&parameters.to_bytes()).unwrap());
        let crowd = Position::from_fen(Variant::International, "W:WK21-50:B1-5").unwrap();
        let analysis = engine.search(&Game::new(crowd), &Limits::new().nodes(5_000)).unwrap();
        assert!(crowd.legal_moves().contains(&analysis.best_move()));
    }
}
