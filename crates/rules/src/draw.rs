//! The rules that draw a game by counting moves.

use std::fmt;

use crate::{Color, Position, Variant};

/// A rule by which a game is drawn with no need for agreement.
///
/// ```
/// use naname_rules::{DrawRule, Variant};
///
/// assert_eq!(DrawRule::KingMoves.moves(Variant::English), Some(40));
/// assert_eq!(DrawRule::LongDiagonal.moves(Variant::English), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum DrawRule {
    /// The third occurrence of a position with the same side to move.
    Repetition,
    /// No man moves and nothing is captured.
    KingMoves,
    /// A lone king faces one or two pieces, at least one a king.
    LoneKingVsTwo,
    /// A lone king faces three pieces, at least one a king.
    LoneKingVsThree,
    /// A lone king faces three or more kings.
    LoneKingVsThreeKings,
    /// A lone king, alone on the long diagonal, faces three pieces, at least one a king.
    LongDiagonal,
    /// Both sides have a king, 4 or 5 pieces are left, and nothing is captured or crowned.
    FourOrFivePieces,
    /// Both sides have a king, 6 or 7 pieces are left, and nothing is captured or crowned.
    SixOrSevenPieces,
    /// Three kings face one king. The count ends with a move of the lone king.
    ThreeKingsVsOne,
    /// Three kings face one king. The count starts once one of the three is on the long diagonal.
    ThreeKingsOnLongDiagonal,
}

/// The most counts that any variant runs side by side.
const COUNTS: usize = {
    let (mut most, mut index) = (0, 0);
    while index < Variant::ALL.len() {
        let counts = Variant::ALL[index].spec().draws.len();
        most = if counts > most { counts } else { most };
        index += 1;
    }
    most
};

impl DrawRule {
    /// Every rule of every variant.
    pub const ALL: &[Self] = &[
        Self::Repetition,
        Self::KingMoves,
        Self::LoneKingVsTwo,
        Self::LoneKingVsThree,
        Self::LoneKingVsThreeKings,
        Self::LongDiagonal,
        Self::FourOrFivePieces,
        Self::SixOrSevenPieces,
        Self::ThreeKingsVsOne,
        Self::ThreeKingsOnLongDiagonal,
    ];

    /// A stable name for programs and translations, such as `king_moves`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Repetition => "repetition",
            Self::KingMoves => "king_moves",
            Self::LoneKingVsTwo => "lone_king_vs_two",
            Self::LoneKingVsThree => "lone_king_vs_three",
            Self::LoneKingVsThreeKings => "lone_king_vs_three_kings",
            Self::LongDiagonal => "long_diagonal",
            Self::FourOrFivePieces => "four_or_five_pieces",
            Self::SixOrSevenPieces => "six_or_seven_pieces",
            Self::ThreeKingsVsOne => "three_kings_vs_one",
            Self::ThreeKingsOnLongDiagonal => "three_kings_on_long_diagonal",
        }
    }

    /// The moves by each player after which this rule draws, if `variant` counts them.
    pub fn moves(self, variant: Variant) -> Option<u8> {
        variant.spec().draws.iter().find(|&&(rule, _)| rule == self).map(|&(_, moves)| moves)
    }

    /// The fewest plies that this rule's count may start with, if `variant` counts it.
    #[doc(hidden)]
    pub fn fewest_plies(self, variant: Variant) -> Option<u8> {
        Some(2 * self.moves(variant)? - u8::from(self == Self::ThreeKingsVsOne))
    }

    /// The plies that a count of so many `moves` allows, if it starts in `position`, which fits.
    #[inline(always)]
    fn start(self, moves: u8, position: &Position) -> Option<u8> {
        let lone_king_moves = position.ours.count() == 1;
        match self {
            Self::ThreeKingsVsOne => Some(2 * moves - u8::from(lone_king_moves)),
            Self::ThreeKingsOnLongDiagonal => {
                let three = if lone_king_moves { position.theirs } else { position.ours };
                (three & position.variant.long_diagonal()).any().then_some(2 * moves)
            }
            _ => Some(2 * moves),
        }
    }

    /// Whether the pieces on the board are those that the rule speaks of.
    #[inline(always)]
    fn fits(self, position: &Position) -> bool {
        let kings_on_both_sides = Color::ALL.iter().all(|&color| position.kings(color).any());
        // Asks about the side that faces a lone king.
        let lone_king_faces = |test: &dyn Fn(Color) -> bool| {
            kings_on_both_sides
                && Color::ALL
                    .iter()
                    .any(|&color| position.pieces(!color).count() == 1 && test(color))
        };
        let pieces = |color: Color| position.pieces(color).count();
        let diagonal = position.variant.long_diagonal();
        match self {
            Self::Repetition => false,
            Self::KingMoves => true,
            Self::LoneKingVsTwo => lone_king_faces(&|color| pieces(color) <= 2),
            Self::LoneKingVsThree => lone_king_faces(&|color| pieces(color) == 3),
            Self::LoneKingVsThreeKings => {
                lone_king_faces(&|color| position.kings(color).count() >= 3)
            }
            Self::LongDiagonal => lone_king_faces(&|color| {
                pieces(color) == 3 && position.occupied() & diagonal == position.pieces(!color)
            }),
            Self::FourOrFivePieces => {
                kings_on_both_sides && matches!(position.occupied().count(), 4 | 5)
            }
            Self::SixOrSevenPieces => {
                kings_on_both_sides && matches!(position.occupied().count(), 6 | 7)
            }
            Self::ThreeKingsVsOne | Self::ThreeKingsOnLongDiagonal => {
                position.kings == position.occupied()
                    && lone_king_faces(&|color| pieces(color) == 3)
            }
        }
    }

    /// Whether the move from `before` to `after` starts the count again, although the rule fits.
    #[inline(always)]
    fn restarts(self, before: &Position, after: &Position) -> bool {
        let mover = before.turn;
        let captured = before.theirs != after.ours;
        match self {
            Self::KingMoves => captured || before.men(mover) != after.men(mover),
            Self::FourOrFivePieces | Self::SixOrSevenPieces => {
                captured || before.men(mover).count() != after.men(mover).count()
            }
            _ => false,
        }
    }
}

