//! Generates training samples by self-play.

use std::sync::Arc;

use fastrand::Rng;
use naname_engine::{Engine, Evaluation, Limits, Weights, unstable::View};
use naname_rules::{Bitboard, Color, Game, Move, Position, Variant};
use naname_tables::{Tables, Value};

use super::{
    sample::Sample,
    scale::{hundredths_per_logit, logits, logits_of_win, sigmoid},
};

/// How much of a position's return comes from the next position's, and not from its own search.
const LAMBDA: f32 = 0.85;
/// The probability of exploring a random move, once the opening is over.
const EXPLORATION_RATE: f32 = 0.15;
/// The probability that a game is broken off after a king's move.
const TRUNCATION_RATE: f32 = 0.06;
/// The plies that most games go on for, once the endgame tables know their result.
const MAX_EXACT_PLIES: usize = 3;
/// A game counts as decided once the expected points are this far from a half.
const DECIDED: f32 = 0.485;
/// A game counts as level while they are this near to a half.
const LEVEL: f32 = 0.08;

/// What plays the games. Without weights, the engine evaluates by material alone.
#[derive(Clone)]
pub struct Player {
    pub weights: Option<Weights>,
    pub tables: Arc<Tables>,
    /// The nodes of each search.
    pub nodes: u64,
}

/// At least `count` samples, which depend only on the player and the seed.
pub fn play(player: &Player, count: usize, seed: u64) -> Vec<Sample> {
    let mut engine = Engine::new();
    match &player.weights {
        Some(weights) => engine.set_weights(weights.clone()),
        None => engine.set_evaluation(Evaluation::Material),
    }
    engine.set_tables(player.tables.clone());
    let mut self_play = SelfPlay {
        variant: player.tables.variant(),
        tables: &player.tables,
        engine,
        limits: Limits::new().nodes(player.nodes),
        rng: Rng::with_seed(seed),
        samples: Vec::new(),
    };
    while self_play.samples.len() < count {
        self_play.play_game();
    }
    self_play.samples
}

struct SelfPlay<'a> {
    variant: Variant,
    tables: &'a Tables,
    engine: Engine,
    limits: Limits,
    rng: Rng,
    samples: Vec<Sample>,
}

/// A position that was searched, or looked up in the tables.
#[derive(Clone, Copy)]
struct Searched {
    position: Position,
    best: Move,
    /// For the side to move.
    logits: f32,
    is_exact: bool,
    /// The plies since a man moved or a piece was taken.
    reversible_plies: usize,
}

impl Searched {
    /// White's expected points.
    fn expected_points(&self) -> f32 {
        for_white(&self.position, sigmoid(self.logits))
    }

    /// How far the expected points are from a half.
    fn lead(&self) -> f32 {
        (sigmoid(self.logits) - 0.5).abs()
    }
}

