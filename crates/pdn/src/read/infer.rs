//! Infers a game's variant from how its squares are written, and from the rules that make its
//! moves legal.

use std::cmp::Reverse;

use naname_rules::{Variant, unstable::to_ascii};

use super::{regional, split::RawGame, survey::Survey, trial::Trial};
use crate::{
    Cause,
    game_type::{self, GameType},
};

/// How a game's variant is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// Its tags state it.
    Stated,
    /// The caller gave it.
    Given,
    /// The game fits no other, apart from any that only a tag or better evidence would select.
    Inferred,
    /// The game fits several equally well, or none. Show the variant, and let it be changed.
    Assumed,
}

pub(super) struct Guess {
    pub trial: Trial,
    pub basis: Basis,
    pub warning: Option<Cause>,
}

/// Picks the common variant that fits the game best, unless the file or the game shows that it is in
/// a regional one.
pub(super) fn guess(raw_game: &RawGame<'_>, survey: Survey) -> Guess {
    let mut common = guess_common(raw_game, survey.usual);
    let regional_guess = |trial: Trial, fits_another: bool| {
        let basis = if trial.is_legal && !fits_another { Basis::Inferred } else { Basis::Assumed };
        Guess { trial, basis, warning: None }
    };
    if let Some(variant) = survey.regional.filter(|&it| raw_game.is_written_like(it)) {
        let trial = Trial::of(raw_game, variant);
        if !regional::is_exception(raw_game, &trial, &common.trial) {
            return regional_guess(trial, common.trial.is_legal);
        }
    }
    if common.trial.is_legal {
        return common;
    }
    let mut trials: Vec<Trial> =
        regional::candidates(raw_game).map(|variant| Trial::of(raw_game, variant)).collect();
    trials.sort_by_key(|trial| Reverse((trial.is_legal, trial.plies)));
    let mut trials = trials.into_iter();
    match trials.next() {
        Some(best) if regional::is_proven(raw_game, &best, &common.trial, survey.usual) => {
            return regional_guess(best, trials.any(|other| other.is_legal));
        }
        Some(best) if best.is_legal && best.plies > 0 => {
            common.warning = common.warning.and(Some(Cause::FitsInstead(best.variant)));
        }
        _ => {}
    }
    common
}

/// Picks among the common variants. `usual`, that of the file's other games, breaks a tie.
pub(super) fn guess_common(raw_game: &RawGame<'_>, usual: Option<Variant>) -> Guess {
    let algebraic = raw_game.is_algebraic();
    let is_usual_notation =
        |variant: Variant| algebraic.is_none_or(|algebraic| algebraic == variant.is_algebraic());
    // A FEN with square names suggests an algebraic variant. One with numbers is common in all.
    let algebraic_fen =
        algebraic.is_none() && raw_game.tags.get("FEN").is_some_and(has_square_names);
    let mut order: Vec<Variant> = game_type::common_variants().collect();
    order.sort_by_key(|&variant| {
        let rank = GameType::of(variant).guess_rank;
        (
            !is_usual_notation(variant),
            algebraic_fen && !variant.is_algebraic(),
            Some(variant) != usual,
            rank,
        )
    });

    let mut trials: Vec<Trial> = Vec::with_capacity(order.len());
    for variant in order {
        if is_usual_notation(variant)
            || !trials.iter().any(|trial| trial.is_legal && is_usual_notation(trial.variant))
        {
            trials.push(Trial::of(raw_game, variant));
        }
    }
    // A variant that normally uses this notation gets a bonus of four plies, because a few moves
    // can be legal in another variant by chance.
    let score = |trial: &Trial| {
        (
            trial.is_legal,
            trial.end.is_some(),
            trial.plies + 4 * usize::from(is_usual_notation(trial.variant)),
        )
    };
    let best = (0..trials.len()).rev().max_by_key(|&index| score(&trials[index])).unwrap_or(0);
    let trial = trials.remove(best);
    trials.retain(|other| other.is_legal);
    let fen = |trial: &Trial| trial.end.map(|end| end.fen());
    let warning = if !trial.is_legal {
        // Where the file's other games are legal in this variant, a typo is far more likely.
        trial.end.filter(|_| Some(trial.variant) != usual).map(|_| Cause::FitsNone(trial.variant))
    } else if !is_usual_notation(trial.variant) {
        Some(Cause::UnusualNotation(trial.variant))
    } else {
        let differs = |other: &&Trial| trial.plies > 0 && fen(other) != fen(&trial);
        trials.iter().find(differs).map(|other| Cause::AlsoFits(other.variant))
    };
    let is_sure = trial.is_legal && trials.is_empty() && warning.is_none();
    Guess { trial, basis: if is_sure { Basis::Inferred } else { Basis::Assumed }, warning }
}

/// True for `W:Wc3:Bb6`. False for `W:W22:B9`, even with lidraughts' `:H0:F1` after it.
fn has_square_names(fen: &str) -> bool {
    let lists = fen.split([':', '：']).skip(1).map(|list| list.trim().chars().skip(1));
    lists.flatten().any(|c| matches!(to_ascii(c).to_ascii_lowercase(), 'a'..='j'))
}
