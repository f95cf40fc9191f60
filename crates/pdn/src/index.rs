//! An index of the positions in the main lines of a batch of games.
//!
//! It is split into buckets by a position's key, so that a search reads only one of them. A bucket
//! is a sorted array of little-endian words: 44 more bits of the key, then 12 for the game's place
//! in the batch, then 8 for the move that was played. Among ten million positions, about one search
//! in a hundred million finds a game that it should not.
//!
//! Browsers store the buckets, so a change to this format needs a new version of a collection.

use naname_rules::{Move, Position};

use crate::{Record, Step};

/// How many buckets an index has.
pub const BUCKETS: usize = 64;
/// The most games in a batch.
pub const BATCH_GAMES: usize = 1 << GAME_BITS;

const MOVE_BITS: u32 = 8;
const GAME_BITS: u32 = 12;
const KEY_SHIFT: u32 = GAME_BITS + MOVE_BITS;

/// In place of a move's rank: the game stops in the position.
const NO_MOVE: u8 = u8::MAX;

/// Builds the index of one batch after another.
#[derive(Debug)]
pub struct IndexBuilder {
    buckets: Vec<Vec<u64>>,
    games: usize,
}

/// A game that reaches a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// Its place in the batch, counted from 0.
    pub game: u16,
    /// The place in [`ranked_moves`] of the move played at its first visit, unless it stops there.
    pub rank: Option<u8>,
}

impl Default for IndexBuilder {
    fn default() -> Self {
        Self { buckets: vec![Vec::new(); BUCKETS], games: 0 }
    }
}

impl IndexBuilder {
    /// Whether the batch has [`BATCH_GAMES`] games. It then ignores any more.
    pub fn is_full(&self) -> bool {
        self.games == BATCH_GAMES
    }

    /// Adds the next game. `None` stands for one that could not be read, which keeps its place.
    pub fn add(&mut self, record: Option<&Record>) {
        if self.is_full() {
            return;
        }
        if let Some(record) = record {
            let mut position = record.start;
            for node in &record.line.nodes {
                let rank = match node.step {
                    Step::Move(mv) => rank_of(&position, mv),
                    Step::Setup(_) => NO_MOVE,
                };
                self.enter(&position, rank);
                position = node.step.after(&position);
            }
            self.enter(&position, NO_MOVE);
        }
        self.games += 1;
    }

    fn enter(&mut self, position: &Position, rank: u8) {
        let key = position.key() >> KEY_SHIFT << KEY_SHIFT;
        let entry = key | (self.games as u64) << MOVE_BITS | u64::from(rank);
        self.buckets[bucket_of(position)].push(entry);
    }

    /// The buckets of the games that were added. The next game begins a new batch.
    pub fn finish(&mut self) -> Vec<Vec<u8>> {
        self.games = 0;
        let pack = |entries: &mut Vec<u64>| {
            // The sort is stable, so of a game's visits to a position the first one stays.
            entries.sort_by_key(|entry| entry >> MOVE_BITS);
            entries.dedup_by_key(|entry| *entry >> MOVE_BITS);
            entries.drain(..).flat_map(u64::to_le_bytes).collect()
        };
        self.buckets.iter_mut().map(pack).collect()
    }
}

/// The bucket that holds `position`.
pub fn bucket_of(position: &Position) -> usize {
    (position.key() % BUCKETS as u64) as usize
}

/// The games that reach `position` by any order of moves. `bucket` must be its [`bucket_of`].
pub fn visits(bucket: &[u8], position: &Position) -> impl Iterator<Item = Visit> {
    let key = position.key() >> KEY_SHIFT;
    let (words, _) = bucket.as_chunks();
    let first = words.partition_point(|&word| u64::from_le_bytes(word) >> KEY_SHIFT < key);
    let entries = words[first..].iter().map(|&word| u64::from_le_bytes(word));
    entries.take_while(move |entry| entry >> KEY_SHIFT == key).map(|entry| Visit {
        game: (entry >> MOVE_BITS) as u16 % BATCH_GAMES as u16,
        rank: Some(entry as u8).filter(|&rank| rank != NO_MOVE),
    })
}

/// The legal moves, in an order that does not depend on how they are generated.
pub fn ranked_moves(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_moves().iter().copied().collect();
    moves.sort_unstable();
    moves
}

fn rank_of(position: &Position, mv: Move) -> u8 {
    let earlier = position.legal_moves().iter().filter(|&&other| other < mv).count();
    u8::try_from(earlier).unwrap_or(NO_MOVE)
}

/// A hash of the main line's positions. Notation, tags and notes make no difference to it.
pub fn moves_hash(record: &Record) -> u64 {
    let positions = record.line.walk(record.start).map(|(before, node)| node.step.after(&before));
    positions.fold(record.start.key(), |hash, position| {
        (hash.rotate_left(23) ^ position.key()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
