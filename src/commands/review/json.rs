//! The line that `naname review --json` prints for a move.

use naname_coach::{self as coach, Mark, Tactic};
use naname_rules::Position;
use serde::Serialize;

use super::Reviewed;
use crate::output::proven::Proven;

#[derive(Serialize)]
pub(super) struct Line {
    game: u64,
    ply: usize,
    side: &'static str,
    fen: String,
    r#move: String,
    before: f64,
    after: f64,
    /// What the endgame tables prove for the player, with the best move and with the move played.
    proven_before: Option<Proven>,
    proven_after: Option<Proven>,
    forced: bool,
    mark: Option<&'static str>,
    reason: Option<Reason>,
    text: Option<String>,
    best: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Reason {
    Allows(Proof),
    Misses(Proof),
    Draws { rule: &'static str },
}

#[derive(Serialize)]
struct Proof {
    motif: &'static str,
    gives: u32,
    takes: u32,
    kings_taken: u32,
    crowns: bool,
    wins: bool,
    line: Vec<String>,
}

impl Line {
    pub(super) fn of(game: u64, ply: usize, reviewed: &Reviewed, text: Option<String>) -> Self {
        let &Reviewed { position, played, ref verdict } = reviewed;
        let reason = verdict.reason.as_ref().and_then(|reason| match reason {
            coach::Reason::Allows(it) => {
                Some(Reason::Allows(Proof::of(position.play_unchecked(played), it)))
            }
            coach::Reason::Misses(it) => Some(Reason::Misses(Proof::of(position, it))),
            coach::Reason::Draws(rule) => Some(Reason::Draws { rule: rule.code() }),
            _ => None,
        });
        let rounded = |chances: f64| (chances * 1000.0).round() / 1000.0;
        Self {
            game,
            ply,
            side: position.turn().name(),
            fen: position.fen(),
            r#move: position.move_text(played),
            before: rounded(verdict.before),
            after: rounded(verdict.after),
            proven_before: verdict.proven_before.map(Proven::from),
            proven_after: verdict.proven_after.map(Proven::from),
            forced: verdict.forced,
            mark: verdict.mark.map(Mark::code),
            reason,
            text,
            best: position.line_text(&verdict.best),
        }
    }
}

impl Proof {
    fn of(start: Position, tactic: &Tactic) -> Self {
        let &Tactic { motif, ref line, gives, takes, kings_taken, crowns, wins, .. } = tactic;
        Self {
            motif: motif.code(),
            gives,
            takes,
            kings_taken,
            crowns,
            wins,
            line: start.line_text(line),
        }
    }
}
