//! Which legal move a written one means.

use naname_rules::{Move, MoveError, Position, Route, Variant};

use super::lex::{Kind, Spot, Token, Written};

/// The legal moves that a written move could mean.
pub(super) enum Fitting {
    One(Move),
    Several(Vec<Move>),
}

impl Fitting {
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::One(mv) => std::slice::from_ref(mv),
            Self::Several(moves) => moves,
        }
    }
}

/// Whether `variant` usually writes its squares as `spot` is written.
pub(super) fn is_native(spot: Spot, variant: Variant) -> bool {
    matches!(spot, Spot::Number(_)) != variant.is_algebraic()
}

/// Tells a move from a date or a score.
pub(super) fn is_on_a_board(written: Written) -> bool {
    written.to.square(Variant::International).is_some()
}

/// How the squares of a game are written.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a> {
    /// The text that the game's tokens point into.
    pub source: &'a str,
    /// Set if a1 is the first mover's corner in English draughts too, as on PlayStrategy.
    pub rotated: bool,
}

impl<'a> Notation<'a> {
    pub fn usual(source: &'a str) -> Self {
        Self { source, rotated: false }
    }

    /// The notation of a game that begins in `start`. The opening move tells, because it starts on
    /// the first mover's side of the board.
    pub fn of(source: &'a str, start: &Position, tokens: &[Token]) -> Self {
        let rotated = Self { source, rotated: true };
        let opens_rotated = || {
            let first = own_tokens(tokens).find_map(|(_, token)| Some((token.written()?, token)));
            first.is_some_and(|(written, token)| {
                !matches!(written.to, Spot::Number(_))
                    && rotated.fitting(start, written, token).is_ok()
            })
        };
        Self { source, rotated: *start == Position::start(Variant::English) && opens_rotated() }
    }

    #[inline(always)]
    fn place(self, spot: Spot) -> Spot {
        if self.rotated { spot.rotated() } else { spot }
    }

    #[inline(always)]
    pub fn fitting(
        self,
        position: &Position,
        written: Written,
        token: Token,
    ) -> Result<Fitting, MoveError> {
        // Nearly every move is settled by its ends, with no need to look at its text again.
        let (variant, from) = (position.variant(), self.place(written.from));
        let to = self.place(written.to).square(variant).filter(|_| !written.has_landings);
        match (from, from.square(variant), to) {
            (_, Some(from), Some(to)) => match position.find_move(&[from, to]) {
                Err(MoveError::Ambiguous(_)) => self.by_route(position, &[token]),
                found => found.map(Fitting::One),
            },
            (Spot::Column(column), _, Some(to)) => {
                let moves = position.legal_moves();
                let mut fits =
                    moves.iter().filter(|mv| (mv.from().column(), mv.to()) == (column, to));
                match (fits.next(), fits.next()) {
                    (Some(&mv), None) => Ok(Fitting::One(mv)),
                    _ => self.by_route(position, &[token]),
                }
            }
            _ => self.by_route(position, &[token]),
        }
    }

    /// Reads every square of a move that is written in `parts`, each from where the last one ended.
    #[cold]
    pub fn by_route(self, position: &Position, parts: &[Token]) -> Result<Fitting, MoveError> {
        let spots = parts.iter().enumerate().flat_map(|(index, part)| {
            Written::spots(part.text(self.source)).into_iter().skip(index.min(1))
        });
        let text = Written::plain(spots.map(|spot| self.place(spot)));
        Ok(match &position.parse_routes(&text)?[..] {
            [route] => Fitting::One(route.to_move()),
            routes => Fitting::Several(routes.iter().map(Route::to_move).collect()),
        })
    }
}

/// The tokens of a line with their places, leaving out what is inside its variations.
pub(super) fn own_tokens(tokens: &[Token]) -> impl Iterator<Item = (usize, Token)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (index, token) = (next, *tokens.get(next)?);
        next += if let Kind::Open { length } = token.kind { length as usize + 1 } else { 1 };
        Some((index, token))
    })
}
