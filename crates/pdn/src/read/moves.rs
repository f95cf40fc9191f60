//! Moves that are given on their own, as on a command line, rather than in a file.

use naname_rules::{Game, MoveError, Position, Refusal};

use super::{
    cursor::Cursor,
    fit::Notation,
    infer::{self, setup_fen},
    lex::{Kind, Lexer},
    replay::cause_of,
    split::{self, Draft},
};
use crate::{Cause, finding::excerpt, game_type};

/// Why [`read_moves`] could not play a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// Something in the main line is no move, or no legal one.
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
    /// The text has tags, and they are those of a game that begins otherwise.
    #[error("its tags give another variant or position than the one to play from")]
    OtherStart,
    /// This text follows the end of the game.
    #[error("`{0}` follows the end of the game")]
    AfterEnd(String),
}

/// Plays the main line of `text` from `start`. It may be written in any way that a
/// [`Reader`](crate::Reader) reads, but nothing is passed over as a title or a remark unless it is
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
    let draft = split::untitled_game(text);
    if !begins_in(&draft, start) {
        return Err(MovesError::OtherStart);
    }
    let mut game = Game::new(start);
    let mut cursor = Cursor::new(Notation::of(text, &start, &draft.tokens));
    let mut later = &draft.tokens[..];
    while let Some(token) = cursor.advance(game.position(), &mut later) {
        let (ply, position) = (game.ply(), *game.position());
        let fault = |cause| MovesError::Move { ply, text: excerpt(token.text(text)), cause };
        let illegal = |refusal: Refusal| fault(Cause::Move(refusal.into()));
        match token.kind {
            Kind::Move(written) => {
                let mv = cursor.read(&position, written, token, later);
                if let Some(mv) = mv.map_err(|error| fault(Cause::Move(error)))? {
                    game.play(mv).map_err(illegal)?;
                }
            }
            Kind::Setup => {
                let setup = Position::from_fen(start.variant(), setup_fen(token.text(text)));
                game = Game::new(setup.map_err(|error| fault(Cause::Fen(error)))?);
            }
            // A move number with no dot.
            Kind::Integer(_) if later.first().is_some_and(|next| next.written().is_some()) => {}
            Kind::Word | Kind::Malformed | Kind::Integer(_) => {
                return Err(fault(Cause::Move(MoveError::Malformed(excerpt(token.text(text))))));
            }
            Kind::Broken(broken) => return Err(fault(cause_of(broken))),
            _ => {}
        }
    }
    let end = draft.terminator.map_or(draft.text.len(), |terminator| terminator.end);
    let is_closing = |kind| matches!(kind, Kind::Comment | Kind::Star | Kind::Result);
    let last = draft.tokens.last().map_or(0, |token| token.end);
    match (Lexer { text, at: end.max(last) }).find(|token| !is_closing(token.kind)) {
        Some(extra) => Err(MovesError::AfterEnd(excerpt(&text[extra.start..]))),
        None => Ok(game),
    }
}

fn begins_in(draft: &Draft<'_>, start: Position) -> bool {
    let variant = start.variant();
    let has_position = |_| infer::start(draft, variant).is_ok_and(|it| it.position == start);
    game_type::stated(&draft.tags).is_ok_and(|stated| stated.is_none_or(|it| it == variant))
        && draft.tags.get("FEN").is_none_or(has_position)
}
