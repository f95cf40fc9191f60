//! Fits the review's curve from a score to winning chances, on games between levels of human
//! strength.

use anyhow::Result;
use naname_engine::{Engine, Level, Limits};
use naname_rules::{Game, Variant};
use rayon::prelude::*;

use crate::level_games;

/// From a keen beginner to a club player. Each plays itself.
const LEVELS: [u8; 4] = [4, 5, 6, 7];
/// One position in this many is scored. It is odd, so that the sample has both sides to move.
const SAMPLE_INTERVAL: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Fit only these variants
    #[arg(long = "variant", default_values_t = Variant::ALL.to_vec())]
    variants: Vec<Variant>,
    /// The games at each level
    #[arg(long, default_value_t = 150)]
    games: u64,
    /// The nodes that score a position
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    for &variant in &args.variants {
        let mut outcomes = Vec::new();
        for number in LEVELS {
            let level = Level::new(number)?;
            let games = (0..args.games).into_par_iter().map_init(Engine::new, |engine, seed| {
                let game = level_games::play(engine, variant, [level; 2], seed, None, None);
                scored(engine, &game, args.nodes)
            });
            outcomes.par_extend(games.flatten());
        }
        println!("{variant}: scale {}, from {} positions", best_scale(&outcomes), outcomes.len());
    }
    Ok(())
}

/// Samples scores from `game`, each with the points that the side to move got in the end.
fn scored(engine: &mut Engine, game: &Game, nodes: u64) -> Vec<(f64, f64)> {
    let (mut earlier, mut outcomes) = (game.clone(), Vec::new());
    while earlier.undo().is_some() {
        if earlier.ply().is_multiple_of(SAMPLE_INTERVAL)
            && let Some(analysis) = engine.search(&earlier, &Limits::new().nodes(nodes))
        {
            let points = level_games::points(game, earlier.position().turn());
            outcomes.push((analysis.score().hundredths().into(), points));
        }
    }
    outcomes
}

/// The scale, in hundredths of a man, of the logistic curve with the least squared error.
fn best_scale(outcomes: &[(f64, f64)]) -> u16 {
    let error = |scale: u16| {
        let chances = |score: f64| 1.0 / (1.0 + (-score / f64::from(scale)).exp());
        outcomes.iter().map(|&(score, points)| (chances(score) - points).powi(2)).sum::<f64>()
    };
    let errors = (10..=400).map(|scale| (scale, error(scale)));
    errors.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(scale, _)| scale)
}

#[test]
fn the_scale_of_known_results_is_found() {
    // Three wins in four at +110 is a scale of 110 / ln 3.
    assert_eq!(best_scale(&[(110.0, 1.0), (110.0, 1.0), (-110.0, 0.0), (-110.0, 1.0)]), 100);
}
