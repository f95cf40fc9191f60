//! WebAssembly bindings for the rules. Squares are passed as their names, and positions as FEN.

mod views;

use naname_rules::{self as rules, DrawRule, MoveError, Refusal, Variant};
use tsify::{Ts, Tsify};
use views::{FenCheck, History, Layout, ParsedMove, Position, Route};
use wasm_bindgen::prelude::*;

// `cargo xtask site` writes variants.ts beside this module's declarations.
#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = r#"
export type Variant = import("./variants").Variant;
export type Color = "white" | "black";
"#;

const KING_NOT_DIAGONAL: &str = "king_not_diagonal";

fn read(variant: &str, fen: &str) -> Result<rules::Position, JsError> {
    Ok(rules::Position::from_fen(variant.parse()?, fen)?)
}

/// The board of a variant, and how a game on it begins.
#[wasm_bindgen]
pub fn layout(variant: &str) -> Result<Ts<Layout>, JsError> {
    Ok(Layout::of(variant.parse()?).into_ts()?)
}

/// The pieces and the legal routes of a position.
#[wasm_bindgen]
pub fn position(variant: &str, fen: &str) -> Result<Ts<Position>, JsError> {
    Ok(Position::of(&read(variant, fen)?).into_ts()?)
}

/// Reads a FEN that a person supplied.
#[wasm_bindgen(js_name = checkFen)]
pub fn check_fen(variant: &str, fen: &str) -> Result<Ts<FenCheck>, JsError> {
    Ok(FenCheck::of(variant.parse()?, fen).into_ts()?)
}

/// Plays `moves` from `fen`. A record may go on past a draw, so only illegal moves throw.
#[wasm_bindgen]
pub fn replay(variant: &str, fen: &str, moves: Vec<String>) -> Result<Ts<History>, JsError> {
    let mut game = rules::Game::new(read(variant, fen)?);
    let mut routes = Vec::with_capacity(moves.len());
    for text in moves {
        let route = game.position().parse_route(&text)?;
        routes.push(Route::of(game.position(), &route));
        game.play_on(route.to_move())?;
    }
    Ok(History::of(&game, routes).into_ts()?)
}

/// The moves that `text` could mean, or why it means none.
#[wasm_bindgen]
pub fn attempt(variant: &str, fen: &str, text: &str) -> Result<Ts<ParsedMove>, JsError> {
    let position = read(variant, fen)?;
    let attempt = match position.parse_routes(text) {
        Ok(routes) => {
            ParsedMove::Fits(routes.iter().map(|route| Route::of(&position, route)).collect())
        }
        // The page goes on to say how the piece does move, which differs for a king.
        Err(MoveError::Illegal(Refusal::NotDiagonal))
            if (position.named_pieces(text) & position.men(position.turn())).is_empty() =>
        {
            ParsedMove::Refused(KING_NOT_DIAGONAL)
        }
        Err(error) => ParsedMove::Refused(error.code()),
    };
    Ok(attempt.into_ts()?)
}

/// The moves by each player that a draw rule allows, if the variant counts them.
#[wasm_bindgen(js_name = drawRuleMoves)]
pub fn draw_rule_moves(variant: &str, code: &str) -> Result<Option<u8>, JsError> {
    let variant: Variant = variant.parse()?;
    Ok(DrawRule::ALL.iter().find(|rule| rule.code() == code).and_then(|rule| rule.moves(variant)))
}

/// The codes of the draw rules, each of which the page must be able to explain.
#[wasm_bindgen(js_name = drawRules)]
pub fn draw_rules() -> Vec<String> {
    DrawRule::ALL.iter().map(|rule| rule.code().to_owned()).collect()
}

/// The codes of the reasons for refusing a move, each of which the page must be able to explain.
#[wasm_bindgen]
pub fn refusals() -> Vec<String> {
    let codes = Refusal::ALL.iter().map(|refusal| refusal.code());
    codes.chain([KING_NOT_DIAGONAL]).map(str::to_owned).collect()
}
