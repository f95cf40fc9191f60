//! The opening explorer: which games of a collection reach a position, and how they continue.

use std::cmp::Reverse;

use naname_rules::{Color, Move, Position};

use crate::{GameResult, Record, Step};

/// The main lines of a collection of games. Each query replays them, which is quick, whereas an
/// index of positions would be large.
#[derive(Debug, Default)]
pub struct Explorer {
    games: Vec<MainLine>,
}

/// What a collection's games played in one position.
#[derive(Debug, PartialEq, Eq)]
pub struct PositionStats {
    /// How many games reach the position, including those that end in it.
    pub games: usize,
    /// The moves that were played there, the most frequent first.
    pub moves: Vec<(Move, ResultCounts)>,
}

/// How the games that played a move ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts {
    /// All of them, including those with no result.
    pub games: u32,
    /// Those that White won.
    pub white: u32,
    /// Those that were drawn.
    pub draws: u32,
    /// Those that Black won.
    pub black: u32,
}

#[derive(Debug, Default)]
struct MainLine {
    /// The starting position with the moves from it, and the same for each `/FEN/` in mid-game.
    segments: Vec<(Position, Vec<Move>)>,
    result: Option<GameResult>,
}

impl Explorer {
    /// Adds the next game. `None` stands for one that could not be read, which keeps its index.
    pub fn add(&mut self, record: Option<&Record>) {
        self.games.push(record.map(MainLine::of).unwrap_or_default());
    }

    /// The indices of the games that reach `position`, by any order of moves.
    pub fn games_reaching(&self, position: Position) -> impl Iterator<Item = usize> {
        let games = self.games.iter().enumerate();
        games.filter_map(move |(index, game)| game.next_move_at(&position).and(Some(index)))
    }

    /// A game that reaches `position` more than once counts once, with the move of its first visit.
    pub fn stats(&self, position: &Position) -> PositionStats {
        let mut moves: Vec<_> =
            position.legal_moves().iter().map(|&mv| (mv, ResultCounts::default())).collect();
        let mut games = 0;
        for game in &self.games {
            let Some(next) = game.next_move_at(position) else { continue };
            games += 1;
            if let Some((_, counts)) = moves.iter_mut().find(|(mv, _)| Some(*mv) == next) {
                counts.add(game.result);
            }
        }
        moves.retain(|(_, counts)| counts.games > 0);
        moves.sort_by_key(|(_, counts)| Reverse(counts.games));
        PositionStats { games, moves }
    }
}

impl ResultCounts {
    fn add(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result {
            Some(GameResult::Win(Color::White)) => self.white += 1,
            Some(GameResult::Win(Color::Black)) => self.black += 1,
            Some(GameResult::Draw) => self.draws += 1,
            None => {}
        }
    }
}

impl MainLine {
    fn of(record: &Record) -> Self {
        let mut segments = vec![(record.start, Vec::with_capacity(record.line.nodes.len()))];
        for node in &record.line.nodes {
            match (node.step, segments.last_mut()) {
                (Step::Move(mv), Some((_, moves))) => moves.push(mv),
                (step, _) => segments.push((step.after(&record.start), Vec::new())),
            }
        }
        Self { segments, result: record.result }
    }

    /// The move played when the game first reached `wanted`. It is `Some(None)` if the game stops
    /// there, and `None` if it never gets there.
    fn next_move_at(&self, wanted: &Position) -> Option<Option<Move>> {
        let pieces = wanted.occupied().count();
        let same_variant = |(start, _): &&(Position, _)| start.variant() == wanted.variant();
        self.segments.iter().filter(same_variant).find_map(|(start, moves)| {
            let (mut position, mut moves) = (*start, moves.iter().copied());
            while position != *wanted {
                position = position.play_unchecked(moves.next()?);
                // Pieces never return to the board.
                if position.occupied().count() < pieces {
                    return None;
                }
            }
            Some(moves.next())
        })
    }
}
