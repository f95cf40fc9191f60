//! Matches between two settings of this engine, within one process. A move is limited by nodes, so
//! the result does not depend on how busy the machine is. `naname-arena` plays on the clock.

use std::{fmt, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use naname_arena::{
    adjudication::{Adjudication, Scores},
    openings::Openings,
    statistics::{Pentanomial, Sprt},
};
use naname_engine::{Engine, Limits, Weights, unstable::Tuning};
use naname_rules::{Color, Game, Variant};
use rayon::prelude::*;

const ADJUDICATION: Adjudication = Adjudication { win: Some(2.5), draw: Some(0.1) };
/// The pairs of games between two looks at the sequential test.
const PAIRS_AT_ONCE: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// The challenger's margins, as `lab tune` prints them
    #[arg(value_name = "NAME=VALUE")]
    margins: Vec<String>,
    /// The challenger's weight file
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    test: Test,
    /// The seed of the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The match that a change must win.
#[derive(clap::Args)]
pub struct Test {
    /// The nodes of each search in a match
    #[arg(long, default_value_t = 10_000)]
    match_nodes: u64,
    /// The Elo gain that the sequential test tells from none
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(1..))]
    gain: u8,
    /// A match that is still undecided after this many games is not won
    #[arg(long, default_value_t = 4_000, value_parser = clap::value_parser!(u32).range(2..))]
    max_games: u32,
}

/// What an engine plays with. Without weights it has those that come with the engine.
#[derive(Clone)]
pub struct Contestant {
    pub weights: Option<Weights>,
    pub tuning: Tuning,
}

pub struct MatchResult {
    pairs: Pentanomial,
    pub is_won: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut challenger = Contestant::with_tuning(Tuning::LEARNED);
    for margin in &args.margins {
        set_margin(&mut challenger.tuning, margin)?;
    }
    if let Some(path) = &args.weights {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let weights = Weights::from_bytes(&bytes).with_context(|| path.display().to_string())?;
        ensure!(weights.variant() == args.variant, "{} is for another variant", path.display());
        challenger.weights = Some(weights);
    }
    let contestants = [challenger, Contestant::with_tuning(Tuning::LEARNED)];
    let result = args.test.play(args.variant, &contestants, args.seed)?;
    println!("{result}, {}", if result.is_won { "accepted" } else { "not accepted" });
    Ok(())
}

/// Applies a `NAME=VALUE`.
fn set_margin(tuning: &mut Tuning, margin: &str) -> Result<()> {
    let (name, value) = margin.split_once('=').with_context(|| format!("{margin} has no ="))?;
    let entry = tuning.entries().into_iter().find(|&(other, ..)| other == name);
    let (_, slot, _) = entry.with_context(|| format!("there is no margin {name}"))?;
    *slot = value.parse::<i16>().with_context(|| format!("{margin} has no number"))?.into();
    Ok(())
}

impl Test {
    /// Plays until the sequential test decides whether the first contestant is the stronger.
    pub fn play(
        &self,
        variant: Variant,
        contestants: &[Contestant; 2],
        seed: u64,
    ) -> Result<MatchResult> {
        let sprt = Sprt { elo0: 0.0, elo1: self.gain.into() };
        let (mut openings, mut pairs) = (unequal_openings(variant, seed), Pentanomial::default());
        loop {
            let batch: Result<Vec<Game>> =
                (0..PAIRS_AT_ONCE).map(|_| openings.next_opening()).collect();
            let play = |opening: &Game| play_pair(opening, contestants, self.match_nodes);
            for half_points in batch?.par_iter().map(play).collect::<Vec<_>>() {
                pairs.0[half_points] += 1;
            }
            let decision = sprt.decision(&pairs);
            if decision.is_some() || 2 * pairs.count() >= self.max_games {
                return Ok(MatchResult { pairs, is_won: decision == Some(true) });
            }
        }
    }
}

impl Contestant {
    pub fn with_weights(weights: Weights) -> Self {
        Self { weights: Some(weights), tuning: Tuning::LEARNED }
    }

    pub fn with_tuning(tuning: Tuning) -> Self {
        Self { weights: None, tuning }
    }

    fn engine(&self) -> Engine {
        let mut engine = Engine::new();
        engine.set_tuning(self.tuning);
        self.weights.iter().for_each(|weights| engine.set_weights(weights.clone()));
        engine
    }
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} games, {}", 2 * self.pairs.count(), self.pairs)
    }
}

/// Fewer games are drawn from these than from level openings, so a small gain shows sooner.
pub fn unequal_openings(variant: Variant, seed: u64) -> Openings {
    Openings::random(variant, 8, 0.3, seed)
}

/// The first contestant's half points, from 0 to 4, after playing `opening` with each colour.
pub fn play_pair(opening: &Game, contestants: &[Contestant; 2], nodes: u64) -> usize {
    let half_points = |side: Color| {
        let winner = play_game(opening.clone(), contestants, side, nodes);
        winner.map_or(1, |winner| 2 * usize::from(winner == side))
    };
    Color::ALL.into_iter().map(half_points).sum()
}

/// The winner, if there is one. The first contestant plays `first_side`.
fn play_game(
    mut game: Game,
    contestants: &[Contestant; 2],
    first_side: Color,
    nodes: u64,
) -> Option<Color> {
    let (mut engines, mut scores) =
        (contestants.each_ref().map(Contestant::engine), Scores::default());
    loop {
        let outcome = game.outcome().map(|outcome| outcome.winner());
        if let Some(winner) = outcome.or_else(|| ADJUDICATION.result(&scores, game.ply())) {
            return winner;
        }
        let side = game.position().turn();
        let mv = if let [forced] = game.position().legal_moves()[..] {
            forced
        } else {
            let engine = &mut engines[usize::from(side != first_side)];
            let analysis = engine.search(&game, &Limits::new().nodes(nodes))?;
            scores.push(side, Some(f64::from(analysis.score().hundredths()) / 100.0));
            analysis.best_move()
        };
        game.play(mv).ok()?;
    }
}

#[cfg(test)]
mod tests {
    use naname_engine::unstable::Parameters;

    use super::*;

    #[test]
    fn only_the_stronger_contestant_wins_the_test() {
        let file = include_bytes!("../../../crates/engine/weights/russian.weights");
        let flat = Parameters { hundredths: 0, ..Parameters::from_bytes(file).unwrap() };
        let [sound, blind] = [&file[..], &flat.to_bytes()]
            .map(|bytes| Contestant::with_weights(Weights::from_bytes(bytes).unwrap()));
        let test = Test { match_nodes: 100, gain: 60, max_games: 400 };
        let is_won = |first: &Contestant, second: &Contestant| {
            test.play(Variant::Russian, &[first.clone(), second.clone()], 1).unwrap().is_won
        };
        assert_eq!(
            [is_won(&sound, &blind), is_won(&blind, &sound), is_won(&sound, &sound)],
            [true, false, false]
        );
    }

    #[test]
    fn a_bad_margin_is_refused_by_name() {
        let error = |margin| set_margin(&mut { Tuning::LEARNED }, margin).unwrap_err().to_string();
        assert_eq!(error("razor=1"), "there is no margin razor");
        assert_eq!(error("razor_margin=wide"), "razor_margin=wide has no number");
    }
}