impl fmt::Display for DrawRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Repetition => "threefold repetition",
            Self::KingMoves => "the limit on king moves without a capture",
            Self::LoneKingVsTwo => "the move limit for one or two pieces against a lone king",
            Self::LoneKingVsThree => "the move limit for three pieces against a lone king",
            Self::LoneKingVsThreeKings => "the move limit for three kings against a lone king",
            Self::LongDiagonal => "the move limit against a lone king on the long diagonal",
            Self::FourOrFivePieces => "the move limit for endings of four or five pieces",
            Self::SixOrSevenPieces => "the move limit for endings of six or seven pieces",
            Self::ThreeKingsVsOne => "the limit on a lone king's moves against three kings",
            Self::ThreeKingsOnLongDiagonal => {
                "the move limit for three kings that have taken the long diagonal"
            }
        })
    }
}

/// A running count, and how far it is from drawing the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Countdown {
    /// The rule being counted.
    pub rule: DrawRule,
    /// The single moves, by either side, until the draw. At 0 the game is drawn.
    pub plies_left: u8,
}

/// The counts of one position in a game. A search can carry them along by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawCounts {
    /// The plies left under each of the variant's counted rules.
    left: [u8; COUNTS],
    variant: Variant,
}

impl DrawCounts {
    const NOT_RUNNING: u8 = u8::MAX;

    /// The counts of a game that begins in `position`.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        Self::count(position, |_, _| None)
    }

    /// The counts once the move from `before` to `after` has been made.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, before: &Position, after: &Position) -> Self {
        Self::count(after, |index, rule| {
            let running = self.left[index] != Self::NOT_RUNNING && !rule.restarts(before, after);
            running.then(|| self.left[index].saturating_sub(1))
        })
    }

    /// The count that will draw the game first.
    #[inline(always)]
    pub fn nearest(&self) -> Option<Countdown> {
        let counts = self.variant.spec().draws.iter().zip(self.left);
        counts
            .filter(|&(_, left)| left != Self::NOT_RUNNING)
            .map(|(&(rule, _), plies_left)| Countdown { rule, plies_left })
            .min_by_key(|countdown| countdown.plies_left)
    }

    /// Whether, for the next so many `plies`, no count runs out sooner than in `other`, which is
    /// of the same position.
    pub fn lasts_as_long(&self, other: &Self, plies: u16) -> bool {
        let mut pairs = self.left.into_iter().zip(other.left);
        pairs.all(|(ours, theirs)| u16::from(ours) >= plies.min(theirs.into()))
    }

    #[inline(always)]
    fn count(position: &Position, carried: impl Fn(usize, DrawRule) -> Option<u8>) -> Self {
        let mut left = [Self::NOT_RUNNING; COUNTS];
        for (index, &(rule, moves)) in position.variant.spec().draws.iter().enumerate() {
            if rule.fits(position) {
                let plies = carried(index, rule).or_else(|| rule.start(moves, position));
                left[index] = plies.unwrap_or(Self::NOT_RUNNING);
            }
        }
        Self { left, variant: position.variant }
    }
}
