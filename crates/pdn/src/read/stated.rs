//! The variant that a game's tags state, where it takes the moves to tell what they mean.

use naname_rules::Variant;

use super::{split::RawGame, trial::Trial};
use crate::{Cause, game_type};

/// PlayStrategy gives two variants numbers that the standard gives to Canadian and Thai draughts.
/// Neither of those is written with letters, and neither has the same opening moves.
pub(super) fn variant(raw_game: &RawGame<'_>) -> Result<Option<Variant>, Cause> {
    game_type::stated(&raw_game.tags).or_else(|cause| {
        let is_meant = |&variant: &Variant| {
            raw_game.is_algebraic() == Some(true)
                || raw_game.fen().is_none() && Trial::of(raw_game, variant).plies > 0
        };
        game_type::by_playstrategy_number(&raw_game.tags).filter(is_meant).map(Some).ok_or(cause)
    })
}
