//! Matches a move as it is written against the legal moves of a position.

use naname_rules::{Color, Move, MoveError, Position, Route, Square, Variant};

use super::lex::{Kind, RawMove, RawSquare, Token};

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

/// Whether the move ends on a square of some variant's board. A date or a score may not.
pub(super) fn is_on_a_board(raw: RawMove) -> bool {
    Variant::ALL.iter().any(|&variant| resolve(raw.to, variant).is_some())
}

/// The square that `square` names on the board of `variant`.
#[inline]
fn resolve(square: RawSquare, variant: Variant) -> Option<Square> {
    match square {
        RawSquare::Number(number) => Square::from_number(variant, number),
        RawSquare::Name { column, rank } => {
            variant.square_at(variant.size().checked_sub(rank)?, column)
        }
        RawSquare::Column(_) => None,
    }
}

/// The name of `square` when the board is turned by 180 degrees. A number does not change. Nor does a
/// name that is off the board, so that an error message can quote it.
fn rotate(square: RawSquare, variant: Variant) -> RawSquare {
    let size = variant.size();
    match square {
        RawSquare::Name { column, rank } if resolve(square, variant).is_some() => {
            RawSquare::Name { column: size - 1 - column, rank: size + 1 - rank }
        }
        RawSquare::Column(column) if column < size => RawSquare::Column(size - 1 - column),
        _ => square,
    }
}

/// How the squares of a game are written.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a> {
    /// The text that the game's tokens point into.
    pub source: &'a str,
    /// Whether a1 is Black's corner. PlayStrategy writes games in which Black moves first that way.
    pub rotated: bool,
}

impl<'a> Notation<'a> {
    pub fn usual(source: &'a str) -> Self {
        Self { source, rotated: false }
    }

    /// The notation of a game that begins in `start`. The first move shows whether the board is
    /// rotated, because it starts on the first mover's side.
    pub fn of(source: &'a str, start: &Position, tokens: &[Token]) -> Self {
        let rotated = Self { source, rotated: true };
        let opens_rotated = || {
            let first =
                top_level_tokens(tokens).find_map(|(_, token)| Some((token.raw_move()?, token)));
            first.is_some_and(|(raw, token)| {
                raw.to.is_algebraic() && rotated.matching_moves(start, raw, token).is_ok()
            })
        };
        let variant = start.variant();
        let may_rotate =
            variant.first_mover() == Color::Black && *start == Position::start(variant);
        Self { source, rotated: may_rotate && opens_rotated() }
    }

    #[inline(always)]
    fn orient(self, square: RawSquare, variant: Variant) -> RawSquare {
        if self.rotated { rotate(square, variant) } else { square }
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
        let from = self.orient(raw.from, variant);
        let to = resolve(self.orient(raw.to, variant), variant).filter(|_| !raw.has_landings);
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
        let text =
            RawMove::normalized(squares.map(|square| self.orient(square, position.variant())));
        Ok(match &position.parse_routes(&text)?[..] {
            [route] => MatchingMoves::One(route.to_move()),
            routes => MatchingMoves::Several(routes.iter().map(Route::to_move).collect()),
        })
    }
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
