//! Counts how often the coach can say why, in games between the levels that beginners play.

use std::collections::BTreeMap;

use anyhow::Result;
use naname_coach::{Coach, GameReview, Mark, Reason, Tactic};
use naname_engine::{Engine, Level};
use naname_rules::{Game, Variant};
use rayon::prelude::*;

use crate::level_games;

/// Each game is between two of these levels.
const LEVELS: [u8; 4] = [2, 3, 4, 5];
/// A hint is asked for at one ply in this many, and a sound move is tried as if it were marked.
/// It is odd, so that both sides are to move.
const SAMPLE_EVERY: usize = 11;
/// A move that loses less of the chances than this is sound.
const SOUND: f64 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// The games in each variant
    #[arg(long, default_value_t = 16)]
    games: u64,
    /// The seed of the first game. The coach was tuned on seeds below 2000
    #[arg(long, default_value_t = 2000)]
    seed: u64,
    /// List each marked move, with its reason
    #[arg(long)]
    verbose: bool,
}

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sample {
    Mistakes,
    SoundMoves,
    Hints,
}

pub fn run(args: &Args) -> Result<()> {
    let levels = LEVELS.map(Level::new).into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut counts = BTreeMap::<(Sample, String), [usize; Variant::ALL.len()]>::new();
    for &variant in Variant::ALL {
        let seeds = (args.seed..args.seed + args.games).into_par_iter();
        let games = seeds.map_init(Engine::new, |engine, seed| {
            let players = [seed, seed / 4].map(|index| levels[index as usize % levels.len()]);
            let game = level_games::play(engine, variant, players, seed, None, None);
            observe(&mut Coach::new(engine), game, args.verbose)
        });
        for observed in games.flatten().collect::<Vec<_>>() {
            counts.entry(observed).or_default()[variant as usize] += 1;
        }
    }
    for sample in [Sample::Mistakes, Sample::SoundMoves, Sample::Hints] {
        let rows = counts.iter().filter(|((of, _), _)| *of == sample);
        print_table(
            sample,
            &rows.map(|((_, name), row)| (name.as_str(), &row[..])).collect::<Vec<_>>(),
        );
    }
    Ok(())
}

fn observe(coach: &mut Coach<'_>, mut game: Game, verbose: bool) -> Vec<(Sample, String)> {
    let (mut review, mut observed) = (GameReview::new(game.clone()), Vec::new());
    while let Some(reviewed) = review.next_move(coach) {
        game.undo();
        let (position, verdict) = (reviewed.position, reviewed.verdict);
        if verdict.mark >= Some(Mark::Mistake) {
            observed.push((Sample::Mistakes, reason_name(verdict.reason.as_ref())));
        }
        if verbose && verdict.mark.is_some() {
            let (played, best) =
                (position.move_text(reviewed.played), position.line_text(&verdict.best));
            let (name, replies) = (
                reason_name(verdict.reason.as_ref()),
                position.play_unchecked(reviewed.played).line_text(&verdict.replies),
            );
            let (before, after) = (verdict.before, verdict.after);
            eprintln!(
                "{name}: {position:?} {played} {before:.2} to {after:.2}, then {replies:?}; best {best:?}"
            );
        }
        if verdict.forced || !reviewed.ply.is_multiple_of(SAMPLE_EVERY) {
            continue;
        }
        observed.extend(coach.hint(&game).map(|hint| (Sample::Hints, hint.idea.code().into())));
        let is_open = (0.15..0.85).contains(&verdict.before);
        if is_open && verdict.before - verdict.after < SOUND {
            let concession = coach.concession(&game, reviewed.played);
            observed.push((
                Sample::SoundMoves,
                concession.map_or("none", |it| it.weakness.code()).into(),
            ));
        }
    }
    observed
}

fn reason_name(reason: Option<&Reason>) -> String {
    let kind = |tactic: &Tactic| match (tactic.proven, tactic.line.len()) {
        (true, _) => "a proven tactic",
        (false, ..=12) => "a tactic with best play",
        (false, _) => "a tactic with best play, of over 12 plies",
    };
    match reason {
        Some(Reason::Allows(tactic) | Reason::Misses(tactic)) => kind(tactic),
        Some(Reason::Concedes(concession)) => concession.weakness.code(),
        Some(_) => "a draw by rule",
        None => "none",
    }
    .into()
}

/// A row for each name and a column for each variant, as shares of the column.
fn print_table(sample: Sample, rows: &[(&str, &[usize])]) {
    let with_sum = |row: &[usize]| [row, &[row.iter().sum()]].concat();
    let rows: Vec<(&str, Vec<usize>)> =
        rows.iter().map(|&(name, row)| (name, with_sum(row))).collect();
    let total = |column: usize| rows.iter().map(|(_, row)| row[column]).sum::<usize>();
    let names = Variant::ALL.iter().map(|variant| variant.name()).chain(["all"]).enumerate();
    let heads: Vec<String> =
        names.map(|(column, name)| format!("{name} ({})", total(column))).collect();
    println!("\n| {sample:?} | {} |", heads.join(" | "));
    for (name, row) in &rows {
        let share = |(column, &count): (usize, &usize)| {
            format!("{:.0}%", 100.0 * count as f64 / total(column).max(1) as f64)
        };
        println!(
            "| {name} | {} |",
            row.iter().enumerate().map(share).collect::<Vec<_>>().join(" | ")
        );
    }
}
