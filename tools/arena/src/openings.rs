//! The positions from which pairs of games begin.

use std::{collections::HashSet, fs, path::Path};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use naname_engine::{Engine, Limits};
use naname_rules::{Color, Game, Position, Variant};

/// A random opening is accepted if a short search scores it at most this many men above the lead
/// asked for.
const MARGIN: f64 = 0.5;
const NODES: u64 = 10_000;
/// After this many failures in a row, there are taken to be no new openings.
const TRIES: usize = 5_000;

/// An endless series of openings, which repeats once no new one can be found.
pub struct Openings {
    /// `None` once it finds no new opening, or if the openings came from a file.
    source: Option<RandomOpenings>,
    known: Vec<Game>,
    served: usize,
}

impl Openings {
    pub fn random(variant: Variant, plies: u8, lead: f64, seed: u64) -> Self {
        let (rng, engine, seen) = (Rng::with_seed(seed), Engine::new(), HashSet::new());
        let source = Some(RandomOpenings { variant, plies, lead, rng, engine, seen });
        Self { source, known: Vec::new(), served: 0 }
    }

    pub fn from_file(variant: Variant, path: &Path, seed: u64) -> Result<Self> {
        let name = path.display();
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        let mut known = Vec::new();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            known.push(parse(variant, line).with_context(|| format!("{name}, line {number}"))?);
        }
        ensure!(!known.is_empty(), "{name} holds no opening");
        Rng::with_seed(seed).shuffle(&mut known);
        Ok(Self { source: None, known, served: 0 })
    }

    pub fn next_opening(&mut self) -> Result<Game> {
        match self.source.as_mut().and_then(RandomOpenings::find) {
            Some(game) => self.known.push(game),
            None => self.source = None,
        }
        let index = self.served.checked_rem(self.known.len()).context("no opening fits")?;
        self.served += 1;
        Ok(self.known[index].clone())
    }

    /// How many different openings have been used.
    pub fn used(&self) -> usize {
        self.served.min(self.known.len())
    }
}

fn parse(variant: Variant, line: &str) -> Result<Game> {
    let game = if line.trim_start().starts_with(['W', 'B']) && line.contains(':') {
        Game::new(Position::from_fen(variant, line.trim())?)
    } else {
        Game::replay(Position::start(variant), line.split_whitespace())?
    };
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(game)
}

struct RandomOpenings {
    variant: Variant,
    plies: u8,
    lead: f64,
    rng: Rng,
    engine: Engine,
    seen: HashSet<Position>,
}

impl RandomOpenings {
    fn find(&mut self) -> Option<Game> {
        (0..TRIES).find_map(|_| self.play_random_moves().filter(|game| self.is_acceptable(game)))
    }

    fn play_random_moves(&mut self) -> Option<Game> {
        let mut game = Game::new(Position::start(self.variant));
        for _ in 0..self.plies {
            game.play(*self.rng.choice(&game.position().legal_moves())?).ok()?;
        }
        Some(game)
    }

    /// Whether the position is new, has no capture due, is level in material, and scores near the
    /// lead asked for.
    fn is_acceptable(&mut self, game: &Game) -> bool {
        let position = game.position();
        let [white, black] = Color::ALL.map(|side| position.pieces(side).count());
        if white != black || position.must_capture() || !self.seen.insert(*position) {
            return false;
        }
        self.engine.clear();
        let analysis = self.engine.search(game, &Limits::new().nodes(NODES));
        let lead = analysis.map(|analysis| f64::from(analysis.score().hundredths().abs()) / 100.0);
        lead.is_some_and(|lead| (self.lead..=self.lead + MARGIN).contains(&lead))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_twelve(variant: Variant, plies: u8, seed: u64) -> Vec<Position> {
        let mut openings = Openings::random(variant, plies, 0.0, seed);
        (0..12).map(|_| *openings.next_opening().unwrap().position()).collect()
    }

    #[test]
    fn a_seed_gives_its_own_series_without_repeats() {
        for &variant in Variant::ALL {
            let series = first_twelve(variant, 6, 1);
            assert_eq!(series.iter().collect::<HashSet<_>>().len(), 12);
            assert!(series.iter().all(|position| !position.must_capture()));
            assert_eq!(series, first_twelve(variant, 6, 1));
            assert_ne!(series, first_twelve(variant, 6, 2));
        }
    }

    #[test]
    fn an_opening_has_the_lead_asked_for() {
        let mut openings = Openings::random(Variant::Russian, 8, 0.6, 1);
        for _ in 0..5 {
            let found = Engine::new()
                .search(&openings.next_opening().unwrap(), &Limits::new().nodes(NODES));
            assert!((60..=110).contains(&found.unwrap().score().hundredths().abs()));
        }
    }

    #[test]
    fn an_exhausted_series_starts_again() {
        let series = first_twelve(Variant::English, 1, 1);
        let different = series.iter().collect::<HashSet<_>>().len();
        assert!((2..=7).contains(&different));
        assert_eq!(series[different..], series[..12 - different]);
    }
}
