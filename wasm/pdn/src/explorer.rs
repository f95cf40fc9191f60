//! Which games of a file reach a position, and how they go on.

use std::cmp::Reverse;

use naname_pdn::{GameResult, Record, Step};
use naname_rules::{Color, Move, Position};
use serde::Serialize;
use tsify::Tsify;

/// The main line of a game. Replaying it is quick, and an index of positions would be large.
#[derive(Default)]
pub struct MainLine {
    /// The moves from the start, and from each `/FEN/` in mid-game.
    runs: Vec<(Position, Vec<Move>)>,
    result: Option<GameResult>,
}

/// A move, and the results of the games in which it was played.
#[derive(Default, Serialize, Tsify)]
pub struct Continuation {
    r#move: String,
    /// Those with no result count only here.
    games: u32,
    white: u32,
    draws: u32,
    black: u32,
}

/// What a file knows of a position.
#[derive(Serialize, Tsify)]
pub struct Explored {
    /// The games that reach it, or end in it.
    games: usize,
    /// The most played first.
    moves: Vec<Continuation>,
}

impl MainLine {
    pub fn of(record: &Record) -> Self {
        let mut runs = vec![(record.start, Vec::with_capacity(record.line.nodes.len()))];
        for node in &record.line.nodes {
            match (node.step, runs.last_mut()) {
                (Step::Move(mv), Some((_, moves))) => moves.push(mv),
                (step, _) => runs.push((step.after(&record.start), Vec::new())),
            }
        }
        Self { runs, result: record.result }
    }

    /// If the game reaches `wanted`, the move played when it first did, if there was one.
    pub fn reaches(&self, wanted: &Position) -> Option<Option<Move>> {
        let pieces = wanted.occupied().count();
        let mut runs = self.runs.iter().filter(|(start, _)| start.variant() == wanted.variant());
        runs.find_map(|(start, moves)| {
            let (mut position, mut moves) = (*start, moves.iter().copied());
            while position != *wanted {
                position = position.play_unchecked(moves.next()?);
                if position.occupied().count() < pieces {
                    return None;
                }
            }
            Some(moves.next())
        })
    }
}

impl Explored {
    pub fn of<'a>(position: &Position, lines: impl Iterator<Item = &'a MainLine>) -> Self {
        let blank = |&mv| (mv, Continuation { r#move: position.move_text(mv), ..<_>::default() });
        let mut tallies: Vec<_> = position.legal_moves().iter().map(blank).collect();
        let mut games = 0;
        for (next, line) in lines.filter_map(|line| Some((line.reaches(position)?, line))) {
            games += 1;
            let Some((_, tally)) = tallies.iter_mut().find(|(mv, _)| Some(*mv) == next) else {
                continue;
            };
            tally.games += 1;
            match line.result {
                Some(GameResult::Win(Color::White)) => tally.white += 1,
                Some(GameResult::Win(Color::Black)) => tally.black += 1,
                Some(GameResult::Draw) => tally.draws += 1,
                _ => {}
            }
        }
        let played = tallies.into_iter().map(|(_, tally)| tally).filter(|tally| tally.games > 0);
        let mut moves: Vec<_> = played.collect();
        moves.sort_by_key(|tally| Reverse(tally.games));
        Self { games, moves }
    }
}
