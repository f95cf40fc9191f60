use std::io::{self, Write};

use anyhow::Result;
use naname_engine::Score;
use serde::Serialize;

use crate::{
    args::{book::BookArgs, position::PositionArgs},
    output::line::ScoredLine,
};

/// List the opening book's moves
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname book --play \"11-15 23-19\"")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    book: BookArgs,

    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    moves: Vec<ScoredLine>,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    let position = game.position();
    let book = args.book.load(position.variant())?;
    let entries = book.moves(position).iter();
    let moves: Vec<_> = entries.map(|entry| ScoredLine::of_book(&book, position, entry)).collect();
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&Listing { moves })?)?;
        return Ok(());
    }
    writeln!(out, "{position}\n{}", position.fen())?;
    if moves.is_empty() {
        writeln!(out, "The book does not have this position.")?;
    } else {
        writeln!(out, "Book moves for {}:", position.turn())?;
    }
    for ScoredLine { score, line, .. } in moves {
        writeln!(out, "  {}  {}", Score::from_hundredths(score), line.join(" "))?;
    }
    Ok(())
}
