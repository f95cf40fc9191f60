//! Grows a variant's opening book. The book's file is also the checkpoint.

mod frontier;
pub mod games;
mod main_lines;

use std::path::PathBuf;

use anyhow::Result;
use naname_book::Book;
use naname_engine::{Engine, Limits};
use naname_rules::{Game, Move, Position, Variant};
use rayon::prelude::*;

use crate::save::save;

/// A first search of all moves gets this fraction of the nodes.
const FIRST_SEARCH_DIVISOR: u64 = 5;
/// The moves that it finds within this many hundredths of a man of the best get the rest.
const CANDIDATE_MARGIN: i32 = 50;
/// A batch adds this fraction of the book, so that its choice of positions is never far out of date.
const BATCH_DIVISOR: usize = 50;
const MIN_BATCH: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// Stop once the book has this many positions with a choice of moves
    #[arg(long, default_value_t = 20_000)]
    positions: usize,
    /// The nodes that each position is searched for
    #[arg(long, default_value_t = 150_000)]
    nodes: u64,
    /// The book to grow, or to make [default: crates/book/books/VARIANT.book]
    #[arg(long)]
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let path = args.file.clone().unwrap_or_else(|| usual_path(args.variant));
    let mut book = if path.exists() {
        Book::open_for(&path, args.variant)?
    } else {
        Book::empty(args.variant)
    };
    let main_lines = main_lines::positions(args.variant)?;
    loop {
        let count = book.positions().filter(|at| book.moves(at).len() > 1).count();
        let batch_size = (count / BATCH_DIVISOR).max(MIN_BATCH);
        let mut batch = frontier::cheapest(&book, &main_lines);
        batch.truncate(batch_size.min(args.positions.saturating_sub(count)));
        if batch.is_empty() {
            println!("{}: {count} positions, {} bytes", path.display(), book.to_bytes().len());
            return Ok(());
        }
        let search = |engine: &mut Engine, at: Position| (at, score_moves(engine, at, args.nodes));
        book.extend(batch.into_par_iter().map_init(Engine::new, search).collect::<Vec<_>>())?;
        save(&path, &book.to_bytes())?;
    }
}

fn usual_path(variant: Variant) -> PathBuf {
    format!("crates/book/books/{variant}.book").into()
}

/// The score of every legal move.
fn score_moves(engine: &mut Engine, position: Position, nodes: u64) -> Vec<(Move, i32)> {
    let game = Game::new(position);
    engine.clear();
    let mut search = |only: &[Move], nodes: u64| -> Vec<(Move, i32)> {
        let limits = Limits::new().nodes(nodes).lines(usize::MAX).only(only);
        let analysis = engine.search(&game, &limits);
        let lines = analysis.iter().flat_map(|analysis| analysis.lines());
        lines.map(|line| (line.first_move(), line.score().hundredths())).collect()
    };
    let first = search(&[], nodes / FIRST_SEARCH_DIVISOR);
    // The position after a forced move costs nothing to reach, so it is searched next in any case.
    let [(_, best), _, ..] = first[..] else { return first };
    let (near, far): (Vec<_>, Vec<_>) =
        first.into_iter().partition(|&(_, score)| score >= best - CANDIDATE_MARGIN);
    let candidates: Vec<Move> = near.into_iter().map(|(mv, _)| mv).collect();
    [search(&candidates, nodes - nodes / FIRST_SEARCH_DIVISOR), far].concat()
}

#[test]
fn a_stopped_run_goes_on_and_a_damaged_book_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let (variant, file) = (Variant::Russian, folder.path().join("russian.book"));
    let grow = |positions| run(&Args { variant, positions, nodes: 500, file: Some(file.clone()) });
    let [small, large] = [30, 90].map(|positions| {
        grow(positions).unwrap();
        let book = Book::open_for(&file, variant).unwrap();
        assert_eq!(book.positions().filter(|at| book.moves(at).len() > 1).count(), positions);
        book
    });
    assert!(small.positions().all(|at| large.moves(at).len() == at.legal_moves().len()));

    std::fs::write(&file, &large.to_bytes()[..100]).unwrap();
    let error = format!("{:#}", grow(100).unwrap_err());
    assert!(error.contains("russian.book: the opening book is damaged"), "{error}");
}
