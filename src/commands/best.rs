use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::value_parser;
use naname_engine::{Analysis, Engine, Level, Limits, Score};
use naname_rules::{Game, Position};
use serde::Serialize;

use crate::{
    args::{book::BookArgs, position::PositionArgs, tables::TableArgs},
    output::line::ScoredLine,
};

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

    /// Play from the opening book where it knows the position well
    #[arg(long)]
    book: bool,

    #[command(flatten)]
    book_args: BookArgs,

    #[command(flatten)]
    tables: TableArgs,

    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    best: &'a ScoredLine,
    depth: u8,
    nodes: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    book: bool,
    /// The lines after the best, when several were asked for.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    others: &'a [ScoredLine],
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    if let Some(outcome) = game.outcome() {
        bail!("the game is over: {outcome}");
    }
    let position = game.position();
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let from_book = book_lines(args, position, seed)?;
    let analysis = if from_book.is_empty() { Some(search(args, &game, seed)?) } else { None };
    let searched = analysis.iter().flat_map(Analysis::lines).map(|line| {
        let score = line.proven().map_or_else(|| line.score().to_string(), |it| it.to_string());
        (score, ScoredLine::of_search(position, line))
    });
    let from_book =
        from_book.into_iter().map(|it| (Score::from_hundredths(it.score).to_string(), it));
    let (scores, lines): (Vec<String>, Vec<ScoredLine>) = from_book.chain(searched).unzip();
    let (best, others) = lines.split_first().context("there is no legal move")?;
    let (depth, nodes) = analysis.as_ref().map_or((0, 0), |it| (it.depth(), it.nodes()));
    let mut out = io::stdout().lock();
    if args.json {
        let answer = Answer { best, depth, nodes, book: analysis.is_none(), others };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        return Ok(());
    }
    writeln!(out, "{position}\n{}", position.fen())?;
    writeln!(out, "Best for {}: {}", position.turn(), best.r#move)?;
    for (score, line) in scores.iter().zip(&lines) {
        writeln!(out, "  {score}  {}", line.line.join(" "))?;
    }
    match analysis.map(|analysis| analysis.elapsed().as_secs_f64()) {
        Some(seconds) => writeln!(out, "Depth {depth}, {nodes} nodes, {seconds:.2} s")?,
        None => writeln!(out, "From the opening book")?,
    }
    Ok(())
}

/// None unless the book is asked for, and knows the position well enough to replace a search.
fn book_lines(args: &Args, position: &Position, seed: u64) -> Result<Vec<ScoredLine>> {
    if !args.book && args.book_args.book_file.is_none() {
        return Ok(Vec::new());
    }
    let book = args.book_args.load(position.variant())?;
    let entries = if args.level.is_some() {
        Vec::from_iter(book.choose(position, seed))
    } else if book.best(position).is_some() {
        book.moves(position).iter().copied().take(args.lines.into()).collect()
    } else {
        Vec::new()
    };
    Ok(entries.iter().map(|entry| ScoredLine::of_book(&book, position, entry)).collect())
}

fn search(args: &Args, game: &Game, seed: u64) -> Result<Analysis> {
    let mut engine = Engine::new();
    engine.reserve_hash()?;
    engine.set_threads(args.threads.into());
    engine.set_tables(args.tables.load(game.position().variant()));
    let analysis = if let Some(level) = args.level {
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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}
