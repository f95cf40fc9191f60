//! The line that `naname review --json` prints for a move. The data is the coach's [`view`], which
//! the page also gets. Only the field names and the layout, which the manual fixes, are set here.

use naname_coach::view;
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
struct Reason(#[serde(with = "ReasonLayout")] view::Reason);

#[derive(Serialize)]
#[serde(remote = "view::Reason", tag = "kind", rename_all = "snake_case")]
enum ReasonLayout {
    Allows {
        #[serde(flatten, with = "TacticLayout")]
        tactic: view::Tactic,
    },
    Misses {
        #[serde(flatten, with = "TacticLayout")]
        tactic: view::Tactic,
    },
    Draws {
        rule: &'static str,
    },
}

#[derive(Serialize)]
#[serde(remote = "view::Tactic")]
struct TacticLayout {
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
        let view::Verdict { before, after, forced, mark, reason, best, .. } =
            view::Verdict::new(&position, played, verdict);
        let rounded = |chances: f64| (chances * 1000.0).round() / 1000.0;
        Self {
            game,
            ply,
            side: position.turn().name(),
            fen: position.fen(),
            r#move: position.move_text(played),
            before: rounded(before),
            after: rounded(after),
            proven_before: verdict.proven_before.map(Proven::from),
            proven_after: verdict.proven_after.map(Proven::from),
            forced,
            mark,
            reason: reason.map(Reason),
            text,
            best,
        }
    }
}
