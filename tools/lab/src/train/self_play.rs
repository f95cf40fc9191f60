//! Generates training samples by fast self-play. A position's label is a TD(λ) average of its own
//! search, the later searches and the result.

use fastrand::Rng;
use naname_engine::{Engine, Evaluation, Limits, Weights, unstable::View};
use naname_rules::{Color, Game, Move, Position, Variant};
use rayon::prelude::*;

use super::{model::hundredths_per_logit, sample::Sample, sigmoid};

/// How much of a position's label comes from the next position's, and not from its own search.
const LAMBDA: f32 = 0.85;
/// The probability of exploring a random move, once the opening is over.
const EXPLORATION_RATE: f32 = 0.15;
/// A game counts as decided once the expected points are this far from a half.
const DECIDED: f32 = 0.49;
/// The positions in one thread's task. Each task has a seed, so threads do not change the result.
const SAMPLES_PER_TASK: usize = 5_000;

/// About `positions` samples, from searches of `nodes`. Without weights, the engine evaluates by
/// material alone.
pub fn play(
    variant: Variant,
    weights: Option<&Weights>,
    (positions, nodes): (usize, u64),
    seed: u64,
) -> Vec<Sample> {
    let task = |index: usize| {
        let mut engine = Engine::new();
        match weights {
            Some(weights) => engine.set_weights(weights.clone()),
            None => engine.set_evaluation(Evaluation::Material),
        }
        let (limits, rng) = (Limits::new().nodes(nodes), Rng::with_seed(seed << 32 | index as u64));
        let mut self_play = SelfPlay { variant, engine, limits, rng, samples: Vec::new() };
        while self_play.samples.len() < SAMPLES_PER_TASK {
            self_play.play_game();
        }
        self_play.samples
    };
    (0..positions.div_ceil(SAMPLES_PER_TASK)).into_par_iter().flat_map_iter(task).collect()
}

struct SelfPlay {
    variant: Variant,
    engine: Engine,
    limits: Limits,
    rng: Rng,
    samples: Vec<Sample>,
}

/// A position that was searched.
#[derive(Clone, Copy)]
struct SearchedPosition {
    position: Position,
    best: Move,
    /// White's expected points, by the search.
    expected_points: f32,
    /// The plies since a man moved or a piece was taken.
    reversible_plies: usize,
}

impl SelfPlay {
    fn play_game(&mut self) {
        let mut game = Game::new(Position::start(self.variant));
        let opening = self.rng.usize(2..2 * usize::from(self.variant.size()));
        // Some games go on to the end, so that winning a won game is learned too.
        let to_the_end = self.rng.u8(..8) == 0;
        let (mut line, mut searched) = (Vec::new(), self.search_next(&mut game));
        while let Some(now) = searched {
            line.push(now);
            let lead = (now.expected_points - 0.5).abs();
            if lead > DECIDED && !to_the_end || lead < 0.03 && now.reversible_plies >= 8 {
                break;
            }
            let in_opening = game.ply() < opening;
            if in_opening || self.rng.f32() < EXPLORATION_RATE {
                let stay = in_opening || self.rng.u8(..4) == 0;
                if let Some(explored) = self.explore(&mut game, stay) {
                    // End the line here, since what follows a random move says nothing about the
                    // positions before it.
                    self.label(&std::mem::take(&mut line), now.expected_points);
                    searched = Some(explored);
                    continue;
                }
            }
            searched = game.play_on(now.best).ok().and_then(|()| self.search_next(&mut game));
        }
        let result = game.outcome().map(|outcome| match outcome.winner() {
            Some(winner) => f32::from(winner == Color::White),
            None => 0.5,
        });
        self.label(
            &line,
            result.or(line.last().map(|searched| searched.expected_points)).unwrap_or(0.5),
        );
    }

    /// Plays a random move and searches the result, since a real search also has to evaluate many
    /// bad positions. With `stay` the game goes on from there, unless the move has all but decided
    /// it. Otherwise the position is labelled and the move is taken back.
    fn explore(&mut self, game: &mut Game, stay: bool) -> Option<SearchedPosition> {
        let (ply, moves) = (game.ply(), game.position().legal_moves());
        game.play_on(*self.rng.choice(moves.iter())?).ok()?;
        if let Some(searched) = self.search_next(game) {
            if stay && ((searched.expected_points - 0.5).abs() < 0.35 || self.rng.u8(..8) == 0) {
                return Some(searched);
            }
            self.label(&[searched], searched.expected_points);
        }
        while game.ply() > ply {
            game.undo();
        }
        None
    }

    /// Plays forced captures, and searches the position after them. `None` once the game is over.
    fn search_next(&mut self, game: &mut Game) -> Option<SearchedPosition> {
        while let [only] = game.position().legal_moves()[..]
            && only.is_capture()
        {
            game.play(only).ok()?;
        }
        if game.outcome().is_some() {
            return None;
        }
        let (analysis, position) = (self.engine.search(game, &self.limits)?, *game.position());
        let logits = analysis.score().hundredths() as f32 / hundredths_per_logit(self.variant);
        let is_reversible = |&(before, mv): &(&Position, Move)| before.is_reversible(mv);
        let reversible_plies = game.history().rev().take_while(is_reversible).count();
        let expected_points = for_white(&position, sigmoid(logits));
        Some(SearchedPosition {
            position,
            best: analysis.best_move(),
            expected_points,
            reversible_plies,
        })
    }

    /// Adds the positions of `line` that have no capture due as samples. `expected_points` is White's
    /// expected points at its end.
    fn label(&mut self, line: &[SearchedPosition], mut expected_points: f32) {
        for SearchedPosition { position, expected_points: own_search, reversible_plies, .. } in
            line.iter().rev()
        {
            expected_points = LAMBDA * expected_points + (1.0 - LAMBDA) * own_search;
            // After many reversible moves the score reflects the draw counts, which a sample does
            // not record.
            if !position.must_capture() && *reversible_plies <= 12 {
                let (view, expected_points) =
                    (View::of(position), for_white(position, expected_points));
                self.samples.push(Sample { view, expected_points });
            }
        }
    }
}

/// Converts the side to move's expected points to White's, or the reverse.
fn for_white(position: &Position, expected_points: f32) -> f32 {
    if position.turn() == Color::White { expected_points } else { 1.0 - expected_points }
}
