//! Mines puzzles in three stages, each slower than the last. The shot finder proposes candidates by
//! counting pieces, a small search drafts their solutions, and a deep search confirms the drafts
//! that the collection has room for.

use std::{cmp::Reverse, collections::HashMap, fmt};

use anyhow::Result;
use naname_coach::Coach;
use naname_engine::Engine;
use naname_rules::{Move, Position, Variant};

use super::{
    collection::{Collection, MinedPuzzle},
    games::{self, Decision},
    puzzle::Puzzle,
    shot_finder::find_shot,
    theme::Theme,
};

const DRAFT_NODES: u64 = 3_000;
/// The most nodes that the shot finder may visit for one game. Only 10x10 often needs more.
const SHOT_FINDER_NODES: u32 = 150_000;
/// The most puzzles taken from one game, since more would look alike.
const MAX_PUZZLES_PER_GAME: usize = 3;
/// The same shot turns up in many positions near a game. It is drafted in this many at most.
const MAX_DRAFTS_PER_SHOT: u8 = 3;

/// How many positions reached each stage.
#[derive(Default)]
pub struct StageCounts {
    scanned: u64,
    drafted: u64,
    searched: u64,
    kept: u64,
}

/// Which puzzles are taken.
#[derive(Clone, Copy)]
pub enum Filter {
    /// One puzzle in each band of difficulty for every so many games.
    Quota(u64),
    /// All that show this theme. The rarest hardly ever come up otherwise.
    Theme(Theme),
    /// All that are at least this difficult.
    Difficulty(u16),
}

pub struct Miner {
    variant: Variant,
    filter: Filter,
    nodes: u64,
    /// Plays the games and drafts the solutions. It has no endgame tables, so that no puzzle needs
    /// them to be understood.
    engine: Engine,
    /// Runs the deep search.
    verifier: Engine,
    pub stage_counts: StageCounts,
}

/// A position, and a move in it after which there may be a puzzle.
type Candidate = (Position, Move);

impl Miner {
    pub fn new(variant: Variant, filter: Filter, nodes: u64, verifier: Engine) -> Self {
        Self {
            variant,
            filter,
            nodes,
            engine: Engine::new(),
            verifier,
            stage_counts: StageCounts::default(),
        }
    }

    /// The number of the game is its seed, so a run that is resumed plays new games.
    pub fn mine_next_game(&mut self, collection: &mut Collection) -> Result<()> {
        let game = games::play(&mut self.engine, self.variant, collection.games)?;
        let full = collection.len() + MAX_PUZZLES_PER_GAME;
        let mut drafts = HashMap::<Vec<Move>, u8>::new();
        for (candidate, shot) in self.shots_near(&game, collection) {
            let tries = drafts.entry(shot.line().to_vec()).or_default();
            if collection.len() < full
                && *tries < MAX_DRAFTS_PER_SHOT
                && self.wants(&shot, collection)
            {
                *tries += 1;
                self.try_to_add(candidate, collection);
            }
        }
        // The shot finder misses wins that begin with a quiet move, so also try the blunders that
        // the players' scores show.
        for candidate in games::blunders(&game) {
            if collection.len() < full {
                self.try_to_add(candidate, collection);
            }
        }
        collection.games += 1;
        Ok(())
    }

    /// The shots that a move in the game, or near it, would allow: the hardest first.
    fn shots_near(
        &mut self,
        game: &[Decision],
        collection: &Collection,
    ) -> Vec<(Candidate, Puzzle)> {
        let mut rng = fastrand::Rng::with_seed(collection.games);
        let positions = match self.filter {
            Filter::Quota(_) => games::neighbours(game, &mut rng),
            Filter::Theme(theme) => games::random_walks(game, theme.needs_a_king(), &mut rng),
            Filter::Difficulty(_) => games::random_walks(game, false, &mut rng),
        };
        let (mut shots, mut spent) = (Vec::new(), 0);
        for before in positions {
            let moves = before.legal_moves();
            // A puzzle must follow a mistake, and a forced move is none.
            if moves.len() < 2 || spent > SHOT_FINDER_NODES {
                continue;
            }
            for &blunder in &moves {
                self.stage_counts.scanned += 1;
                let shot = find_shot(&before.play_unchecked(blunder), &mut spent);
                let shot = shot.filter(|it| self.filter.accepts(it, collection));
                shots.extend(shot.map(|shot| ((before, blunder), shot)));
            }
        }
        shots.sort_by_cached_key(|(_, shot)| Reverse(shot.difficulty()));
        shots
    }

    fn wants(&self, puzzle: &Puzzle, collection: &Collection) -> bool {
        self.filter.accepts(puzzle, collection) && collection.lacks(puzzle)
    }

    fn try_to_add(&mut self, (before, blunder): Candidate, collection: &mut Collection) {
        if let Some(puzzle) = self.confirm(before.play_unchecked(blunder), collection) {
            self.stage_counts.kept += 1;
            collection.add(MinedPuzzle { before, blunder, puzzle });
        }
    }

    fn confirm(&mut self, start: Position, collection: &Collection) -> Option<Puzzle> {
        let find = |engine: &mut Engine, nodes| {
            Puzzle::new(start, Coach::new(engine).nodes(nodes).puzzle(&start)?)
        };
        self.stage_counts.drafted += 1;
        let draft = find(&mut self.engine, DRAFT_NODES).filter(|it| self.wants(it, collection))?;
        self.stage_counts.searched += 1;
        let puzzle =
            find(&mut self.verifier, self.nodes).filter(|it| self.wants(it, collection))?;
        (puzzle.line().first() == draft.line().first()).then_some(puzzle)
    }
}

impl Filter {
    fn accepts(self, puzzle: &Puzzle, collection: &Collection) -> bool {
        match self {
            Self::Quota(games) => collection.has_room_for(puzzle, games),
            Self::Theme(theme) => puzzle.shows(theme),
            Self::Difficulty(least) => puzzle.difficulty() >= least,
        }
    }
}

impl fmt::Display for StageCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scanned, drafted, searched, kept } = self;
        write!(f, "this run scanned {scanned}, drafted {drafted}, searched {searched}, kept {kept}")
    }
}
