//! The values that are returned to the page. Their TypeScript types are generated from these.

use naname_rules::{self as rules, Color, Role, Square, Variant};
use serde::Serialize;
use tsify::Tsify;

fn names(variant: Variant, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|square| square.name(variant).to_string()).collect()
}

/// A playable square. Row 0 is Black's back row, and column 0 is on White's left.
#[derive(Serialize, Tsify)]
pub struct BoardSquare {
    name: String,
    row: u8,
    column: u8,
}

/// A variant's board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    first_mover: Color,
    /// The FEN of the starting position.
    start: String,
    /// In numeric order.
    squares: Vec<BoardSquare>,
}

impl Layout {
    pub fn of(variant: Variant) -> Self {
        let place = |square: Square| BoardSquare {
            name: square.name(variant).to_string(),
            row: square.row(),
            column: square.file(variant),
        };
        Self {
            first_mover: variant.first_mover(),
            start: rules::Position::start(variant).fen(),
            squares: variant.numbered_squares().map(place).collect(),
        }
    }
}

/// A piece on its square.
#[derive(Serialize, Tsify)]
pub struct Piece {
    square: String,
    color: Color,
    king: bool,
}

/// The pieces, and what may be done with them.
#[derive(Serialize, Tsify)]
pub struct Position {
    variant: Variant,
    fen: String,
    turn: Color,
    pieces: Vec<Piece>,
    /// Every route of every legal move.
    routes: Vec<Route>,
}

impl Position {
    pub fn of(position: &rules::Position) -> Self {
        let variant = position.variant();
        let piece = |square: Square| {
            let rules::Piece { color, role } = position.piece_at(square)?;
            Some(Piece {
                square: square.name(variant).to_string(),
                color,
                king: role == Role::King,
            })
        };
        Self {
            variant,
            fen: position.fen(),
            turn: position.turn(),
            pieces: position.occupied().into_iter().filter_map(piece).collect(),
            routes: position
                .legal_routes()
                .iter()
                .map(|route| Route::of(position, route))
                .collect(),
        }
    }
}

/// One way to make a move.
#[derive(Serialize, Tsify)]
pub struct Route {
    /// The move as it is written. Routes with the same text have the same effect.
    text: String,
    /// With every landing square, so that it reads back as this very route.
    full: String,
    color: Color,
    /// The start, then each landing square.
    squares: Vec<String>,
    /// The piece jumped by each hop of a capture.
    victims: Vec<String>,
    crowns: bool,
    /// The FEN of the position in which it is played.
    before: String,
    /// The FEN of the position that it leads to.
    after: String,
}

impl Route {
    pub fn of(position: &rules::Position, route: &rules::Route) -> Self {
        let (variant, mv) = (position.variant(), route.to_move());
        Self {
            text: position.move_text(mv),
            full: route.text(variant).to_string(),
            color: position.turn(),
            squares: names(variant, route.squares()),
            victims: names(variant, route.victims()),
            crowns: position.crowns(mv),
            before: position.fen(),
            after: position.play_unchecked(mv).fen(),
        }
    }
}

/// How a game ended.
#[derive(Serialize, Tsify)]
pub struct Ending {
    /// Absent for a draw.
    winner: Option<Color>,
    /// The code of the rule.
    reason: &'static str,
}

/// The count that will draw the game first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Countdown {
    rule: &'static str,
    plies_left: u8,
}

/// The moves of a game, and where they have left it.
#[derive(Serialize, Tsify)]
pub struct History {
    routes: Vec<Route>,
    ending: Option<Ending>,
    countdown: Option<Countdown>,
    /// How often the last position has stood on the board.
    occurrences: usize,
}

impl History {
    pub fn of(game: &rules::Game, routes: Vec<Route>) -> Self {
        let countdown = game.countdown();
        Self {
            routes,
            ending: game
                .outcome()
                .map(|outcome| Ending { winner: outcome.winner(), reason: outcome.code() }),
            countdown: countdown
                .map(|count| Countdown { rule: count.rule.code(), plies_left: count.plies_left }),
            occurrences: game.occurrences(),
        }
    }
}

/// The result of parsing a move that a player entered.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ParsedMove {
    /// A route for each move that it could mean: at least one.
    Fits(Vec<Route>),
    /// The code of the reason.
    Refused(&'static str),
}

/// A FEN that was read, or its fault.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum FenCheck {
    /// It is valid, once the men on the `crowned` squares have been made kings.
    Valid { fen: String, crowned: Vec<String> },
    /// It is refused.
    Invalid { fault: &'static str, subject: String },
}

impl FenCheck {
    pub fn of(variant: Variant, fen: &str) -> Self {
        match rules::Position::from_fen_with_warnings(variant, fen) {
            Ok((position, warnings)) => {
                let crowned = warnings.into_iter().filter_map(|warning| match warning {
                    rules::FenWarning::Crowned(square) => Some(square),
                    _ => None,
                });
                Self::Valid { fen: position.fen(), crowned: crowned.collect() }
            }
            Err(error) => {
                Self::Invalid { fault: error.code(), subject: error.subject().to_owned() }
            }
        }
    }
}
