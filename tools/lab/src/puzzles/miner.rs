//! The funnel. Counting pieces finds candidates, a small search drafts their lines, and only drafts
//! that the collection has room for get the deep search.

use std::{cmp::Reverse, collections::HashMap, fmt};

use anyhow::Result;
use naname_coach::Coach;
use naname_engine::Engine;
use naname_rules::{Move, Position, Variant};

use super::{
    collection::{Collection, Entry},
    games::{self, Moment},
    puzzle::Puzzle,
    sketch::sketch,
    theme::Theme,
};

const DRAFT_NODES: u64 = 3_000;
/// The positions that all the sketches of one game may visit. Only 10x10 often has more.
const SKETCH_NODES: u32 = 150_000;
/// More would look alike.
const PUZZLES_A_GAME: usize = 3;
/// A shot lurks in many positions near a game. If it is unsound in this many, it is given up.
const DRAFTS_A_SHOT: u8 = 3;

/// How many positions reached each stage.
#[derive(Default)]
pub struct Funnel {
    sketched: u64,
    drafted: u64,
    searched: u64,
    kept: u64,
}

/// Which puzzles are taken.
#[derive(Clone, Copy)]
pub enum Quest {
    /// One of each band of difficulty for this many games.
    Ration(u64),
    /// All that show this theme. The rarest hardly ever come up otherwise.
    Theme(Theme),
    /// All that are at least this difficult.
    Difficulty(u16),
}

pub struct Miner {
    variant: Variant,
    quest: Quest,
    nodes: u64,
    /// Plays and drafts. It has no endgame tables, so no puzzle needs them to be understood.
    engine: Engine,
    /// Confirms.
    judge: Engine,
    pub funnel: Funnel,
}

/// A position, and a move in it after which there may be a puzzle.
type Candidate = (Position, Move);

impl Miner {
    pub fn new(variant: Variant, quest: Quest, nodes: u64, judge: Engine) -> Self {
        Self { variant, quest, nodes, engine: Engine::new(), judge, funnel: Funnel::default() }
    }

    /// The number of the game is its seed, so a run that is resumed plays new games.
    pub fn mine_next_game(&mut self, collection: &mut Collection) -> Result<()> {
        let game = games::play(&mut self.engine, self.variant, collection.games)?;
        let full = collection.len() + PUZZLES_A_GAME;
        let mut drafts = HashMap::<Vec<Move>, u8>::new();
        for (candidate, sketch) in self.shots_near(&game, collection) {
            let tries = drafts.entry(sketch.line().to_vec()).or_default();
            if collection.len() < full && *tries < DRAFTS_A_SHOT && self.wants(&sketch, collection)
            {
                *tries += 1;
                self.try_to_add(candidate, collection);
            }
        }
        // No sketch sees a win that begins quietly, but the players' own scores do.
        for candidate in games::blunders(&game) {
            if collection.len() < full {
                self.try_to_add(candidate, collection);
            }
        }
        collection.games += 1;
        Ok(())
    }

    /// The shots that a move in the game, or near it, would allow: the hardest first.
    fn shots_near(&mut self, game: &[Moment], collection: &Collection) -> Vec<(Candidate, Puzzle)> {
        let mut rng = fastrand::Rng::with_seed(collection.games);
        let places = match self.quest {
            Quest::Ration(_) => games::beside(game, &mut rng),
            Quest::Theme(theme) => games::further_afield(game, theme.needs_a_king(), &mut rng),
            Quest::Difficulty(_) => games::further_afield(game, false, &mut rng),
        };
        let (mut shots, mut spent) = (Vec::new(), 0);
        for before in places {
            let moves = before.legal_moves();
            // A forced move is no mistake.
            if moves.len() < 2 || spent > SKETCH_NODES {
                continue;
            }
            for &lead in &moves {
                self.funnel.sketched += 1;
                let shot = sketch(&before.play_unchecked(lead), &mut spent);
                let shot = shot.filter(|it| self.quest.takes(it, collection));
                shots.extend(shot.map(|shot| ((before, lead), shot)));
            }
        }
        shots.sort_by_cached_key(|(_, sketch)| Reverse(sketch.difficulty()));
        shots
    }

    fn wants(&self, puzzle: &Puzzle, collection: &Collection) -> bool {
        self.quest.takes(puzzle, collection) && collection.lacks(puzzle)
    }

    fn try_to_add(&mut self, (before, lead): Candidate, collection: &mut Collection) {
        if let Some(puzzle) = self.confirm(before.play_unchecked(lead), collection) {
            self.funnel.kept += 1;
            collection.add(Entry { before, lead, puzzle });
        }
    }

    fn confirm(&mut self, start: Position, collection: &Collection) -> Option<Puzzle> {
        let find = |engine: &mut Engine, nodes| {
            Puzzle::new(start, Coach::new(engine).nodes(nodes).puzzle(&start)?)
        };
        self.funnel.drafted += 1;
        let draft = find(&mut self.engine, DRAFT_NODES).filter(|it| self.wants(it, collection))?;
        self.funnel.searched += 1;
        let puzzle = find(&mut self.judge, self.nodes).filter(|it| self.wants(it, collection))?;
        (puzzle.line().first() == draft.line().first()).then_some(puzzle)
    }
}

impl Quest {
    fn takes(self, puzzle: &Puzzle, collection: &Collection) -> bool {
        match self {
            Self::Ration(games) => collection.has_room_for(puzzle, games),
            Self::Theme(theme) => puzzle.shows(theme),
            Self::Difficulty(least) => puzzle.difficulty() >= least,
        }
    }
}

impl fmt::Display for Funnel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sketched, drafted, searched, kept } = self;
        write!(
            f,
            "this run sketched {sketched}, drafted {drafted}, searched {searched}, kept {kept}"
        )
    }
}
