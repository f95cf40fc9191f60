use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::value_parser;
use naname_engine::{Analysis, Engine, Level, Limits, Line};
use naname_rules::{Game, Position};
use serde::Serialize;

use crate::{args::position::PositionArgs, args::tables::TableArgs};

/// Search for the best move
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  naname best --variant international --play \"32-28\" --depth 10"
)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Think for this long [default: 1]
    #[arg(long, group = "limit", value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,

    /// Visit this many positions
    #[arg(long, group = "limit", value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Look this many plies ahead
    #[arg(long, group = "limit", value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    depth: Option<u8>,

    /// Play as the website's opponent of this level
    #[arg(long, group = "limit", value_name = "1-10", value_parser = value_parser!(u8).range(1..=10))]
    level: Option<u8>,

    /// With --level: the same seed gives the same move [default: random]
    #[arg(long, requires = "level", conflicts_with_all = ["time", "nodes", "depth"], value_name = "N")]
    seed: Option<u64>,

    /// Show this many best lines
    #[arg(long, conflicts_with = "level", value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    lines: u16,

    /// The threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,

    #[command(flatten)]
    tables: TableArgs,

    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    best: Choice,
    depth: u8,
    nodes: u64,
    /// The lines after the best, when several were asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    r#move: String,
    score: i32,
    line: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    if let Some(outcome) = game.outcome() {
        bail!("the game is over: {outcome}");
    }
    let analysis = search(args, &game)?;
    let position = game.position();
    let mut out = io::stdout().lock();
    if args.json {
        let answer = Answer {
            best: choice(position, analysis.best()),
            depth: analysis.depth(),
            nodes: analysis.nodes(),
            others: analysis.lines()[1..].iter().map(|line| choice(position, line)).collect(),
        };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        return Ok(());
    }
    writeln!(out, "{position}\n{}", position.fen())?;
    writeln!(out, "Best for {}: {}", position.turn(), position.move_text(analysis.best_move()))?;
    for line in analysis.lines() {
        let score = line.proven().map_or_else(|| line.score().to_string(), |it| it.to_string());
        writeln!(out, "  {score}  {}", choice(position, line).line.join(" "))?;
    }
    let seconds = analysis.elapsed().as_secs_f64();
    writeln!(out, "Depth {}, {} nodes, {seconds:.2} s", analysis.depth(), analysis.nodes())?;
    Ok(())
}

fn search(args: &Args, game: &Game) -> Result<Analysis> {
    let mut engine = Engine::new();
    engine.reserve_hash()?;
    engine.set_threads(args.threads.into());
    engine.set_tables(args.tables.load(game.position().variant()));
    let analysis = if let Some(level) = args.level {
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        engine.choose_move(game, Level::new(level)?, seed)
    } else {
        let limits = Limits::new().lines(args.lines.into());
        let limits = match (args.nodes, args.depth) {
            (Some(nodes), _) => limits.nodes(nodes),
            (_, Some(depth)) => limits.depth(depth),
            _ => limits.time(args.time.unwrap_or(Duration::from_secs(1))),
        };
        engine.search(game, &limits)
    };
    analysis.context("there is no legal move")
}

fn choice(start: &Position, line: &Line) -> Choice {
    Choice {
        r#move: start.move_text(line.first_move()),
        score: line.score().hundredths(),
        line: start.line_text(line.moves()),
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}
