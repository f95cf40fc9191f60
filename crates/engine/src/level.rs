use std::fmt;

use naname_rules::{Game, Position, Variant, unstable::KnownVariant};

use crate::search::Handicap;

/// The strength of the computer as an opponent, from 1 to 10.
///
/// A low level sees little, rather than playing at random: none prefers a move that it sees to lose
/// a man. See [`Engine::choose_move`](crate::Engine::choose_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// A number that is no level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}: choose 1 to 10")]
pub struct UnknownLevel(u8);

/// The [`Handicap`]'s `noise` and `oversight` at each level.
const ERRORS: [(u8, u8); 10] =
    [(60, 100), (25, 5), (30, 0), (22, 0), (16, 0), (20, 0), (14, 0), (9, 0), (4, 0), (0, 0)];

/// The nodes that each level may search, though it always finishes depth 1. They were tuned with
/// `lab ladder`, so that a level is a clear step above the one below. They fall at level 6, where the
/// learned evaluation takes over.
const fn node_budgets(variant: Variant) -> [u64; 10] {
    match variant.known() {
        KnownVariant::English => [1, 1, 85, 165, 480, 45, 160, 750, 6_000, u64::MAX],
        KnownVariant::Russian => [1, 1, 70, 200, 650, 110, 450, 2_000, 14_000, u64::MAX],
        KnownVariant::Brazilian => [1, 1, 70, 200, 650, 110, 400, 1_500, 7_000, u64::MAX],
        KnownVariant::International => [1, 1, 80, 240, 650, 180, 560, 1_900, 10_000, u64::MAX],
        KnownVariant::Pool => [1, 1, 70, 200, 650, 110, 450, 2_000, 14_000, u64::MAX],
        KnownVariant::Italian => [1, 1, 85, 205, 620, 68, 240, 950, 6_200, u64::MAX],
        KnownVariant::Spanish => [1, 1, 75, 180, 550, 80, 300, 1_050, 6_000, u64::MAX],
        KnownVariant::Czech => [1, 1, 75, 180, 550, 80, 300, 1_400, 9_000, u64::MAX],
    }
}

/// The lowest level that uses the learned evaluation.
const FIRST_WITH_WEIGHTS: u8 = 6;

/// The lowest level that plays from an opening book.
const FIRST_WITH_BOOK: u8 = 8;

/// The lowest level that never misses a win in two moves, and that wins the basic endings.
const FIRST_TO_CONVERT: u8 = 5;
/// The nodes that those levels get at least against a lone king.
const LONE_KING_NODES: u64 = 250_000;

/// Every level has at least this much noise for this many plies, so that openings vary.
const OPENING_NOISE: u8 = 8;
const OPENING_PLIES: usize = 8;

impl Level {
    /// For a child who has just learnt the rules.
    pub const MIN: Self = Self(1);
    /// Full strength. It alone thinks by time, so it alone depends on the device.
    pub const MAX: Self = Self(10);

    /// The level with this number.
    ///
    /// # Errors
    ///
    /// If the number is not from 1 to 10.
    pub fn new(number: u8) -> Result<Self, UnknownLevel> {
        let known = (Self::MIN.0..=Self::MAX.0).contains(&number);
        if known { Ok(Self(number)) } else { Err(UnknownLevel(number)) }
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether it plays by the learned evaluation. The low levels need no [`Weights`](crate::Weights).
    pub const fn uses_weights(self) -> bool {
        self.0 >= FIRST_WITH_WEIGHTS
    }

    /// Whether Naname lets it play from an opening book. The engine has none of its own: ask the crate
    /// `naname-book` for a move first.
    pub const fn uses_book(self) -> bool {
        self.0 >= FIRST_WITH_BOOK
    }

    pub(crate) fn nodes(self, position: &Position) -> u64 {
        let nodes = node_budgets(position.variant())[self.index()];
        let least = if self.hunts_lone_king(position) { LONE_KING_NODES } else { 0 };
        nodes.max(least)
    }

    pub(crate) fn handicap(self, game: &Game, seed: u64) -> Handicap {
        let (noise, oversight) = ERRORS[self.index()];
        let noise = match game.ply() {
            _ if self.hunts_lone_king(game.position()) => 0,
            ..OPENING_PLIES => noise.max(OPENING_NOISE),
            _ => noise,
        };
        let (built_in_eval, ignores_tables) = (!self.uses_weights(), self != Self::MAX);
        let short_win_moves = match self.0 {
            ..FIRST_TO_CONVERT => 0,
            FIRST_TO_CONVERT => 2,
            _ => Handicap::NONE.short_win_moves,
        };
        Handicap { noise, oversight, built_in_eval, ignores_tables, short_win_moves, seed }
    }

    /// Whether this level plays on unweakened to catch the other side's last king. That takes far
    /// more depth than the rest of its game, and a player would think it broken if it could not.
    fn hunts_lone_king(self, position: &Position) -> bool {
        let (us, them) = (position.turn(), !position.turn());
        let is_lone_king = position.pieces(them).count() == 1 && position.kings(them).any();
        self.0 >= FIRST_TO_CONVERT && is_lone_king && position.pieces(us).count() > 1
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
