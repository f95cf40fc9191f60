//! Plays quick games, and labels their positions by what the searches that follow make of them.

use fastrand::Rng;
use naname_engine::{Engine, Evaluation, Limits, Weights, unstable::View};
use naname_rules::{Color, Game, Move, Position, Variant};
use rayon::prelude::*;

use super::{model::hundredths_per_logit, sample::Sample, share_of};

/// How much of a position's label comes from the next position's, and not from its own search.
const LAMBDA: f32 = 0.85;
/// How often a random move is looked at, once the opening is over.
const CURIOSITY: f32 = 0.15;
/// A share this far from a half is as good as a result.
const DECIDED: f32 = 0.49;
/// The positions in one thread's task. Each task has a seed, so threads do not change the result.
const TASK: usize = 5_000;

/// About `positions` samples, from searches of `nodes`. With no weights yet, material is the guide.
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
        let mut player = Player { variant, engine, limits, rng, samples: Vec::new() };
        while player.samples.len() < TASK {
            player.play_game();
        }
        player.samples
    };
    (0..positions.div_ceil(TASK)).into_par_iter().flat_map_iter(task).collect()
}

struct Player {
    variant: Variant,
    engine: Engine,
    limits: Limits,
    rng: Rng,
    samples: Vec<Sample>,
}

/// A position that was searched.
#[derive(Clone, Copy)]
struct Step {
    position: Position,
    best: Move,
    /// White's.
    share: f32,
    /// The plies since a man moved or a piece was taken.
    idle: usize,
}

impl Player {
    fn play_game(&mut self) {
        let mut game = Game::new(Position::start(self.variant));
        let opening = self.rng.usize(2..2 * usize::from(self.variant.size()));
        // Some games go on to the end, so that winning a won game is learned too.
        let to_the_end = self.rng.u8(..8) == 0;
        let (mut line, mut step) = (Vec::new(), self.next_step(&mut game));
        while let Some(now) = step {
            line.push(now);
            let lead = (now.share - 0.5).abs();
            if lead > DECIDED && !to_the_end || lead < 0.03 && now.idle >= 8 {
                break;
            }
            let in_opening = game.ply() < opening;
            if in_opening || self.rng.f32() < CURIOSITY {
                let stay = in_opening || self.rng.u8(..4) == 0;
                if let Some(aside) = self.stray(&mut game, stay) {
                    // What follows a random move says nothing of the positions before it.
                    self.label(&std::mem::take(&mut line), now.share);
                    step = Some(aside);
                    continue;
                }
            }
            step = game.play_on(now.best).ok().and_then(|()| self.next_step(&mut game));
        }
        let result = game.outcome().map(|outcome| match outcome.winner() {
            Some(winner) => f32::from(winner == Color::White),
            None => 0.5,
        });
        self.label(&line, result.or(line.last().map(|step| step.share)).unwrap_or(0.5));
    }

    /// Looks at a random move, as a search looks at many bad ones. With `stay` the game goes on
    /// from there, unless that has all but decided it.
    fn stray(&mut self, game: &mut Game, stay: bool) -> Option<Step> {
        let (ply, moves) = (game.ply(), game.position().legal_moves());
        game.play_on(*self.rng.choice(moves.iter())?).ok()?;
        if let Some(step) = self.next_step(game) {
            if stay && ((step.share - 0.5).abs() < 0.35 || self.rng.u8(..8) == 0) {
                return Some(step);
            }
            self.label(&[step], step.share);
        }
        while game.ply() > ply {
            game.undo();
        }
        None
    }

    /// Plays forced captures, and searches the position after them. `None` once the game is over.
    fn next_step(&mut self, game: &mut Game) -> Option<Step> {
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
        let is_idle = |(before, mv): &(&Position, Move)| {
            !mv.is_capture() && before.kings(before.turn()).contains(mv.from())
        };
        let idle = game.history().rev().take_while(is_idle).count();
        let share = for_white(&position, share_of(logits));
        Some(Step { position, best: analysis.best_move(), share, idle })
    }

    /// Keeps the calm positions of `line`, at whose end White has `share`.
    fn label(&mut self, line: &[Step], mut share: f32) {
        for Step { position, share: searched, idle, .. } in line.iter().rev() {
            share = LAMBDA * share + (1.0 - LAMBDA) * searched;
            // After much shuffling a score speaks of the draw counts, which a sample cannot show.
            if !position.must_capture() && *idle <= 12 {
                let (view, share) = (View::of(position), for_white(position, share));
                self.samples.push(Sample { view, share });
            }
        }
    }
}

/// Turns the side to move's share into White's, and back.
fn for_white(position: &Position, share: f32) -> f32 {
    if position.turn() == Color::White { share } else { 1.0 - share }
}
