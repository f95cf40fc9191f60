//! A variant's puzzles, with quotas by difficulty and theme. Without quotas, easy puzzles would
//! crowd out the rest.

use std::collections::BTreeMap;

use naname_rules::{Move, Position};

use super::{fingerprint::Fingerprint, puzzle::Puzzle, theme::Theme};

/// The lowest difficulty of each band.
const BANDS: [u16; 7] = [0, 650, 900, 1_200, 1_500, 1_800, 2_100];
/// A puzzle is accepted even into a full band if one of its themes has at most a band's quota
/// divided by this.
const RARE_THEME_DIVISOR: u64 = 4;

/// A puzzle, with the opponent's move that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct MinedPuzzle {
    pub before: Position,
    pub blunder: Move,
    pub puzzle: Puzzle,
}

#[derive(Default)]
pub struct Collection {
    /// How many games have been mined.
    pub games: u64,
    entries: Vec<MinedPuzzle>,
    fingerprints: Vec<Fingerprint>,
    bands: [u64; BANDS.len()],
    themes: BTreeMap<Theme, u64>,
}

impl Collection {
    pub fn entries(&self) -> &[MinedPuzzle] {
        &self.entries
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries.iter().map(|entry| &entry.puzzle)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether the quotas allow `puzzle`. A band's quota is one puzzle for every `ration` games
    /// mined.
    pub fn has_room_for(&self, puzzle: &Puzzle, ration: u64) -> bool {
        let is_within_quota = |count: u64| count.saturating_mul(ration) <= self.games;
        let is_rare = |theme: &Theme| {
            is_within_quota(RARE_THEME_DIVISOR * self.themes.get(theme).unwrap_or(&0))
        };
        let band = band_of(puzzle);
        // Players soon outgrow the easiest band, so it gets half a quota.
        let weight = if band == 0 { 2 } else { 1 };
        is_within_quota(weight * self.bands[band])
            || Theme::ALL.iter().any(|it| is_rare(it) && puzzle.shows(*it))
    }

    /// Whether the collection has no duplicate of `puzzle`.
    pub fn lacks(&self, puzzle: &Puzzle) -> bool {
        !self.has_duplicate_of(&Fingerprint::of(puzzle))
    }

    /// Adds `entry`, unless it is a duplicate.
    pub fn add(&mut self, entry: MinedPuzzle) {
        let fingerprint = Fingerprint::of(&entry.puzzle);
        if self.has_duplicate_of(&fingerprint) {
            return;
        }
        self.bands[band_of(&entry.puzzle)] += 1;
        for theme in entry.puzzle.themes() {
            *self.themes.entry(theme).or_default() += 1;
        }
        self.fingerprints.push(fingerprint);
        self.entries.push(entry);
    }

    /// The same collection, less the puzzles that begin at `starts`.
    pub fn without(self, starts: &[Position]) -> Self {
        let mut rest = Self { games: self.games, ..Self::default() };
        let kept = self.entries.into_iter().filter(|it| !starts.contains(it.puzzle.start()));
        kept.for_each(|entry| rest.add(entry));
        rest
    }

    fn has_duplicate_of(&self, fingerprint: &Fingerprint) -> bool {
        self.fingerprints.iter().any(|other| other.is_duplicate_of(fingerprint))
    }

    pub fn progress(&self) -> String {
        format!("{} games, {} puzzles, by difficulty {:?}", self.games, self.len(), self.bands)
    }

    /// A line for each band and each theme.
    pub fn summary(&self) -> String {
        let bands = BANDS.iter().zip(self.bands).map(|(from, n)| format!("from {from}\t{n}"));
        let themes = self.themes.iter().map(|(theme, n)| format!("{}\t{n}", theme.code()));
        bands.chain(themes).collect::<Vec<_>>().join("\n")
    }
}

fn band_of(puzzle: &Puzzle) -> usize {
    let difficulty = puzzle.difficulty();
    BANDS.iter().rposition(|&from| difficulty >= from).unwrap_or(0)
}
