//! The positions that a book must hold whatever the engine thinks of them, because people play them.

use std::collections::HashSet;

use anyhow::{Context, Result};
use naname_rules::{Position, Variant};

const NAMED: &str = include_str!("../../../../web/content/openings/names.tsv");
const BALLOTS: &str = include_str!("../../../../web/content/openings/three-move.txt");

/// The position after each first move, and each one along a named opening or a ballot.
pub fn positions(variant: Variant) -> Result<HashSet<Position>> {
    let named =
        NAMED.lines().filter_map(|row| row.strip_prefix(variant.name())?.split('\t').nth(1));
    let ballots = BALLOTS.lines().filter(|_| variant == Variant::English);
    let start = Position::start(variant);
    let mut positions: HashSet<_> =
        start.legal_moves().iter().map(|&mv| start.play_unchecked(mv)).collect();
    for line in named.chain(ballots) {
        let mut position = start;
        for text in line.split_whitespace() {
            position = position.play_unchecked(position.parse_move(text).context(line)?);
            positions.insert(position);
        }
    }
    Ok(positions)
}
