//! Measures how much each positional weakness goes with losing, in games of the engine against itself.

use std::collections::HashMap;

use anyhow::Result;
use naname_coach::{Weakness, unstable::is_quiet};
use naname_engine::{Engine, Level, Limits};
use naname_rules::{Color, Game, Position, Variant};
use rayon::prelude::*;

use crate::{ladder::mean_and_interval, level_games};

/// Fewer games than this with a weakness give no figure.
const FEWEST_GAMES: usize = 30;
/// A weakness counts once it has stood in this many quiet positions running.
const LASTS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Measure only these variants
    #[arg(long = "variant", default_values_t = Variant::ALL.to_vec())]
    variants: Vec<Variant>,
    /// The games in each variant
    #[arg(long, default_value_t = 2000)]
    games: u64,
    /// The nodes searched for each move
    #[arg(long, default_value_t = 300)]
    nodes: u64,
    /// The seed of the first game. The weaknesses were defined on seeds below 20000
    #[arg(long, default_value_t = 20_000)]
    seed: u64,
}

/// One side's men and kings, then the other's.
type Material = [u32; 4];

/// A game from the side of one player.
struct Sample {
    side: Color,
    quiet_positions: Vec<Position>,
    points: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let samples: Vec<Vec<Sample>> =
        args.variants.iter().map(|&variant| samples(variant, args)).collect();
    let names: Vec<&str> = args.variants.iter().map(|variant| variant.name()).collect();
    println!("| weakness | {} |", names.join(" | "));
    for &weakness in Weakness::ALL {
        let cells: Vec<String> = samples.iter().map(|samples| effect(weakness, samples)).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            println!("| {} | {} |", weakness.code(), cells.join(" | "));
        }
    }
    Ok(())
}

fn samples(variant: Variant, args: &Args) -> Vec<Sample> {
    let seeds = (args.seed..args.seed + args.games).into_par_iter();
    let both_sides = seeds.map_init(Engine::new, |engine, seed| {
        let game = self_play(engine, variant, args.nodes, seed);
        let quiet = || game.history().map(|(&position, _)| position).filter(is_quiet).collect();
        Color::ALL.map(|side| Sample {
            side,
            quiet_positions: quiet(),
            points: level_games::points(&game, side),
        })
    });
    both_sides.flatten().collect()
}

/// Low levels decide their games by blunders, which hide what a position is worth. So a level only
/// varies the opening, and the engine plays the rest unweakened.
fn self_play(engine: &mut Engine, variant: Variant, nodes: u64, seed: u64) -> Game {
    const OPENING_PLIES: usize = 8;
    let mut game = Game::new(Position::start(variant));
    engine.clear();
    while game.outcome().is_none() {
        let analysis = if game.ply() < OPENING_PLIES {
            engine.choose_move(&game, Level::MIN, seed)
        } else {
            engine.search(&game, &Limits::new().nodes(nodes))
        };
        if analysis.is_none_or(|analysis| game.play(analysis.best_move()).is_err()) {
            break;
        }
    }
    game
}

/// The points of the players who had the weakness, less those of all players with the same material.
/// It is in hundredths of a win, with its 95% interval.
fn effect(weakness: Weakness, samples: &[Sample]) -> String {
    let mut by_material = HashMap::<Material, Vec<f64>>::new();
    for sample in samples {
        let mut materials: Vec<Material> =
            sample.quiet_positions.iter().map(|position| material(position, sample.side)).collect();
        materials.dedup();
        materials
            .into_iter()
            .for_each(|material| by_material.entry(material).or_default().push(sample.points));
    }
    let residual = |sample: &Sample| {
        let expected = by_material.get(&material(first_with(weakness, sample)?, sample.side))?;
        Some(sample.points - mean_and_interval(expected).0)
    };
    let residuals: Vec<f64> = samples.par_iter().filter_map(residual).collect();
    let (mean, interval) = mean_and_interval(&residuals);
    if residuals.len() < FEWEST_GAMES {
        String::new()
    } else {
        format!("{:+.1} ± {:.1}", 100.0 * mean, 100.0 * interval)
    }
}

/// Where the player first had the weakness, and the opponent did not.
fn first_with(
    weakness: Weakness,
    Sample { side, quiet_positions, .. }: &Sample,
) -> Option<&Position> {
    let has = |position: &Position| {
        weakness.squares(position, *side).is_some() && weakness.squares(position, !*side).is_none()
    };
    let run = quiet_positions.windows(LASTS).find(|run| match weakness {
        Weakness::ExchangeWhenBehind => exchanges_when_behind(&run[0], &run[1], *side),
        _ => run.iter().all(has),
    });
    run?.first()
}

fn exchanges_when_behind(before: &Position, after: &Position, side: Color) -> bool {
    let lost = |color| before.pieces(color).count() - after.pieces(color).count();
    before.pieces(side).count() < before.pieces(!side).count()
        && lost(side) > 0
        && lost(side) == lost(!side)
}

fn material(position: &Position, side: Color) -> Material {
    [position.men(side), position.kings(side), position.men(!side), position.kings(!side)]
        .map(|pieces| pieces.count())
}
