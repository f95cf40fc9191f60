//! A variant's puzzles, and which more it has room for. Left alone, easy ones would crowd out the rest.

use std::collections::BTreeMap;

use naname_rules::{Move, Position};

use super::{puzzle::Puzzle, theme::Theme, twins::Likeness};

/// The least difficulty of each band.
const BANDS: [u16; 7] = [0, 650, 900, 1_200, 1_500, 1_800, 2_100];
/// A theme with less than this fraction of a band's ration is taken even into a full band.
const RARE: u64 = 4;

/// A puzzle, with the opponent's move that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub before: Position,
    pub lead: Move,
    pub puzzle: Puzzle,
}

#[derive(Default)]
pub struct Collection {
    /// How many games have been mined.
    pub games: u64,
    entries: Vec<Entry>,
    likenesses: Vec<Likeness>,
    bands: [u64; BANDS.len()],
    themes: BTreeMap<Theme, u64>,
}

impl Collection {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries.iter().map(|entry| &entry.puzzle)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether `puzzle` is of a kind that is scarce, when a band may have one for every `ration` games.
    pub fn has_room_for(&self, puzzle: &Puzzle, ration: u64) -> bool {
        let is_scarce = |held: u64| held.saturating_mul(ration) <= self.games;
        let is_rare = |theme: &Theme| is_scarce(RARE * self.themes.get(theme).unwrap_or(&0));
        let band = band_of(puzzle);
        // The easiest are soon outgrown, so they get half a ration.
        let weight = if band == 0 { 2 } else { 1 };
        is_scarce(weight * self.bands[band])
            || Theme::ALL.iter().any(|it| is_rare(it) && puzzle.shows(*it))
    }

    /// Whether neither `puzzle` nor a twin of it is here.
    pub fn lacks(&self, puzzle: &Puzzle) -> bool {
        !self.has_twin_of(&Likeness::of(puzzle))
    }

    /// Adds `entry`, unless its twin is there.
    pub fn add(&mut self, entry: Entry) {
        let likeness = Likeness::of(&entry.puzzle);
        if self.has_twin_of(&likeness) {
            return;
        }
        self.bands[band_of(&entry.puzzle)] += 1;
        for theme in entry.puzzle.themes() {
            *self.themes.entry(theme).or_default() += 1;
        }
        self.likenesses.push(likeness);
        self.entries.push(entry);
    }

    /// The same collection, less the puzzles that begin at `starts`.
    pub fn without(self, starts: &[Position]) -> Self {
        let mut rest = Self { games: self.games, ..Self::default() };
        let kept = self.entries.into_iter().filter(|it| !starts.contains(it.puzzle.start()));
        kept.for_each(|entry| rest.add(entry));
        rest
    }

    fn has_twin_of(&self, likeness: &Likeness) -> bool {
        self.likenesses.iter().any(|other| other.is_twin_of(likeness))
    }

    pub fn progress(&self) -> String {
        format!("{} games, {} puzzles, by difficulty {:?}", self.games, self.len(), self.bands)
    }

    /// A line for each band and each theme.
    pub fn figures(&self) -> String {
        let bands = BANDS.iter().zip(self.bands).map(|(from, n)| format!("from {from}\t{n}"));
        let themes = self.themes.iter().map(|(theme, n)| format!("{}\t{n}", theme.code()));
        bands.chain(themes).collect::<Vec<_>>().join("\n")
    }
}

fn band_of(puzzle: &Puzzle) -> usize {
    let difficulty = puzzle.difficulty();
    BANDS.iter().rposition(|&from| difficulty >= from).unwrap_or(0)
}
