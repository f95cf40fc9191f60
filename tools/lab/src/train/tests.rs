use naname_engine::{Engine, Limits, Weights, unstable::View};
use naname_rules::{Game, Position, Variant};

use super::{
    fit,
    model::{Activations, Model, hundredths_per_logit},
    sample, self_play,
};

fn briefly_trained(variant: Variant) -> (Model, Vec<sample::Sample>) {
    let (mut model, samples) = (Model::new(variant), self_play::play(variant, None, (1, 30), 1));
    fit::fit(&mut model, &samples, 100_000, 1);
    (model, samples)
}

#[test]
fn fitting_lowers_the_error_on_other_games() {
    let (model, _) = briefly_trained(Variant::English);
    let unseen = self_play::play(Variant::English, None, (1, 30), 2);
    assert!(fit::error(&model, &unseen) < 0.95 * fit::error(&Model::new(model.variant), &unseen));
}

#[test]
fn samples_come_back_from_their_file() {
    let samples = self_play::play(Variant::International, None, (1, 1), 1);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sample::encode(&samples)).unwrap();
    assert_eq!(sample::read(file.path()).unwrap(), samples);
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
                    if is_plain && !next.legal_moves().is_empty() {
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
