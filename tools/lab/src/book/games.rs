//! Reports how far a book follows real games, and which of their moves it calls losing.

use std::{fs::File, path::PathBuf};

use anyhow::{Context, Result, ensure};
use naname_book::Book;
use naname_pdn::{Reader, Record};
use naname_rules::{Color, Position, Variant};

/// A move is called losing if it scores this far below zero, in hundredths of a man, and
/// [`MIN_LOSS`] below the best move.
const LOSING: i32 = -60;
const MIN_LOSS: i32 = 20;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// A PDN file. Its games of other variants, or from other positions than the start, are skipped
    games: PathBuf,
    /// The book [default: crates/book/books/VARIANT.book]
    #[arg(long)]
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let path = args.file.clone().unwrap_or_else(|| super::usual_path(args.variant));
    let book = naname_book::Book::open_for(&path, args.variant)?;
    let file =
        File::open(&args.games).with_context(|| format!("cannot read {}", args.games.display()))?;
    let (mut lengths, mut losses) = (Vec::new(), Vec::new());
    for (entry, number) in Reader::new(file).zip(1..) {
        let entry = entry?;
        let start = Position::start(args.variant);
        let Some(record) = entry.record().filter(|record| record.start == start) else { continue };
        let followed = follow(&book, record, number);
        lengths.push(followed.len());
        losses.extend(followed.into_iter().flatten());
    }
    ensure!(!losses.is_empty(), "{} has no game that the book knows", args.games.display());
    lengths.sort_unstable();
    let (games, longest) = (lengths.len(), lengths[lengths.len() - 1]);
    println!(
        "{games} games stay in the book for a median of {} plies, and at most {longest}",
        lengths[games / 2]
    );
    let share =
        |most: i32| 100 * losses.iter().filter(|&&loss| loss <= most).count() / losses.len();
    println!(
        "Of {} moves with a choice, {}% are its best, and {}% are within 0.10",
        losses.len(),
        share(0),
        share(10)
    );
    Ok(())
}

/// What each move of `record` loses against the best, until the game leaves the book. A forced move
/// has `None`. Prints the moves that the book calls losing.
fn follow(book: &Book, record: &Record, number: usize) -> Vec<Option<i32>> {
    let judge = |(position, mv)| {
        let moves = book.moves(&position);
        let (best, played) = (moves.first()?, moves.iter().find(|entry| entry.mv == mv)?);
        let loss = best.score - played.score;
        if played.score <= LOSING && loss >= MIN_LOSS {
            let [played, best] =
                [played, best].map(|it| format!("{} ({})", position.move_text(it.mv), it.score));
            let player =
                record.tags.get(if position.turn() == Color::White { "White" } else { "Black" });
            println!(
                "Game {number}, {}, {}: {played} for {best}",
                player.unwrap_or("?"),
                position.fen()
            );
        }
        Some((moves.len() > 1).then_some(loss))
    };
    record.moves().map_while(judge).collect()
}
