//! Plays the games that are mined, and picks the positions in and near them to search for puzzles.

use std::{collections::HashSet, ops::RangeInclusive};

use anyhow::Result;
use fastrand::Rng;
use naname_engine::{Engine, Level};
use naname_rules::{Color, Game, Move, Position, Variant};

/// From a beginner to a club player: they play sensibly, and still fall for shots.
const LEVELS: RangeInclusive<u8> = 3..=7;
/// In hundredths of a man. A position is balanced if neither side leads by more than `BALANCED`. A game
/// is abandoned once a side leads by `DECIDED`.
const BALANCED: i32 = 70;
const DECIDED: i32 = 250;
/// A game stops once it has fewer pieces, since such endings are left to the drills.
const MIN_PIECES: u32 = 5;

/// The search for a rare kind of puzzle takes this many random walks from a game, each of up to
/// `MAX_WALK_PLIES` plies.
const WALKS: usize = 3_000;
const MAX_WALK_PLIES: u8 = 6;
const MIN_MEN_AGAINST_KING: u32 = 5;

/// A position in which a player had a choice.
pub struct Decision {
    position: Position,
    played: Move,
    /// The score of the player's own search, in hundredths of a man.
    score: i32,
}

/// Plays a game between two levels. `seed` decides both the levels and their moves.
pub fn play(engine: &mut Engine, variant: Variant, seed: u64) -> Result<Vec<Decision>> {
    let mut rng = Rng::with_seed(seed);
    let levels = [Level::new(rng.u8(LEVELS))?, Level::new(rng.u8(LEVELS))?];
    let (mut game, mut decisions) = (Game::new(Position::start(variant)), Vec::new());
    while game.outcome().is_none() && game.position().occupied().count() >= MIN_PIECES {
        let position = *game.position();
        if let [only] = position.legal_moves()[..] {
            game.play(only)?;
            continue;
        }
        let side = position.turn() as usize;
        let Some(choice) = engine.choose_move(&game, levels[side], seed << 1 | side as u64) else {
            break;
        };
        let (played, score) = (choice.best_move(), choice.score().hundredths());
        decisions.push(Decision { position, played, score });
        if score.abs() >= DECIDED {
            break;
        }
        game.play(played)?;
    }
    Ok(decisions)
}

/// The moves that turned a balanced position straight into a lost one.
pub fn blunders(game: &[Decision]) -> impl Iterator<Item = (Position, Move)> {
    game.windows(2).filter_map(|pair| {
        let [this, next] = pair else { return None };
        let lost = this.is_balanced() && next.score > BALANCED;
        (lost && this.position.play_unchecked(this.played) == next.position)
            .then_some((this.position, this.played))
    })
}

/// The balanced positions of `game`, and those after each quiet move that was not played, shuffled.
/// A long shot needs every piece on the right square, so far more occur one move away from a game
/// than in it.
pub fn neighbours(game: &[Decision], rng: &mut Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    for &Decision { position, played, .. } in game.iter().filter(|decision| decision.is_balanced())
    {
        let others = quiet_moves(&position).into_iter().filter(|&mv| mv != played);
        positions.push(position);
        positions.extend(others.map(|mv| position.play_unchecked(mv)));
    }
    rng.shuffle(&mut positions);
    positions
}

/// Positions a few random quiet moves away from `game`. With `with_a_king`, only those in which the
/// side to move has a king, and the other side has enough men to trap it.
pub fn random_walks(game: &[Decision], with_a_king: bool, rng: &mut Rng) -> Vec<Position> {
    let suits = |it: &Position, side| {
        !with_a_king || it.kings(side).any() && it.men(!side).count() >= MIN_MEN_AGAINST_KING
    };
    let starts = game.iter().map(|decision| decision.position);
    let starts: Vec<_> =
        starts.filter(|it| Color::ALL.iter().any(|&side| suits(it, side))).collect();
    let mut random_walk = || {
        let start = *rng.choice(&starts)?;
        (0..rng.u8(1..=MAX_WALK_PLIES)).try_fold(start, |position, _| {
            Some(position.play_unchecked(rng.choice(quiet_moves(&position))?))
        })
    };
    let mut positions: Vec<Position> = (0..WALKS).filter_map(|_| random_walk()).collect();
    let mut seen = HashSet::new();
    positions.retain(|it| suits(it, it.turn()) && seen.insert(*it));
    positions
}

/// The moves that neither capture nor offer a capture.
fn quiet_moves(position: &Position) -> Vec<Move> {
    let is_quiet = |mv: &Move| !mv.is_capture() && !position.play_unchecked(*mv).must_capture();
    position.legal_moves().iter().copied().filter(is_quiet).collect()
}

impl Decision {
    fn is_balanced(&self) -> bool {
        self.score.abs() <= BALANCED
    }
}
