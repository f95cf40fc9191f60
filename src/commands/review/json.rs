//! The line that `naname review --json` prints for a move. The data is the coach's [`view`], which
//! the page also gets. Only the field names and the layout, which the manual fixes, are set here.

use naname_coach::{ReviewedMove, view};
use serde::Serialize;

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

/// Every reason has a `kind`, a `motif` and a `line`.
#[derive(Serialize)]
struct Reason {
    kind: &'static str,
    motif: &'static str,
    #[serde(flatten)]
    details: Details,
    line: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Tactic { gives: u32, takes: u32, kings_taken: u32, crowns: bool, wins: bool, proven: bool },
    Draw { rule: &'static str },
    Weakness { squares: Vec<String> },
}

impl From<view::Reason> for Reason {
    fn from(reason: view::Reason) -> Self {
        let of_tactic = |kind, tactic| {
            let view::Tactic { motif, line, gives, takes, kings_taken, crowns, wins, proven } =
                tactic;
            Self {
                kind,
                motif,
                line,
                details: Details::Tactic { gives, takes, kings_taken, crowns, wins, proven },
            }
        };
        match reason {
            view::Reason::Allows { tactic } => of_tactic("allows", tactic),
            view::Reason::Misses { tactic } => of_tactic("misses", tactic),
            view::Reason::Draws { rule } => Self {
                kind: "draws",
                motif: "draw_rule",
                line: Vec::new(),
                details: Details::Draw { rule },
            },
            view::Reason::Concedes { motif, line, squares } => {
                Self { kind: "concedes", motif, line, details: Details::Weakness { squares } }
            }
        }
    }
}

impl Line {
    pub(super) fn of(game: u64, ply: usize, reviewed: &ReviewedMove, text: Option<String>) -> Self {
        let &ReviewedMove { position, played, ref verdict, .. } = reviewed;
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
            reason: reason.map(Reason::from),
            text,
            best,
        }
    }
}
