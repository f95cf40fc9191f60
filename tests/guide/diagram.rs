//! The fields of `diagrams.toml`, each with its check.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use naname_coach::Weakness;
use naname_rules::{Color, Game, Outcome, Position, Square, Variant};
use serde::Deserialize;

use crate::proof::{Verdict, lead, lead_after_best_play, verdict};

/// How many plies past the end of a line its material balance is searched.
const HORIZON: usize = 8;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Diagram {
    variant: Option<String>,
    fen: Option<String>,
    after: String,
    marks: Vec<String>,
    legal: Option<BTreeSet<String>>,
    legal_in: BTreeMap<String, BTreeSet<String>>,
    refused: BTreeMap<String, String>,
    result: Option<Verdict>,
    /// The reader has this weakness in the position shown.
    weakness: Option<String>,
    pub lines: Vec<Line>,
    checks: Vec<Line>,
    // These affect only the display, so there is nothing to check.
    #[serde(rename = "arrows")]
    _arrows: bool,
    #[serde(rename = "names")]
    _names: bool,
    #[serde(rename = "free")]
    _free: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Line {
    pub moves: String,
    pub wrong: bool,
    forced: bool,
    only: bool,
    takes: Option<u32>,
    crowned: Option<bool>,
    gain: Option<i32>,
    result: Option<Verdict>,
    ending: Option<String>,
    then: Option<BTreeSet<String>>,
    /// The reader has this weakness at the end of a wrong line, and the opponent after a right one.
    weakness: Option<String>,
}

fn legal_texts(position: &Position) -> BTreeSet<String> {
    position.legal_moves().iter().map(|&mv| position.move_text(mv)).collect()
}

/// Checks a field against the computed value. A field that is absent passes.
fn agree<T: PartialEq + std::fmt::Debug>(
    field: &str,
    claim: Option<&T>,
    truth: impl FnOnce() -> T,
) -> Result<()> {
    let Some(claim) = claim else { return Ok(()) };
    let truth = truth();
    ensure!(*claim == truth, "`{field}` is {truth:?}, not {claim:?}");
    Ok(())
}

/// Checks that `side` has the weakness at the end of `game`, by the coach's own definition.
fn check_weakness(code: &str, game: &Game, side: Color) -> Result<()> {
    let weakness = Weakness::ALL.iter().find(|it| it.code() == code).context("no such weakness")?;
    let (start, end) = (game.start(), game.position());
    let holds = match weakness {
        Weakness::WinThrown => {
            verdict(start, side) == Verdict::Win && verdict(end, side) != Verdict::Win
        }
        Weakness::DrawThrown => {
            verdict(start, side) == Verdict::Draw && verdict(end, side) == Verdict::Loss
        }
        Weakness::ExchangeWhenBehind => {
            let is_exchange = end.pieces(side).count() < start.pieces(side).count();
            is_exchange && lead(start, side) < 0 && lead(end, side) == lead(start, side)
        }
        _ => weakness.squares(end, side).is_some(),
    };
    ensure!(holds, "{side:?} does not have the weakness {code} in {}", end.fen());
    Ok(())
}

impl Diagram {
    /// The position shown. `variant` applies unless the diagram names its own.
    pub fn start(&self, variant: Variant) -> Result<Position> {
        let variant = self.variant.as_deref().map_or(Ok(variant), str::parse)?;
        let set_up = match &self.fen {
            Some(fen) => Position::from_fen(variant, fen)?,
            None => Position::start(variant),
        };
        Ok(*Game::replay(set_up, self.after.split_whitespace())?.position())
    }

    /// The codes of the weaknesses that it claims to show.
    pub fn weaknesses(&self) -> impl Iterator<Item = &String> {
        self.weakness.iter().chain(self.lines.iter().flat_map(|line| &line.weakness))
    }

    pub fn check(&self, variant: Variant) -> Result<()> {
        let start = self.start(variant)?;
        let variant = start.variant();
        if let Some(code) = &self.weakness {
            check_weakness(code, &Game::new(start), start.turn())?;
        }
        for mark in &self.marks {
            Square::parse(variant, mark)?;
        }
        agree("legal", self.legal.as_ref(), || legal_texts(&start))?;
        for (other, legal) in &self.legal_in {
            let same = Position::from_fen(other.parse()?, &start.fen())?;
            agree(other, Some(legal), || legal_texts(&same))?;
        }
        for (text, code) in &self.refused {
            let refusal = start.parse_move(text).map_or_else(|error| error.code(), |_| "legal");
            agree(text, Some(&code.as_str()), || refusal)?;
        }
        for line in self.lines.iter().chain(&self.checks) {
            line.check(start).with_context(|| line.moves.clone())?;
        }
        self.result.map_or(Ok(()), |result| self.check_result(start, result))
    }

    /// The result holds at the start, and all along each line that the reader is taught.
    fn check_result(&self, start: Position, result: Verdict) -> Result<()> {
        agree("result", Some(&result), || verdict(&start, start.turn()))?;
        for line in self.lines.iter().filter(|line| !line.wrong) {
            let game = Game::replay(start, line.moves.split_whitespace())?;
            for (position, mv) in game.history() {
                let after = verdict(&position.play_unchecked(mv), start.turn());
                ensure!(after == result, "{} makes it a {after:?}", position.move_text(mv));
            }
        }
        Ok(())
    }
}

impl Line {
    fn check(&self, start: Position) -> Result<()> {
        let game = Game::replay(start, self.moves.split_whitespace())?;
        let (reader, end) = (start.turn(), game.position());
        let (before, last) = game.history().step_by(2).next_back().context("it has no moves")?;
        for (position, mv) in game.history().skip(1).step_by(2).filter(|_| self.forced) {
            ensure!(position.legal_moves().len() == 1, "{} is not forced", position.move_text(mv));
        }
        agree("takes", self.takes.as_ref(), || last.victims().count())?;
        agree("crowned", self.crowned.as_ref(), || before.crowns(last))?;
        agree("then", self.then.as_ref(), || legal_texts(end))?;
        agree("result", self.result.as_ref(), || verdict(end, reader))?;
        let ending = || game.outcome().map_or("none", Outcome::code).to_owned();
        agree("ending", self.ending.as_ref(), ending)?;
        if let Some(code) = &self.weakness {
            check_weakness(code, &game, if self.wrong { reader } else { !reader })?;
        }
        ensure!(!self.only || self.gain.is_some(), "`only` needs a `gain`");
        self.gain.map_or(Ok(()), |gain| self.check_gain(&game, gain))
    }

    /// Checks that the line wins `gain` pieces, and that best play does not win them back.
    fn check_gain(&self, game: &Game, gain: i32) -> Result<()> {
        let (start, end) = (game.start(), game.position());
        let reader = start.turn();
        let gained = |position: &Position, plies| {
            lead_after_best_play(position, reader, plies) - lead(start, reader)
        };
        agree("gain", Some(&gain), || lead(end, reader) - lead(start, reader))?;
        let kept = gained(end, HORIZON);
        let lasts = if gain < 0 { kept <= gain } else { kept >= gain };
        ensure!(lasts, "best play turns the gain into {kept}");
        // The whole line is searched from here, in case the other side has a better defence.
        let plies = game.ply() + HORIZON - 2;
        let first = game.history().next().map(|(_, mv)| mv);
        for &mv in start.legal_moves().iter().filter(|_| self.only) {
            let best = gained(&start.play_unchecked(mv), plies);
            let text = start.move_text(mv);
            ensure!((best >= gain) == (Some(mv) == first), "{text} gains {best}");
        }
        Ok(())
    }
}
