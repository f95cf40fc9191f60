//! Chooses the positions to add, by drop-out expansion: a line is followed further the less it
//! departs from the best moves.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use naname_book::Book;
use naname_rules::Position;

/// What each ply with a choice adds to the cost of a line, in hundredths of a man. A higher cost
/// makes the book wider and shallower.
const PLY_COST: i32 = 4;

/// The positions just outside `book`, cheapest first. The cost of a line is what its moves lose
/// against the best, plus [`PLY_COST`] for each. It starts again from zero at each of `main_lines`.
pub fn cheapest(book: &Book, main_lines: &HashSet<Position>) -> Vec<Position> {
    // Dijkstra's algorithm. The queue holds indices into `reached`, since positions have no order.
    let mut reached = vec![(Position::start(book.variant()), 0)];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let (mut seen, mut outside) = (HashSet::new(), Vec::new());
    while let Some(Reverse((cost, index))) = queue.pop() {
        let (position, ply) = reached[index];
        if !seen.insert(position) || !Book::can_hold(&position, ply) {
            continue;
        }
        let moves = book.moves(&position);
        let Some(best) = moves.first() else {
            outside.push(position);
            continue;
        };
        let step = if moves.len() > 1 { PLY_COST } else { 0 };
        for entry in moves {
            let after = position.play_unchecked(entry.mv);
            let cost = cost + step + best.score - entry.score;
            queue
                .push(Reverse((if main_lines.contains(&after) { 0 } else { cost }, reached.len())));
            reached.push((after, ply + 1));
        }
    }
    outside
}

#[test]
fn main_lines_come_first_and_then_the_better_moves() {
    let start = Position::start(naname_rules::Variant::English);
    let moves = start.legal_moves();
    let mut book = Book::empty(start.variant());
    assert_eq!(cheapest(&book, &HashSet::new()), [start]);

    book.extend([(start, moves.iter().copied().zip([0, -90, 20, -60, -30, 50, -120]).collect())])
        .unwrap();
    let after = |index: usize| start.play_unchecked(moves[index]);
    assert_eq!(cheapest(&book, &HashSet::from([after(1)])), [1, 5, 2, 0, 4, 3, 6].map(after));
}
