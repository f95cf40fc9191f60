use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use naname_rules::{Game, Move, Position};
use naname_tables::{Folder, Material, Tables, Value, Verdict};
use serde::Serialize;

use crate::{
    args::position::PositionArgs, args::tables::folder, output::proven::Proven,
    output::table_progress::load_or_build,
};

/// Larger tables take long enough that they are built only when asked for.
const AUTO_BUILD_PIECES: u8 = 4;

/// Look up an ending in the tables, which are built on first need for up to 4 pieces
#[derive(clap::Args)]
#[command(after_help = "Example:\n  naname probe --fen W:WK29,K30:BK1")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    value: Proven,
    r#move: Option<String>,
    /// Under the game's draw counts and repetitions.
    verdict: &'static str,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    let position = game.position();
    let tables = tables_for(&folder()?, position)?;
    let (value, verdict, moves) = look_up(&tables, &game).context("a table is unreadable")?;
    let mut out = io::stdout().lock();
    if args.json {
        let answer = Answer {
            value: value.into(),
            r#move: moves.first().map(|&(mv, _)| position.move_text(mv)),
            verdict: verdict.proven().map_or("unproven", |value| Proven::from(value).result),
        };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        return Ok(());
    }
    let plies = value.plies().map(|plies| format!(" ({plies} plies)")).unwrap_or_default();
    writeln!(out, "{position}\n{}\nFor {}: {value}{plies}", position.fen(), position.turn())?;
    match verdict {
        Verdict::Unproven => writeln!(out, "A draw rule may end the game first.")?,
        Verdict::Draw if value != Value::Draw => writeln!(out, "But a draw rule ends it first.")?,
        _ => {}
    }
    for (mv, value) in moves {
        writeln!(out, "  {:<12}{value}", position.move_text(mv))?;
    }
    Ok(())
}

fn tables_for(folder: &Folder, position: &Position) -> Result<Tables> {
    let (variant, material) = (position.variant(), Material::of(position));
    let (pieces, most) = (material.pieces(), Tables::most_pieces(variant));
    let mut tables = Tables::new(variant);
    if tables.probe(position).is_some() {
        return Ok(tables);
    } else if pieces > most {
        bail!("there are {pieces} pieces, and {variant} tables go up to {most}");
    } else if pieces > AUTO_BUILD_PIECES && !folder.path(variant, material).exists() {
        bail!(
            "the table {material} is not built yet: run `naname tables build --variant {variant} \
             --pieces {pieces}`"
        );
    }
    load_or_build(folder, &mut tables, &[material])?;
    Ok(tables)
}

type Moves = Vec<(Move, Value)>;

/// Among equally good moves, one that is best under the draw rules too comes first.
fn look_up(tables: &Tables, game: &Game) -> Option<(Value, Verdict, Moves)> {
    let (mut moves, ranked) = (tables.moves(game.position())?, tables.verdicts(game)?);
    let rank = |mv| ranked.iter().position(|&(other, _)| other == mv);
    moves.sort_by_key(|&(mv, value)| (std::cmp::Reverse(value), rank(mv)));
    Some((tables.probe(game.position())?, tables.verdict(game)?, moves))
}
