//! The coach's results as plain data, with moves as text and enums as their codes.
//!
//! They serialize as the objects that the page receives. The command line prints the same data under
//! its own field names. The module may change in any release.

use std::time::Duration;

use naname_engine::Analysis;
use naname_rules::{Bitboard, Color, Move, Position};
use naname_tables::Value;
use serde::Serialize;

use crate::{Curve, Idea, Mark};

/// A gain that one side can force, and the line that shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tactic {
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""capture" | "shot" | "threat" | "breakthrough" | "finish""#)
    )]
    pub motif: &'static str,
    pub line: Vec<String>,
    pub gives: u32,
    pub takes: u32,
    pub kings_taken: u32,
    pub crowns: bool,
    pub wins: bool,
    /// Whether it holds against every defence. If not, it is what happens with best play.
    pub proven: bool,
}

impl Tactic {
    /// A tactic whose line begins in `start`.
    pub fn new(start: &Position, tactic: &crate::Tactic) -> Self {
        let &crate::Tactic { motif, ref line, gives, takes, kings_taken, crowns, wins, proven } =
            tactic;
        let (motif, line) = (motif.code(), start.line_text(line));
        Self { motif, line, gives, takes, kings_taken, crowns, wins, proven }
    }

    /// A tactic that the move `played` in `position` allows.
    pub fn allowed_by(position: &Position, played: Move, tactic: &crate::Tactic) -> Self {
        Self::new(&position.play_unchecked(played), tactic)
    }
}

/// Why a move is marked.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The opponent's tactic, which begins after the move.
    Allows { tactic: Tactic },
    /// The player's own tactic, which begins instead of the move.
    Misses { tactic: Tactic },
    /// The move draws the game by the rule with this code.
    Draws { rule: &'static str },
    /// The move leads to a weakness. The line begins after the move, and may be empty. The squares
    /// show the weakness at its end.
    Concedes {
        #[cfg_attr(feature = "typescript", tsify(type = "Weakness"))]
        motif: &'static str,
        line: Vec<String>,
        squares: Vec<String>,
    },
}

fn square_names(position: &Position, squares: Bitboard) -> Vec<String> {
    let variant = position.variant();
    variant.in_numeric_order(squares).map(|square| square.name(variant).to_string()).collect()
}

/// The result of perfect play, under all the draw rules.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Proven {
    #[cfg_attr(feature = "typescript", tsify(type = r#""white" | "black" | undefined"#))]
    pub winner: Option<&'static str>,
    /// The number of moves that the winner needs.
    pub moves: u16,
}

impl Proven {
    /// `value` is from the side of `mover`, and `plies_played` of its plies have been played.
    pub fn new(value: Value, mover: Color, plies_played: u16) -> Self {
        let winner = value.plies().map(|_| if value > Value::Draw { mover } else { !mover });
        let plies = value.plies().unwrap_or(0).saturating_sub(plies_played);
        Self { winner: winner.map(Color::name), moves: plies.div_ceil(2) }
    }
}

/// The coach's judgement of a move. The chances are the player's, from 0 to 1.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub before: f64,
    pub after: f64,
    /// The chances with the best of the other moves. Only the review of a whole game gives it.
    pub alternative: Option<f64>,
    /// What the endgame tables prove of the positions before and after the move.
    pub proven_before: Option<Proven>,
    pub proven_after: Option<Proven>,
    pub forced: bool,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""inaccuracy" | "mistake" | "blunder" | undefined"#)
    )]
    pub mark: Option<&'static str>,
    pub reason: Option<Reason>,
    /// The best move, and the play expected after it.
    pub best: Vec<String>,
    /// The play expected after the move played.
    pub replies: Vec<String>,
}

impl Verdict {
    /// The verdict on the move `played` in `position`.
    pub fn new(position: &Position, played: Move, verdict: &crate::Verdict) -> Self {
        let next = position.play_unchecked(played);
        let reason = verdict.reason.as_ref().map(|reason| match reason {
            crate::Reason::Allows(tactic) => {
                Reason::Allows { tactic: Tactic::allowed_by(position, played, tactic) }
            }
            crate::Reason::Misses(tactic) => {
                Reason::Misses { tactic: Tactic::new(position, tactic) }
            }
            crate::Reason::Draws(rule) => Reason::Draws { rule: rule.code() },
            crate::Reason::Concedes(concession) => Reason::Concedes {
                motif: concession.weakness.code(),
                line: next.line_text(&concession.line),
                squares: square_names(position, concession.squares),
            },
        });
        Self {
            before: verdict.before,
            after: verdict.after,
            alternative: verdict.alternative,
            proven_before: verdict
                .proven_before
                .map(|value| Proven::new(value, position.turn(), 0)),
            proven_after: verdict.proven_after.map(|value| Proven::new(value, position.turn(), 1)),
            forced: verdict.forced,
            mark: verdict.mark.map(Mark::code),
            reason,
            best: position.line_text(&verdict.best),
            replies: next.line_text(&verdict.replies),
        }
    }
}

