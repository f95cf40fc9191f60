//! Scans the first games of a file for hints about the variant that a single game cannot give.

use std::collections::BTreeMap;

use naname_rules::Variant;

use super::{
    Basis, infer,
    regional::{self, Evidence},
    split, stated,
    trial::Trial,
};
use crate::game_type::GameType;

const MAX_GAMES: usize = 100;

#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    /// The common variant of the latest game that was certain to be in one. Until one is read, that
    /// of the first such game, or else of the first game with legal moves.
    pub usual: Option<Variant>,
    /// The regional variant that the file as a whole is in. One Czech game in eight is also a legal
    /// Russian game, and only the others show what it is.
    pub regional: Option<Variant>,
}

impl Survey {
    pub fn of(mut text: &str) -> Self {
        let (mut usual, mut likely) = (None, None);
        let mut evidence = BTreeMap::<Variant, Evidence>::new();
        for _ in 0..MAX_GAMES {
            let Some(raw_game) =
                split::first_game(text, Vec::new()).filter(|raw_game| !raw_game.truncated)
            else {
                break;
            };
            text = &text[raw_game.text.len()..];
            match stated::variant(&raw_game) {
                Ok(None) => {
                    let infer::Guess { trial, basis, .. } = infer::guess_common(&raw_game, None);
                    usual = usual.or((basis == Basis::Inferred).then_some(trial.variant));
                    let is_played = trial.is_legal && trial.plies > 0;
                    likely = likely.or(is_played.then_some(trial.variant));
                    for variant in regional::candidates(&raw_game) {
                        let regional = Trial::of(&raw_game, variant);
                        evidence.entry(variant).or_default().add(&raw_game, &regional, &trial);
                    }
                }
                Ok(Some(stated)) => {
                    usual = usual.or(Some(stated).filter(|&it| !GameType::of(it).is_regional()));
                    for variant in regional::candidates(&raw_game) {
                        evidence.entry(variant).or_default().add_stated(variant == stated);
                    }
                }
                Err(_) => {}
            }
        }
        let strongest = (evidence.iter().rev())
            .filter_map(|(&variant, evidence)| Some((variant, evidence.strength()?)))
            .max_by_key(|&(_, strength)| strength);
        Self { usual: usual.or(likely), regional: strongest.map(|(variant, _)| variant) }
    }

    /// Takes note of a game whose variant is certain.
    pub fn note(&mut self, variant: Variant) {
        if !GameType::of(variant).is_regional() {
            self.usual = Some(variant);
        }
    }
}
