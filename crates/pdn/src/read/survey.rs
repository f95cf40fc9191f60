//! Scans the first games of a file for hints about the variant that a single game cannot give.

use naname_rules::Variant;

use super::{Basis, infer, split};
use crate::game_type;

const MAX_GAMES: usize = 100;

#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    /// The variant of the latest game whose variant was certain. Until one is read, that of the first
    /// such game, or else of the first game with legal moves.
    pub usual: Option<Variant>,
    /// Whether the games in algebraic notation seem to be of a variant whose men capture forwards
    /// only, such as Czech. Many of those are also legal Russian games, and must not be read as such.
    pub other_rules: bool,
}

impl Survey {
    pub fn of(mut text: &str) -> Self {
        let (mut usual, mut likely, mut algebraic, mut skipping) = (None, None, 0, 0);
        for _ in 0..MAX_GAMES {
            let Some(raw_game) =
                split::first_game(text, Vec::new()).filter(|raw_game| !raw_game.truncated)
            else {
                break;
            };
            text = &text[raw_game.text.len()..];
            match game_type::stated(&raw_game.tags) {
                Ok(None) => {
                    let guess = infer::guess(&raw_game, None);
                    usual =
                        usual.or((guess.basis == Basis::Inferred).then_some(guess.trial.variant));
                    let is_played = guess.trial.is_legal && guess.trial.plies > 0;
                    likely = likely.or(is_played.then_some(guess.trial.variant));
                    if guess.trial.variant.is_algebraic() {
                        algebraic += 1;
                        skipping += usize::from(guess.trial.skips_backward_capture());
                    }
                }
                stated => usual = usual.or(stated.ok().flatten()),
            }
        }
        Self { usual: usual.or(likely), other_rules: skipping >= 3 && 5 * skipping >= algebraic }
    }
}
