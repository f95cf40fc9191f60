//! Matches a move as it is written against the legal moves of a position.

use naname_rules::{Color, Move, MoveError, Position, Route, Square, Variant};

use super::{
    lex::{Kind, RawMove, RawSquare, Token},
    orientation::Orientation,
    split::RawGame,
};
use crate::game_type;

/// The legal moves that a written move could mean.
pub(super) enum MatchingMoves {
    One(Move),
    Several(Vec<Move>),
}

impl MatchingMoves {
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::One(mv) => std::slice::from_ref(mv),
            Self::Several(moves) => moves,
        }
    }
}

/// Whether `variant` usually writes its squares as `square` is written.
pub(super) fn is_usual_notation(square: RawSquare, variant: Variant) -> bool {
    square.is_algebraic() == variant.is_algebraic()
}

/// Whether the move ends on a square of a common variant's board. A date or a score may not.
pub(super) fn is_on_a_board(raw: RawMove) -> bool {
    game_type::common_variants().any(|variant| resolve(raw.to, variant).is_some())
}

/// The square that `square` names on the board of `variant`.
#[inline]
pub(super) fn resolve(square: RawSquare, variant: Variant) -> Option<Square> {
    match square {
        RawSquare::Number(number) => Square::from_number(variant, number),
        RawSquare::Name { column, rank } => {
            variant.square_at(variant.size().checked_sub(rank)?, column)
        }
        RawSquare::Column(_) => None,
    }
}

/// How the squares of a game are written.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a> {
    /// The text that the game's tokens point into.
    pub source: &'a str,
    pub orientation: Orientation,
}

impl<'a> Notation<'a> {
    pub fn usual(source: &'a str) -> Self {
        Self { source, orientation: Orientation::Usual }
    }

    /// The notation of a game that begins in `start`. Where `orientation` is the usual one, the first
    /// move shows whether the board is rotated, because it starts on the first mover's side.
    pub fn of(raw_game: &RawGame<'a>, start: &Position, orientation: Orientation) -> Self {
        let source = raw_game.text;
        let rotated = Self { source, orientation: Orientation::Rotated };
        let variant = start.variant();
        let is_rotated = orientation == Orientation::Usual
            && variant.first_mover() == Color::Black
            && *start == Position::start(variant)
            && first_move(&raw_game.tokens).is_some_and(|(raw, token)| {
                raw.to.is_algebraic() && rotated.matching_moves(start, raw, token).is_ok()
            });
        if is_rotated { rotated } else { Self { source, orientation } }
    }

    #[inline(always)]
    pub fn matching_moves(
        self,
        position: &Position,
        raw: RawMove,
        token: Token,
    ) -> Result<MatchingMoves, MoveError> {
        // The start and end identify nearly every move, so its text need not be parsed again.
        let variant = position.variant();
        let from = self.orientation.square(raw.from, variant);
        let to = resolve(self.orientation.square(raw.to, variant), variant)
            .filter(|_| !raw.has_landings);
        match (from, resolve(from, variant), to) {
            (_, Some(from), Some(to)) => match position.find_move(&[from, to]) {
                Err(MoveError::Ambiguous(_)) => self.by_route(position, &[token]),
                found => found.map(MatchingMoves::One),
            },
            (RawSquare::Column(column), _, Some(to)) => {
                let moves = position.legal_moves();
                let mut fits =
                    moves.iter().filter(|mv| (mv.from().file(variant), mv.to()) == (column, to));
                match (fits.next(), fits.next()) {
                    (Some(&mv), None) => Ok(MatchingMoves::One(mv)),
                    _ => self.by_route(position, &[token]),
                }
            }
            _ => self.by_route(position, &[token]),
        }
    }

    /// Matches a move by all of its squares. Each of `parts` starts where the one before it ends.
    #[cold]
    pub fn by_route(
        self,
        position: &Position,
        parts: &[Token],
    ) -> Result<MatchingMoves, MoveError> {
        let squares = parts.iter().enumerate().flat_map(|(index, part)| {
            RawMove::squares(part.text(self.source)).into_iter().skip(index.min(1))
        });
        let text = RawMove::normalized(
            squares.map(|square| self.orientation.square(square, position.variant())),
        );
        Ok(match &position.parse_routes(&text)?[..] {
            [route] => MatchingMoves::One(route.to_move()),
            routes => MatchingMoves::Several(routes.iter().map(Route::to_move).collect()),
        })
    }
}

/// The first move of a line, outside its variations.
pub(super) fn first_move(tokens: &[Token]) -> Option<(RawMove, Token)> {
    top_level_tokens(tokens).find_map(|(_, token)| Some((token.raw_move()?, token)))
}

/// The tokens of a line with their indices, without those inside its variations.
pub(super) fn top_level_tokens(tokens: &[Token]) -> impl Iterator<Item = (usize, Token)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (index, token) = (next, *tokens.get(next)?);
        next += if let Kind::Open { length } = token.kind { length as usize + 1 } else { 1 };
        Some((index, token))
    })
}
