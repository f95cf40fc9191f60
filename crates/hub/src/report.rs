//! Builds the engine's `error`, `info` and `done` lines.

use std::fmt::Display;

use naname_engine::{Analysis, Score};
use naname_rules::{Move, Variant};

use crate::{
    Message,
    notation::{line_text, move_text},
};

pub(crate) fn error(message: impl Display) -> Message {
    Message::new("error").with("message", message)
}

pub(crate) fn info(variant: Variant, analysis: &Analysis) -> Message {
    let seconds = analysis.elapsed().as_secs_f64();
    Message::new("info")
        .with("depth", analysis.depth())
        .with("score", format_args!("{:.2}", score_in_men(analysis.score())))
        .with("nodes", analysis.nodes())
        .with("time", format_args!("{seconds:.3}"))
        .with("nps", format_args!("{:.1}", analysis.nodes() as f64 / seconds.max(1e-6) / 1e6))
        .with("pv", line_text(variant, analysis.best().moves().iter().copied()))
}

/// A move from the book has no depth, nodes or time to report.
pub(crate) fn book_info(variant: Variant, score: Score, line: &[Move]) -> Message {
    Message::new("info")
        .with("score", format_args!("{:.2}", score_in_men(score)))
        .with("pv", line_text(variant, line.iter().copied()))
}

pub(crate) fn done(variant: Variant, line: &[Move]) -> Message {
    let named = ["move", "ponder"].into_iter().zip(line);
    named.fold(Message::new("done"), |done, (name, &mv)| done.with(name, move_text(variant, mv)))
}

/// The score in men. Clients read one beyond ±90 as a forced result, which is 100 less a hundredth
/// for each ply.
fn score_in_men(score: Score) -> f64 {
    let hundredths = match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => 10_000.0 - f64::from(plies.min(999)),
        (_, Some(plies)) => f64::from(plies.min(999)) - 10_000.0,
        _ => score.hundredths().clamp(-8_999, 8_999).into(),
    };
    hundredths / 100.0
}
