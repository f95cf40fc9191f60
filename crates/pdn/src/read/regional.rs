//! Weighs the evidence that a game with no `GameType` is in a regional variant. Many games of the
//! common variants are legal in one of those too, and a typo can make a game legal only there.

use naname_rules::{Refusal, Variant};

use super::{split::RawGame, trial::Trial};
use crate::game_type::GameType;

/// How many plies further a game must go in a regional variant than in any common one. After a
/// typo, a few more moves can be legal by chance.
const LEAD: usize = 8;
/// The same, where the file's other games are in that common variant.
const LEAD_AGAINST_FILE: usize = 24;
/// The same, for a [complete](is_complete) game. About one typo in 3,000 passes for such a game.
const LEAD_OF_COMPLETE_GAME: usize = 3;
/// A game of so many plies is more than an opening.
const LONG_GAME: usize = 20;

/// The regional variants that write their squares as the game does.
pub(super) fn candidates(raw_game: &RawGame<'_>) -> impl Iterator<Item = Variant> {
    let regional = Variant::ALL.iter().copied().filter(|&it| GameType::of(it).is_regional());
    regional.filter(|&variant| raw_game.is_written_like(variant))
}

/// Whether the game alone shows that it is in the variant of `regional`, and not in that of
/// `common`, which fits it best of the common ones. `usual` is that of the file's other games.
pub(super) fn is_proven(
    raw_game: &RawGame<'_>,
    regional: &Trial,
    common: &Trial,
    usual: Option<Variant>,
) -> bool {
    let is_usual = usual == Some(common.variant);
    // No typo explains a game that the wrong side opens, or that names its squares otherwise.
    let is_far_fetched = !raw_game.is_written_like(common.variant)
        || common.plies == 0 && common.error == Some(Refusal::NotYourPiece.into());
    let lead = if is_usual {
        LEAD_AGAINST_FILE
    } else if regional.is_legal && is_far_fetched {
        1
    } else if is_complete(raw_game, regional, common) {
        LEAD_OF_COMPLETE_GAME
    } else {
        LEAD
    };
    // On the same board, a typo can go unnoticed for long under rules that force fewer captures.
    let is_credible = regional.is_legal || boards_differ(regional, common);
    !common.is_legal && is_credible && regional.plies >= common.plies + lead
}

/// Whether the regional variant allows all of a long game, or all of a problem's solution. That is
/// short, so it tells only where the board is another.
fn is_complete(raw_game: &RawGame<'_>, regional: &Trial, common: &Trial) -> bool {
    let is_problem = raw_game.fen().is_some() && boards_differ(regional, common);
    regional.is_legal && (regional.plies >= LONG_GAME || is_problem)
}

fn boards_differ(regional: &Trial, common: &Trial) -> bool {
    regional.variant.is_mirrored() != common.variant.is_mirrored()
}

/// Whether a game must be an exception in a file that is in the variant of `regional`.
pub(super) fn is_exception(raw_game: &RawGame<'_>, regional: &Trial, common: &Trial) -> bool {
    if regional.is_legal || regional.end.is_none() {
        !regional.is_legal
    } else if raw_game.is_written_like(common.variant) {
        common.is_legal || common.plies > regional.plies
    } else {
        common.plies >= regional.plies + LEAD
    }
}

/// What the games of a file say about one regional variant.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    /// The games with moves that write their squares as the variant does.
    games: usize,
    /// Those that fit it and no common variant, or whose tags point to it.
    supporting: usize,
    /// Those that fit a common variant better.
    opposing: usize,
    /// Whether one of the supporting games would be enough on its own.
    is_proven: bool,
}

impl Evidence {
    /// Counts a game whose tags state this variant, or another.
    pub fn add_stated(&mut self, is_this_variant: bool) {
        self.games += 1;
        self.supporting += usize::from(is_this_variant);
        self.opposing += usize::from(!is_this_variant);
        self.is_proven |= is_this_variant;
    }

    /// Counts a game whose tags state no variant.
    pub fn add(&mut self, raw_game: &RawGame<'_>, regional: &Trial, common: &Trial) {
        let is_exception = is_exception(raw_game, regional, common);
        let is_tagged_so = !is_exception && raw_game.hinted_variant == Some(regional.variant);
        let is_proven = is_tagged_so || is_proven(raw_game, regional, common, None);
        let fits_only_this = regional.is_legal && regional.plies > 0 && !common.is_legal;
        self.games += usize::from(raw_game.is_algebraic().is_some());
        self.supporting += usize::from(is_proven || fits_only_this);
        self.opposing += usize::from(is_exception);
        self.is_proven |= is_proven;
    }

    /// How many games show that the file as a whole is in the variant, if enough of them do.
    pub fn strength(&self) -> Option<usize> {
        let is_enough = (self.is_proven || self.supporting >= 3)
            && self.supporting > self.opposing
            && 5 * self.supporting >= self.games;
        is_enough.then_some(self.supporting)
    }
}
