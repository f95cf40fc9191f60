//! Moves that are given on their own, as on a command line, rather than in a file.

use naname_rules::{Game, MoveError, Position, Refusal};

use super::{
    lex::{Kind, Lexer},
    notation::Notation,
    orientation::Orientation,
    replay::cause_of,
    resolver::MoveResolver,
    split::{self, RawGame},
    stated,
    trial::{Start, setup_fen},
};
use crate::{Cause, finding::excerpt};

/// Why [`read_moves`] could not play a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// Something in the main line is not a move, or is illegal.
    #[error("move {} ({text}): {cause}", ply + 1)]
    #[non_exhaustive]
    Move {
        /// How many moves were played before it.
        ply: usize,
        /// What is written there.
        text: String,
        /// What is wrong with it.
        cause: Cause,
    },
    /// The text has tags that give another variant or starting position.
    #[error("its tags give another variant or position than the one to play from")]
    OtherStart,
    /// This text follows the end of the game.
    #[error("`{0}` follows the end of the game")]
    AfterEnd(String),
}

/// Plays the main line of `text` from `start`. It may be written in any way that a
/// [`Reader`](crate::Reader) reads, but nothing is skipped as a title or a remark unless it is
/// in braces or parentheses, and no move may follow a draw by the rules.
///
/// ```
/// use naname_rules::{Position, Variant};
///
/// let start = Position::start(Variant::English);
/// let game = naname_pdn::read_moves(start, "1. 11-15 {Old Faithful} 23-19 (22-18) 2. 8-11 *")?;
/// assert_eq!(game.ply(), 3);
/// # Ok::<(), naname_pdn::MovesError>(())
/// ```
///
/// # Errors
///
/// At the first thing that cannot be played.
pub fn read_moves(start: Position, text: &str) -> Result<Game, MovesError> {
    let raw_game = split::untitled_game(text);
    if !begins_in(&raw_game, start) {
        return Err(MovesError::OtherStart);
    }
    let mut game = Game::new(start);
    // A position that the caller has set up is in the variant's own squares, and so are its moves.
    let orientation = if raw_game.fen().is_some() || start == Position::start(start.variant()) {
        Orientation::of(&raw_game, start.variant())
    } else {
        Orientation::Usual
    };
    let mut resolver = MoveResolver::new(Notation::of(&raw_game, &start, orientation));
    let mut later = &raw_game.tokens[..];
    while let Some(token) = resolver.advance(game.position(), &mut later) {
        let (ply, position) = (game.ply(), *game.position());
        let fault = |cause| MovesError::Move { ply, text: excerpt(token.text(text)), cause };
        let illegal = |refusal: Refusal| fault(Cause::Move(refusal.into()));
        match token.kind {
            Kind::Move(raw) => {
                let mv = resolver.read(&position, raw, token, later);
                if let Some(mv) = mv.map_err(|error| fault(Cause::Move(error)))? {
                    game.play(mv).map_err(illegal)?;
                }
            }
            Kind::Setup => {
                let setup = orientation.position(setup_fen(token.text(text)), start.variant());
                game = Game::new(setup.map_err(|error| fault(Cause::Fen(error)))?.0);
            }
            // A move number with no dot.
            Kind::Integer(_) if later.first().is_some_and(|next| next.raw_move().is_some()) => {}
            Kind::Word | Kind::Malformed | Kind::Integer(_) => {
                return Err(fault(Cause::Move(MoveError::Malformed(excerpt(token.text(text))))));
            }
            Kind::Error(error) => return Err(fault(cause_of(error))),
            _ => {}
        }
    }
    let end = raw_game.terminator.map_or(raw_game.text.len(), |terminator| terminator.end);
    let is_closing = |kind| matches!(kind, Kind::Comment | Kind::Star | Kind::Result);
    let last = raw_game.tokens.last().map_or(0, |token| token.end);
    match (Lexer { text, at: end.max(last) }).find(|token| !is_closing(token.kind)) {
        Some(extra) => Err(MovesError::AfterEnd(excerpt(&text[extra.start..]))),
        None => Ok(game),
    }
}

fn begins_in(raw_game: &RawGame<'_>, start: Position) -> bool {
    let variant = start.variant();
    let has_position = |_| Start::of(raw_game, variant).is_ok_and(|it| it.position == start);
    stated::variant(raw_game).is_ok_and(|stated| stated.is_none_or(|it| it == variant))
        && raw_game.tags.get("FEN").is_none_or(has_position)
}
