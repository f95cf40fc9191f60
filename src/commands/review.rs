mod json;
mod words;

use std::{
    collections::HashMap,
    io::{self, IsTerminal, Write},
    sync::Arc,
};

use anyhow::{Result, ensure};
use clap::{builder::PossibleValuesParser, value_parser};
use naname_coach::{Coach, Reason, Verdict};
use naname_engine::Engine;
use naname_pdn::{Line, Node, Record, Step, Strength};
use naname_rules::{Game, Move, Position};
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

/// This many moves are judged in parallel, and printed before the next batch starts.
const BATCH: usize = 32;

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

/// A move of the main line, and what the coach makes of it.
struct Reviewed {
    position: Position,
    played: Move,
    verdict: Verdict,
}

pub fn run(args: &Args) -> Result<()> {
    let mut out = io::stdout().lock();
    let messages = Messages::load(&args.language)?;
    let (mut report, mut last, mut loaded) = (FaultReport::default(), 0, HashMap::new());
    for entry in args.input.games()? {
        let entry = entry?;
        last = entry.number;
        if args.game.is_some_and(|wanted| wanted != last) {
            continue;
        }
        report.add(&entry);
        if let Some(record) = entry.into_record_with_unread() {
            let variant = record.variant();
            let tables = loaded.entry(variant).or_insert_with(|| args.tables.load(variant));
            review_game(args, &messages, tables, last, record, &mut out)?;
        }
        if args.game.is_some() {
            break;
        }
    }
    let wanted = args.game.unwrap_or(last);
    ensure!(wanted == last, "there is no game {wanted}: the file's last is game {last}");
    report.finish()
}

fn review_game(
    args: &Args,
    messages: &Messages,
    tables: &Arc<Tables>,
    number: u64,
    mut record: Record,
    out: &mut impl Write,
) -> Result<()> {
    let (mut game, mut done) = (Game::new(record.start), 0);
    let (plies, shows_progress) = (record.plies(), !args.json && io::stderr().is_terminal());
    let new_engine = || {
        let mut engine = Engine::new();
        engine.set_tables(tables.clone());
        engine
    };
    for batch in record.line.nodes.chunks_mut(BATCH) {
        if shows_progress {
            eprint!("\rgame {number}: {done} of {plies} moves");
        }
        let mut jobs = Vec::new();
        for node in batch {
            match node.step {
                Step::Setup(position) => game = Game::new(position),
                Step::Move(played) => {
                    jobs.push((game.clone(), played, node));
                    game.play_on(played)?;
                }
            }
        }
        let results = jobs.into_par_iter().map_init(new_engine, |engine, (game, played, node)| {
            let verdict = Coach::new(engine).nodes(args.nodes).review(&game, played)?;
            let reviewed = Reviewed { position: *game.position(), played, verdict };
            annotate(node, &reviewed, messages)?;
            Ok(reviewed)
        });
        for reviewed in results.collect::<Result<Vec<_>>>()? {
            done += 1;
            if args.json {
                let line =
                    json::Line::of(number, done, &reviewed, words::reason(messages, &reviewed)?);
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            }
        }
    }
    if shows_progress {
        eprint!("\r\x1b[K");
    }
    if !args.json {
        writeln!(out, "{record}")?;
    }
    Ok(())
}

/// Adds to what the annotator wrote, and nothing that an earlier review has added already.
fn annotate(node: &mut Node, reviewed: &Reviewed, messages: &Messages) -> Result<()> {
    let Reviewed { played, verdict, .. } = reviewed;
    let (Some(mark), Some(reason)) = (verdict.mark, words::reason(messages, reviewed)?) else {
        return Ok(());
    };
    node.strength = node.strength.take().or_else(|| Strength::new(mark.symbol()));
    let heading = words::heading(messages, mark, verdict)?;
    if !node.comment.as_str().contains(&heading) {
        node.comment.push(&words::join(messages, vec![heading, reason])?);
    }
    let refutation = match &verdict.reason {
        Some(Reason::Allows(tactic)) => Some([&[*played], &tactic.line[..]].concat()),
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