impl SelfPlay<'_> {
    fn play_game(&mut self) {
        let mut game = self.opening();
        let opening_end = game.ply() + self.rng.usize(..2 * usize::from(self.variant.size()));
        // Some games go on to the end, so that winning a won game is learned too.
        let to_the_end = self.rng.u8(..10) == 0;
        let mut line = Vec::new();
        let mut searched = self.search_next(&mut game).filter(|first| first.lead() < 0.42);
        let mut exact_plies = 0;
        while let Some(now) = searched {
            line.push(now);
            exact_plies += usize::from(now.is_exact);
            // King moves can go on for long, and would crowd the middle game out of the samples.
            if now.reversible_plies > 0 && !to_the_end && self.rng.f32() < TRUNCATION_RATE {
                return self.label(&line, None);
            }
            let is_known = exact_plies > MAX_EXACT_PLIES;
            let is_dead_draw = now.lead() < 0.03 && (now.reversible_plies >= 6 || is_known);
            if is_dead_draw || !to_the_end && (now.lead() > DECIDED || is_known) {
                break;
            }
            let in_opening = game.ply() < opening_end;
            if self.rng.f32() < if in_opening { 0.5 } else { EXPLORATION_RATE } {
                // Level games teach least, so they are the likeliest to go on from a random move.
                let stays = in_opening || self.rng.u8(..4) < if now.lead() < LEVEL { 3 } else { 1 };
                if let Some(explored) = self.explore(&mut game, stays) {
                    // What follows a random move says nothing about the positions before it.
                    self.label(&std::mem::take(&mut line), None);
                    searched = Some(explored);
                    continue;
                }
            }
            searched = game.play_on(now.best).ok().and_then(|()| self.search_next(&mut game));
        }
        let result = match game.outcome() {
            Some(outcome) => outcome.winner().map_or(0.5, |side| f32::from(side == Color::White)),
            None => line.last().map_or(0.5, |last| (2.0 * last.expected_points()).round() / 2.0),
        };
        self.label(&line, Some(result));
    }

    /// A few random plies. Some games also start with a man or two missing, which gives structures
    /// and counts of tempo that the usual start seldom reaches.
    fn opening(&mut self) -> Game {
        let start = Position::start(self.variant);
        let missing = self.rng.u8(..8).saturating_sub(5);
        let [white, black] = [Color::White, Color::Black].map(|side| {
            let mut men = Vec::from_iter(start.pieces(side));
            self.rng.shuffle(&mut men);
            men.into_iter().skip(missing.into()).fold(Bitboard::EMPTY, |all, man| all | man.into())
        });
        let position =
            Position::from_bitboards(self.variant, start.turn(), white, black, Bitboard::EMPTY);
        let mut game = Game::new(position.unwrap_or(start));
        for _ in 0..self.rng.usize(3..8) {
            self.play_at_random(&mut game);
        }
        game
    }

    fn play_at_random(&mut self, game: &mut Game) -> Option<()> {
        game.play_on(*self.rng.choice(game.position().legal_moves().iter())?).ok()
    }

    /// Plays a random move and searches the result, since a real search also has to evaluate many
    /// bad positions. If it `stays`, the game goes on from there, unless the move has all but decided
    /// it. Otherwise the position is labelled and the move is taken back.
    fn explore(&mut self, game: &mut Game, stays: bool) -> Option<Searched> {
        let ply = game.ply();
        self.play_at_random(game)?;
        if let Some(searched) = self.search_next(game) {
            if stays && (searched.lead() < 0.37 || self.rng.u8(..10) == 0) {
                return Some(searched);
            }
            self.label(&[searched], None);
        }
        while game.ply() > ply {
            game.undo();
        }
        None
    }

    /// Plays forced captures, and searches the position after them. `None` once the game is over.
    fn search_next(&mut self, game: &mut Game) -> Option<Searched> {
        while let [only] = game.position().legal_moves()[..]
            && only.is_capture()
        {
            game.play(only).ok()?;
        }
        if game.outcome().is_some() {
            return None;
        }
        let position = *game.position();
        let exact = self.look_up(&position);
        let (best, logits) = exact.or_else(|| {
            let analysis = self.engine.search(game, &self.limits)?;
            Some((analysis.best_move(), logits(self.variant, analysis.score())))
        })?;
        let is_reversible = |&(before, mv): &(&Position, Move)| before.is_reversible(mv);
        let reversible_plies = game.history().rev().take_while(is_reversible).count();
        Some(Searched { position, best, logits, is_exact: exact.is_some(), reversible_plies })
    }

    /// One of the best moves by the tables, and its worth in logits.
    fn look_up(&mut self, position: &Position) -> Option<(Move, f32)> {
        let mut moves = self.tables.moves(position)?;
        let best = moves.first()?.1;
        moves.retain(|&(_, value)| value == best);
        let logits = match best {
            Value::Win(plies) => logits_of_win(plies.into()),
            Value::Draw => 0.0,
            Value::Loss(plies) => -logits_of_win(plies.into()),
        };
        Some((self.rng.choice(moves)?.0, logits))
    }

    /// Adds the positions of `line` that have no capture due as samples. `result` is White's points,
    /// if the line ended the game.
    fn label(&mut self, line: &[Searched], result: Option<f32>) {
        let Some(last) = line.last() else { return };
        let mut td_return = last.expected_points();
        for searched @ Searched { position, .. } in line.iter().rev() {
            let lambda = if searched.is_exact { 0.0 } else { LAMBDA };
            td_return = lambda * td_return + (1.0 - lambda) * searched.expected_points();
            // After many reversible moves a score reflects the draw counts, which a sample does not
            // record.
            if position.must_capture() || searched.reversible_plies > 12 && !searched.is_exact {
                continue;
            }
            let half_points = |white: f32| (2.0 * for_white(position, white)) as u8;
            self.samples.push(Sample {
                view: View::of(position),
                score: (searched.logits * hundredths_per_logit(self.variant)).round() as i16,
                td_return: (for_white(position, td_return) * f32::from(u16::MAX)).round() as u16,
                result: result.map_or(Sample::NO_RESULT, half_points),
            });
        }
    }
}

/// Converts the side to move's expected points to White's, or the reverse.
fn for_white(position: &Position, expected_points: f32) -> f32 {
    if position.turn() == Color::White { expected_points } else { 1.0 - expected_points }
}
