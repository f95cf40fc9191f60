//! Converts between the engine's scores, logits and expected points.

use naname_engine::Score;
use naname_rules::Variant;

/// Chosen so that a man more, in the middle of a game, scores about 100.
pub fn hundredths_per_logit(variant: Variant) -> f32 {
    if variant.size() == 8 { 54.0 } else { 72.0 }
}

/// The expected points, from 0 to 1, for a lead of `logits`.
#[inline(always)]
pub fn sigmoid(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits.clamp(-30.0, 30.0)).exp())
}

/// A search's score in logits.
pub fn logits(variant: Variant, score: Score) -> f32 {
    let hundredths = score.hundredths();
    match naname_engine::unstable::plies_to_result(score) {
        Some(plies) => hundredths.signum() as f32 * logits_of_win(plies),
        None => hundredths as f32 / hundredths_per_logit(variant),
    }
}

/// A longer win is worth less. That leads an engine without tables towards the end, and allows for
/// the move limits, which draw some long wins.
pub fn logits_of_win(plies: u32) -> f32 {
    (8.0 - plies as f32 / 16.0).max(2.0)
}