/// A good move, and the idea that leads to it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Hint {
    /// The code of the idea.
    #[cfg_attr(feature = "typescript", tsify(type = "Idea"))]
    pub idea: &'static str,
    /// For the ideas `inflict` and `avoid`.
    #[cfg_attr(feature = "typescript", tsify(type = "Weakness | undefined"))]
    pub weakness: Option<&'static str>,
    /// The squares that the idea is about.
    pub squares: Vec<String>,
    pub tactic: Option<Tactic>,
    pub r#move: String,
}

impl Hint {
    pub fn new(position: &Position, hint: &crate::Hint) -> Self {
        let tactic = match &hint.idea {
            Idea::Tactic(tactic) => Some(Tactic::new(position, tactic)),
            _ => None,
        };
        let weakness = match hint.idea {
            Idea::Inflict(weakness) | Idea::Avoid(weakness) => Some(weakness.code()),
            _ => None,
        };
        let squares = square_names(position, hint.squares);
        Self {
            idea: hint.idea.code(),
            weakness,
            squares,
            tactic,
            r#move: position.move_text(hint.mv),
        }
    }
}

/// A move, the play expected after it, and its score from White's side.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BestLine {
    pub moves: Vec<String>,
    /// The score, in hundredths of a man.
    pub hundredths: i32,
    /// From 0 to 1.
    pub chances: f64,
    /// The number of moves that the winner needs, if the result is forced.
    pub wins_in: Option<u32>,
    /// The result, if the endgame tables prove it.
    pub proven: Option<Proven>,
}

/// The result of a search, for the analysis board.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BestLines {
    /// Best first.
    pub lines: Vec<BestLine>,
    pub depth: u8,
    /// The positions searched in a second.
    pub speed: u32,
    /// Whether more time would change nothing.
    pub certain: bool,
}

impl BestLines {
    /// The `analysis` of `position` by a search that was allowed `time`.
    pub fn new(position: &Position, analysis: &Analysis, time: Duration) -> Self {
        let lines = analysis.lines().iter().map(|line| {
            let score = if position.turn() == Color::White { line.score() } else { -line.score() };
            let plies = score.plies_to_win().or(score.plies_to_loss());
            BestLine {
                moves: position.line_text(line.moves()),
                hundredths: score.hundredths(),
                chances: Curve::of(position.variant()).chances(score),
                wins_in: plies.map(|plies| plies.div_ceil(2)),
                proven: line.proven().map(|value| Proven::new(value, position.turn(), 0)),
            }
        });
        // A search that used under half its time stopped because it had nothing more to find.
        let certain = analysis.elapsed() < time / 2 || analysis.best().proven().is_some();
        let speed = (analysis.nodes() as f64 / analysis.elapsed().as_secs_f64().max(0.001)) as u32;
        Self { lines: lines.collect(), depth: analysis.depth(), speed, certain }
    }
}

/// The codes as TypeScript's types, so that the page must have words for each.
pub const CODE_TYPES: &str = r#"
export type Weakness =
  | "win_thrown"
  | "draw_thrown"
  | "exchange_when_behind"
  | "trapped_king"
  | "long_diagonal"
  | "the_move"
  | "open_back_row"
  | "stranded_man"
  | "few_safe_moves"
  | "weak_wing"
  | "centre"
  | "held_man";
export type Idea =
  | "only_move"
  | "tactic"
  | "choose_capture"
  | "defend"
  | "crown"
  | "exchange"
  | "careful"
  | "simplify"
  | "threaten"
  | "inflict"
  | "avoid"
  | "run"
  | "centre"
  | "support"
  | "restrict"
  | "connect"
  | "advance"
  | "approach"
  | "balance"
  | "develop"
  | "quiet";
"#;
