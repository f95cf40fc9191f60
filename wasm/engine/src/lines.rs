//! The best lines of a position, for the analysis board.

use std::time::Duration;

use naname_coach::view::BestLines;
use naname_engine::Limits;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Engine, recorded_game};

#[wasm_bindgen]
extern "C" {
    /// Hears of a search's progress.
    #[wasm_bindgen(typescript_type = "{ report: (lines: BestLines) => void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, lines: Ts<BestLines>);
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
        let game = recorded_game(variant, fen, &moves)?;
        let (position, time) = (game.position(), Duration::from_millis(milliseconds.into()));
        let analysis = self.engine.search(&game, &Limits::new().time(time).lines(count.into()));
        Ok(analysis.map(|it| BestLines::new(position, &it, time).into_ts()).transpose()?)
    }

    /// As `lines`, but reports each depth, and returns only if there is nothing more to find.
    #[wasm_bindgen(js_name = infiniteLines)]
    pub fn infinite_lines(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        count: u8,
        listener: &Listener,
    ) -> Result<(), JsError> {
        let game = recorded_game(variant, fen, &moves)?;
        self.engine.search_with_progress(&game, &Limits::new().lines(count.into()), |found| {
            if let Ok(lines) = BestLines::new(game.position(), found, Duration::ZERO).into_ts() {
                listener.report(lines);
            }
        });
        Ok(())
    }

    /// Searches about `nodes` positions with a cleared engine, and returns how many it searched.
    /// For benchmarks.
    #[wasm_bindgen(js_name = searchNodes)]
    pub fn search_nodes(
        &mut self,
        variant: &str,
        fen: &str,
        moves: Vec<String>,
        nodes: u32,
    ) -> Result<f64, JsError> {
        let game = recorded_game(variant, fen, &moves)?;
        self.engine.clear();
        let found = self.engine.search(&game, &Limits::new().nodes(nodes.into()));
        Ok(found.map_or(0.0, |found| found.nodes() as f64))
    }
}
