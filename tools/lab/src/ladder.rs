//! Plays each level against the one below.

use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use naname_book::Book;
use naname_engine::{Engine, Level};
use naname_rules::{Color, Variant};
use rayon::prelude::*;

use crate::level_games;

#[derive(clap::Args)]
pub struct Args {
    /// The higher level of each match
    #[arg(default_values_t = 2..=10, value_parser = value_parser!(u8).range(2..=10))]
    levels: Vec<u8>,
    /// Play only these variants
    #[arg(long = "variant", default_values_t = Variant::ALL.to_vec())]
    variants: Vec<Variant>,
    /// The games in a match, half of them with each colour
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u64).range(2..))]
    games: u64,
    /// Give the top level only this long for a move
    #[arg(long, value_name = "MILLISECONDS")]
    top_time: Option<u64>,
}

pub fn run(args: &Args) -> Result<()> {
    let names: Vec<&str> = args.variants.iter().map(|variant| variant.name()).collect();
    println!("| level | {} |", names.join(" | "));
    let books: Result<Vec<_>, _> = args.variants.iter().map(|&it| Book::embedded(it)).collect();
    let books = books?;
    for &number in &args.levels {
        let (higher, lower) = (Level::new(number)?, Level::new(number - 1)?);
        let cells = books.iter().map(|book| {
            let game = |engine: &mut Engine, seed: u64| {
                let (side, levels) = match seed % 2 {
                    0 => (Color::White, [higher, lower]),
                    _ => (Color::Black, [lower, higher]),
                };
                let top_time = args.top_time.map(Duration::from_millis);
                level_games::points(
                    &level_games::play(engine, book.variant(), levels, seed, top_time, Some(book)),
                    side,
                )
            };
            summary(
                &(0..args.games).into_par_iter().map_init(Engine::new, game).collect::<Vec<_>>(),
            )
        });
        println!("| {higher} against {lower} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
    Ok(())
}

/// The share of the points, with its 95% interval.
fn summary(points: &[f64]) -> String {
    let (mean, interval) = mean_and_interval(points);
    format!("{:.0}% ± {:.0}", 100.0 * mean, 100.0 * interval)
}

/// The mean, and half the width of its 95% interval.
pub fn mean_and_interval(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

#[test]
fn a_summary_has_the_mean_and_its_interval() {
    assert_eq!(summary(&[1.0, 0.5].repeat(50)), "75% ± 5");
}
