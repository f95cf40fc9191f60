use std::io::{self, Write};

use anyhow::Result;
use naname_rules::{Color, Game, Outcome, Square};
use serde::Serialize;

use crate::args::position::PositionArgs;

/// List the legal moves
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname moves --play \"11-15 22-18\"")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    fen: String,
    status: &'static str,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    r#move: String,
    fen: String,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    let listing = list(&game);
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&listing)?)?;
        return Ok(());
    }
    writeln!(out, "{}\n{}", game.position(), listing.fen)?;
    match game.outcome() {
        Some(outcome) => writeln!(out, "The game is over: {outcome}.")?,
        None => {
            let moves: Vec<&str> =
                listing.moves.iter().map(|entry| entry.r#move.as_str()).collect();
            writeln!(out, "Moves for {}: {}", game.position().turn(), moves.join(" "))?;
        }
    }
    Ok(())
}

fn list(game: &Game) -> Listing {
    let position = game.position();
    let outcome = game.outcome();
    let mut legal = if outcome.is_some() { Vec::new() } else { position.legal_moves().to_vec() };
    let number = |square: Square| square.number(position.variant());
    legal.sort_by_key(|&mv| (number(mv.from()), number(mv.to()), mv));
    let entry =
        |mv| Entry { r#move: position.move_text(mv), fen: position.play_unchecked(mv).fen() };
    Listing {
        fen: position.fen(),
        status: outcome
            .map(Outcome::winner)
            .map_or("playing", |winner| winner.map_or("draw", Color::name)),
        moves: legal.into_iter().map(entry).collect(),
    }
}
