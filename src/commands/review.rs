mod json;
mod words;

use std::{
    collections::HashMap,
    io::{self, IsTerminal, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use anyhow::{Result, ensure};
use clap::{builder::PossibleValuesParser, value_parser};
use naname_coach::{Coach, GameReview, Reason, ReviewedMove};
use naname_engine::Engine;
use naname_pdn::{Line, Node, Record, Step, Strength};
use naname_rules::Game;
use naname_tables::Tables;
use rayon::prelude::*;

use crate::{
    args::pdn::PdnArgs,
    args::tables::TableArgs,
    output::{
        fault_report::FaultReport,
        messages::{self, Messages},
    },
};

/// Games are reviewed in batches of this many for each thread, and printed before the next batch.
const GAMES_PER_THREAD: usize = 2;

/// Mark the mistakes in games, say why, and print them as PDN
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname review club.pdn --game 2 > annotated.pdn")]
pub struct Args {
    #[command(flatten)]
    input: PdnArgs,

    /// Review only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    game: Option<u64>,

    /// The positions searched in the first look at each move. The default is the website's
    #[arg(long, value_name = "N", default_value_t = Coach::DEFAULT_NODES, value_parser = value_parser!(u64).range(1000..))]
    nodes: u64,

    /// The language of the explanations
    #[arg(long, default_value = messages::FALLBACK, value_parser = PossibleValuesParser::new(messages::languages()))]
    language: String,

    #[command(flatten)]
    tables: TableArgs,

    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let messages = Messages::load(&args.language)?;
    let (mut report, mut last, mut loaded) = (FaultReport::default(), 0, HashMap::new());
    let mut batch = Vec::new();
    for entry in args.input.games()? {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => return review_batch(args, &messages, batch).and(Err(error)),
        };
        last = entry.number;
        if args.game.is_some_and(|wanted| wanted != last) {
            continue;
        }
        report.add(&entry);
        if let Some(record) = entry.into_record_with_unread() {
            let variant = record.variant();
            let tables = loaded.entry(variant).or_insert_with(|| args.tables.load(variant)).clone();
            batch.push(Job { number: last, record, tables });
        }
        if args.game.is_some() {
            break;
        }
        if batch.len() >= GAMES_PER_THREAD * rayon::current_num_threads() {
            review_batch(args, &messages, std::mem::take(&mut batch))?;
        }
    }
    review_batch(args, &messages, batch)?;
    let wanted = args.game.unwrap_or(last);
    ensure!(wanted == last, "there is no game {wanted}: the file's last is game {last}");
    report.finish()
}

/// A game of the file.
struct Job {
    number: u64,
    record: Record,
    tables: Arc<Tables>,
}

/// Reviews the games in parallel, and prints them in their order.
fn review_batch(args: &Args, messages: &Messages, batch: Vec<Job>) -> Result<()> {
    let plies: usize = batch.iter().map(|job| job.record.plies()).sum();
    let (done, shows_progress) = (AtomicUsize::new(0), !args.json && io::stderr().is_terminal());
    let progress = || {
        if shows_progress {
            eprint!("\r{} of {plies} moves", done.fetch_add(1, Ordering::Relaxed) + 1);
        }
    };
    let texts: Result<Vec<String>> =
        batch.into_par_iter().map(|job| review_game(args, messages, job, progress)).collect();
    if shows_progress {
        eprint!("\r\x1b[K");
    }
    Ok(io::stdout().write_all(texts?.concat().as_bytes())?)
}

/// The annotated game, or its lines of JSON.
fn review_game(args: &Args, messages: &Messages, job: Job, progress: impl Fn()) -> Result<String> {
    let Job { number, mut record, tables } = job;
    let mut engine = Engine::new();
    engine.reserve_hash()?;
    engine.set_tables(tables);
    let mut coach = Coach::new(&mut engine).nodes(args.nodes);
    let mut moves = Vec::new();
    for game in split_at_setups(&record)?.into_iter().rev() {
        let mut review = GameReview::new(game);
        moves.extend(std::iter::from_fn(|| review.next_move(&mut coach)).inspect(|_| progress()));
    }
    moves.reverse();
    if args.json {
        let line = |(index, reviewed)| {
            let line =
                json::Line::of(number, index + 1, reviewed, words::reason(messages, reviewed)?);
            Ok(serde_json::to_string(&line)? + "\n")
        };
        return moves.iter().enumerate().map(line).collect();
    }
    let nodes = record.line.nodes.iter_mut().filter(|node| matches!(node.step, Step::Move(_)));
    for (node, reviewed) in nodes.zip(&moves) {
        annotate(node, reviewed, messages)?;
    }
    Ok(format!("{record}\n"))
}

/// The main line as games. A position that is set up in mid-game begins a new one.
fn split_at_setups(record: &Record) -> Result<Vec<Game>> {
    let (mut games, mut game) = (Vec::new(), Game::new(record.start));
    for node in &record.line.nodes {
        match node.step {
            Step::Setup(position) => games.push(std::mem::replace(&mut game, Game::new(position))),
            Step::Move(played) => game.play_on(played)?,
        }
    }
    games.push(game);
    Ok(games)
}

/// Adds to what the annotator wrote, and nothing that an earlier review has added already.
fn annotate(node: &mut Node, reviewed: &ReviewedMove, messages: &Messages) -> Result<()> {
    let ReviewedMove { played, verdict, .. } = reviewed;
    let (Some(mark), Some(reason)) = (verdict.mark, words::reason(messages, reviewed)?) else {
        return Ok(());
    };
    node.strength = node.strength.take().or_else(|| Strength::new(mark.symbol()));
    let heading = words::heading(messages, mark, verdict)?;
    if !node.comment.as_str().contains(&heading) {
        node.comment.push(&words::join(messages, vec![heading, reason])?);
    }
    let refutation = match &verdict.reason {
        Some(Reason::Allows(_) | Reason::Concedes(_)) if !verdict.replies.is_empty() => {
            Some([&[*played], &verdict.replies[..]].concat())
        }
        _ => None,
    };
    for moves in refutation.iter().chain([&verdict.best]) {
        let line: Line = moves.iter().copied().collect();
        if !node.variations.contains(&line) {
            node.variations.push(line);
        }
    }
    Ok(())
}
