use std::ops::RangeBounds;

use naname_rules::{Position, Variant};

use crate::{position, rows};

const SMALL: u64 = 5_000_000;

fn check_counts(within: impl RangeBounds<u64>) {
    for [variant, name, fen, counts] in rows(include_str!("../data/perft.tsv")) {
        let position = position(variant.parse().unwrap(), fen);
        for (depth, count) in (1..).zip(counts.split(' ')) {
            let count: u64 = count.parse().unwrap();
            if within.contains(&count) {
                assert_eq!(position.perft(depth), count, "{variant} {name} at depth {depth}");
            }
        }
    }
}

#[test]
fn small_counts_match_the_published_ones() {
    check_counts(..SMALL);
}

#[test]
#[ignore = "counts 25 billion positions"]
fn deep_counts_match_the_published_ones() {
    check_counts(SMALL..);
}

#[test]
fn depth_zero_counts_the_position_itself() {
    assert_eq!(Position::start(Variant::English).perft(0), 1);
}

#[test]
fn a_lost_position_has_no_successors() {
    let blocked = position(Variant::English, "W:W29:B22,25");
    assert_eq!([1, 2, 3].map(|depth| blocked.perft(depth)), [0; 3]);
}
