//! The games that are mined, and the places in them that are worth a look.

use std::{collections::HashSet, ops::RangeInclusive};

use anyhow::Result;
use fastrand::Rng;
use naname_engine::{Engine, Level};
use naname_rules::{Color, Game, Move, Position, Variant};

/// From a beginner to a club player: they play sensibly, and still fall for shots.
const LEVELS: RangeInclusive<u8> = 3..=7;
/// In hundredths of a man. A game is open while neither side leads by more than the first, and is
/// given up once one leads by the second.
const OPEN: i32 = 70;
const DECIDED: i32 = 250;
/// What is left of a game with fewer pieces belongs to the endgame drills.
const FEWEST_PIECES: u32 = 5;

/// The search for a rare kind takes this many walks from a game, of up to so many plies.
const WALKS: usize = 3_000;
const FURTHEST: u8 = 6;
const CROWD: u32 = 5;

/// A position in which a player had a choice.
pub struct Moment {
    position: Position,
    played: Move,
    /// What the player thought of it.
    score: i32,
}

/// A game between two levels. Both they and their moves follow from `seed`.
pub fn play(engine: &mut Engine, variant: Variant, seed: u64) -> Result<Vec<Moment>> {
    let mut rng = Rng::with_seed(seed);
    let levels = [Level::new(rng.u8(LEVELS))?, Level::new(rng.u8(LEVELS))?];
    let (mut game, mut moments) = (Game::new(Position::start(variant)), Vec::new());
    while game.outcome().is_none() && game.position().occupied().count() >= FEWEST_PIECES {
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
        moments.push(Moment { position, played, score });
        if score.abs() >= DECIDED {
            break;
        }
        game.play(played)?;
    }
    Ok(moments)
}

/// The moves after which an open game was at once a lost one.
pub fn blunders(game: &[Moment]) -> impl Iterator<Item = (Position, Move)> {
    game.windows(2).filter_map(|pair| {
        let [this, next] = pair else { return None };
        let lost = this.is_open() && next.score > OPEN;
        (lost && this.position.play_unchecked(this.played) == next.position)
            .then_some((this.position, this.played))
    })
}

/// The open positions of `game`, and those after each calm move that was not played, shuffled. Long
/// shots need every piece in its place, so far more of them lie just beside a game than in it.
pub fn beside(game: &[Moment], rng: &mut Rng) -> Vec<Position> {
    let mut places = Vec::new();
    for &Moment { position, played, .. } in game.iter().filter(|moment| moment.is_open()) {
        let others = calm_moves(&position).into_iter().filter(|&mv| mv != played);
        places.push(position);
        places.extend(others.map(|mv| position.play_unchecked(mv)));
    }
    rng.shuffle(&mut places);
    places
}

/// Positions a few calm moves away from `game`; `with_a_king`, only those in which the side to move
/// has one, and there are men enough for it to run into.
pub fn further_afield(game: &[Moment], with_a_king: bool, rng: &mut Rng) -> Vec<Position> {
    let suits = |it: &Position, side| {
        !with_a_king || it.kings(side).any() && it.men(!side).count() >= CROWD
    };
    let starts = game.iter().map(|moment| moment.position);
    let starts: Vec<_> =
        starts.filter(|it| Color::ALL.iter().any(|&side| suits(it, side))).collect();
    let mut wander = || {
        let start = *rng.choice(&starts)?;
        (0..rng.u8(1..=FURTHEST)).try_fold(start, |position, _| {
            Some(position.play_unchecked(rng.choice(calm_moves(&position))?))
        })
    };
    let mut places: Vec<Position> = (0..WALKS).filter_map(|_| wander()).collect();
    let mut seen = HashSet::new();
    places.retain(|it| suits(it, it.turn()) && seen.insert(*it));
    places
}

/// The moves that take nothing and offer nothing.
fn calm_moves(position: &Position) -> Vec<Move> {
    let is_calm = |mv: &Move| !mv.is_capture() && !position.play_unchecked(*mv).must_capture();
    position.legal_moves().iter().copied().filter(is_calm).collect()
}

impl Moment {
    fn is_open(&self) -> bool {
        self.score.abs() <= OPEN
    }
}
