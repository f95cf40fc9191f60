//! The best lines of a position, for the analysis board.

use std::time::Duration;

use naname_coach::Curve;
use naname_engine::Limits;
use naname_rules::Color;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Engine, coach::record, endings::Proven};

/// A move, the play expected after it, and what that is worth to White.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BestLine {
    moves: Vec<String>,
    /// Of a man.
    hundredths: i32,
    /// From 0 to 1.
    chances: f64,
    /// The winner's own moves, if the result is forced.
    wins_in: Option<u32>,
    /// The result, if the endgame tables prove it.
    proven: Option<Proven>,
}

/// What a search has found.
#[derive(Serialize, Tsify)]
pub struct BestLines {
    /// Best first.
    lines: Vec<BestLine>,
    depth: u8,
    /// Whether more time would change nothing.
    certain: bool,
}

#[wasm_bindgen]
impl Engine {
    /// The `count` best lines after `moves`, or nothing if there is no move. The engine remembers
    /// its searches, so asking again goes deeper.
    pub fn lines(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        count: u8,
        milliseconds: u16,
    ) -> Result<Option<Ts<BestLines>>, JsError> {
        let game = record(variant, fen, &moves)?;
        let (position, time) = (game.position(), Duration::from_millis(milliseconds.into()));
        let Some(found) = self.0.search(&game, &Limits::new().time(time).lines(count.into()))
        else {
            return Ok(None);
        };
        let lines = found.lines().iter().map(|line| {
            let score = if position.turn() == Color::White { line.score() } else { -line.score() };
            let plies = score.plies_to_win().or(score.plies_to_loss());
            BestLine {
                moves: position.line_text(line.moves()),
                hundredths: score.hundredths(),
                chances: Curve::of(position.variant()).chances(score),
                wins_in: plies.map(|plies| plies.div_ceil(2)),
                proven: line.proven().map(|value| Proven::of(value, position.turn(), 0)),
            }
        });
        let depth = found.depth();
        let certain = found.elapsed() < time / 2 || found.best().proven().is_some();
        Ok(Some(BestLines { lines: lines.collect(), depth, certain }.into_ts()?))
    }

    /// Searches about `nodes` positions afresh, and says how many it was. For benchmarks.
    #[wasm_bindgen(js_name = searchNodes)]
    pub fn search_nodes(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        nodes: u32,
    ) -> Result<f64, JsError> {
        let game = record(variant, fen, &moves)?;
        self.0.clear();
        let found = self.0.search(&game, &Limits::new().nodes(nodes.into()));
        Ok(found.map_or(0.0, |found| found.nodes() as f64))
    }
}
