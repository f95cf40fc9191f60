//! Which pieces an ending has.

use std::{cmp::Ordering, fmt, str::FromStr};

use naname_rules::{Color, Position, Variant, unstable::insertion_sort};

/// One side's pieces. More pieces, and then more kings, compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Force {
    pub(crate) pieces: u8,
    pub(crate) kings: u8,
}

impl Force {
    #[inline(always)]
    pub(crate) fn of(position: &Position, color: Color) -> Self {
        let (pieces, kings) = (position.pieces(color).count(), position.kings(color).count());
        Self { pieces: pieces as u8, kings: kings as u8 }
    }

    #[inline(always)]
    pub(crate) fn men(self) -> u8 {
        self.pieces - self.kings
    }

    fn can_become(self, other: Self) -> bool {
        other.pieces <= self.pieces && other.men() <= self.men()
    }

    fn all_of(pieces: u8) -> impl Iterator<Item = Self> {
        (0..=pieces).map(move |kings| Self { pieces, kings })
    }

    fn parse(text: &str) -> Option<Self> {
        let count = |digits: &str| digits.parse::<u8>().ok().filter(|&count| count <= 50);
        let (kings, rest) = text.split_once('k').unwrap_or(("0", text));
        let men = if rest.is_empty() { 0 } else { count(rest.strip_suffix('m')?)? };
        let kings = count(kings)?;
        Some(Self { pieces: kings + men, kings }).filter(|force| force.to_string() == text)
    }
}

impl fmt::Display for Force {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kings, self.men()) {
            (0, men) => write!(f, "{men}m"),
            (kings, 0) => write!(f, "{kings}k"),
            (kings, men) => write!(f, "{kings}k{men}m"),
        }
    }
}

/// The kings and men of both sides, whichever colour has which and whoever is to move. It names
/// one table, and is written `3k-2k` or `1k1m-2m`.
///
/// An ending compares greater than every ending that it can turn into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    pub(crate) strong: Force,
    pub(crate) weak: Force,
}

impl Material {
    /// The most pieces that any table has.
    pub(crate) const MAX_PIECES: u8 = 6;
    /// A bound on the numbers that [`Self::slot`] gives to one side, which never has every piece.
    const FORCES: usize = Self::MAX_PIECES as usize * Self::MAX_PIECES as usize;
    /// The length of an array that is indexed by [`Self::slot`].
    pub(crate) const SLOTS: usize = Self::FORCES * Self::FORCES;

    /// The most pieces that a table of `variant` has.
    pub(crate) const fn max_pieces(variant: Variant) -> u8 {
        if variant.size() == 8 { Self::MAX_PIECES } else { 5 }
    }

    /// The pieces on the board.
    pub fn of(position: &Position) -> Self {
        Self::new(Force::of(position, Color::White), Force::of(position, Color::Black))
    }

    #[inline(always)]
    pub(crate) fn new(one: Force, other: Force) -> Self {
        Self { strong: one.max(other), weak: one.min(other) }
    }

    /// The kings and men of both sides together.
    #[inline]
    pub fn pieces(self) -> u8 {
        self.strong.pieces + self.weak.pieces
    }

    /// Every ending with at most this many `pieces`, and never more than six, in an order in which
    /// they can be built.
    pub fn up_to(pieces: u8) -> Vec<Self> {
        let pieces = pieces.min(Self::MAX_PIECES);
        let forces = || (1..pieces).flat_map(Force::all_of);
        let mut all: Vec<Self> = forces()
            .flat_map(|strong| forces().map(move |weak| Self { strong, weak }))
            .filter(|material| material.weak <= material.strong && material.pieces() <= pieces)
            .collect();
        insertion_sort(&mut all, |&material| material);
        all
    }

    /// Whether it has too many pieces for a table. If one side has none, no table is needed.
    pub(crate) fn is_too_large(self, variant: Variant) -> bool {
        self.pieces() > Self::max_pieces(variant) && self.weak.pieces > 0
    }

    /// A number below [`Self::SLOTS`] that no other ending has. `None` if a side has too many pieces.
    #[inline(always)]
    pub(crate) fn slot(self) -> Option<usize> {
        let number = |force: Force| usize::from(force.pieces * Self::MAX_PIECES + force.kings);
        (self.strong.pieces < Self::MAX_PIECES)
            .then(|| number(self.strong) * Self::FORCES + number(self.weak))
    }

    /// Whether captures and crownings can lead to `other`, or it is the same.
    pub(crate) fn can_become(self, other: Self) -> bool {
        let Self { strong, weak } = self;
        strong.can_become(other.strong) && weak.can_become(other.weak)
            || strong.can_become(other.weak) && weak.can_become(other.strong)
    }
}

impl Ord for Material {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |m: &Self| (m.pieces(), m.strong.men() + m.weak.men(), m.strong, m.weak);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Material {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.strong, self.weak))
    }
}

/// Text that names no [`Material`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an ending is written with each side's kings and men, as in 3k-2k or 1k1m-2m")]
#[non_exhaustive]
pub struct UnknownMaterial;

impl FromStr for Material {
    type Err = UnknownMaterial;

    fn from_str(text: &str) -> Result<Self, UnknownMaterial> {
        let (one, other) = text.split_once('-').ok_or(UnknownMaterial)?;
        let forces = Force::parse(one).zip(Force::parse(other));
        forces.map(|(one, other)| Self::new(one, other)).ok_or(UnknownMaterial)
    }
}
