//! Reading and writing moves.

use std::fmt;

use smallvec::SmallVec;

use crate::{
    Bitboard, Direction, Move, MoveList, Position, Refusal, Route, Rules, Square, SquareError,
    Variant,
    movegen::empty_squares,
    text::{excerpt, narrowed},
    with_rules,
};

/// Why text could not be played as a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a list of squares.
    #[error("`{0}` is not a move: write its squares, as in 11-15, 22x15 or c3-d4")]
    Malformed(String),
    /// One of its squares does not exist.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// It fits several captures, given here in full.
    #[error("more than one capture fits: write {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
}

impl MoveError {
    /// A stable name for programs: `malformed_move`, `no_such_square`, `ambiguous_move`, or a
    /// [`Refusal::code`].
    pub fn code(&self) -> &'static str {
        match self {
            Self::Malformed(_) => "malformed_move",
            Self::Square(_) => "no_such_square",
            Self::Illegal(refusal) => refusal.code(),
            Self::Ambiguous(_) => "ambiguous_move",
        }
    }
}

/// A move without what books print around it: parentheses, the `K` of a king, marks such as `!?`,
/// the `X` of a win, and the letter of a note, as in `24-19---A`.
fn without_annotations(text: &str) -> &str {
    let is_mark = |c: char| "!?*.,; ()xX".contains(c);
    let text = text.trim().trim_start_matches(['(', ' ']);
    let text = text.strip_prefix('K').unwrap_or(text).trim_end_matches(is_mark);
    let before_letter = text.strip_suffix(|c: char| c.is_ascii_alphabetic());
    let before_note = before_letter.filter(|rest| rest.ends_with('-'));
    before_note.map_or(text, |rest| rest.trim_end_matches(|c| c == '-' || is_mark(c)))
}

/// Reads two or more squares, not yet checked against a position.
fn parse_path(variant: Variant, text: &str) -> Result<SmallVec<[Square; 16]>, MoveError> {
    let plain = narrowed(text);
    let mut rest = without_annotations(&plain);
    let malformed = || MoveError::Malformed(excerpt(text));
    let mut squares = SmallVec::new();
    loop {
        let letter = usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        let digits = rest.bytes().skip(letter).take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return Err(malformed());
        }
        let (name, after) = rest.split_at(letter + digits);
        let square = Square::parse(variant, name)?;
        // Hops that are written one by one name each landing twice: `9x18 18x27`.
        if squares.len() < 2 || squares.last() != Some(&square) || after.is_empty() {
            squares.push(square);
        }
        if after.is_empty() {
            return if squares.len() > 1 { Ok(squares) } else { Err(malformed()) };
        }
        let after = after.trim_ascii_start();
        rest = after.strip_prefix(['-', 'x', 'X', ':']).unwrap_or(after).trim_ascii_start();
    }
}

/// The column that a short move such as `cd4` or `c:e5` starts in, and the text after it.
fn split_column(text: &str) -> Option<(u8, &str)> {
    let (letter, rest) = without_annotations(text).split_at_checked(1)?;
    let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
    let rest = rest.trim_start_matches([' ', '-', 'x', 'X', ':']);
    let names_square = matches!(rest.as_bytes(), [b'a'..=b'j' | b'A'..=b'J', b'0'..=b'9', ..]);
    (column < 10 && names_square).then_some((column, rest))
}

pub(crate) fn joined(variant: Variant, squares: &[Square], capture: bool) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut sign = "";
        for square in squares {
            write!(f, "{sign}{}", square.name(variant))?;
            sign = if capture { "x" } else { "-" };
        }
        Ok(())
    })
}

impl Position {
    /// Reads a legal move: its start and end, with all, some or none of its landing squares. The
    /// start may be only a column, as in `cd4`.
    ///
    /// The sign between squares does not matter, nor does a final `!?`. So `22×15`, `11 15`,
    /// `C3:E5`, `c3d4` and full-width `１１－１５` are all read. A capture may also be written hop by
    /// hop (`9x18 18x27`), or as its start, its end and its victims (`33x13x28x18`).
    ///
    /// ```
    /// use naname_rules::{MoveError, Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::English, "W:W27:B15,16,23,24")?;
    /// assert!(matches!(position.parse_move("27x11"), Err(MoveError::Ambiguous(_))));
    /// assert_eq!(position.move_text(position.parse_move("27x18x11")?), "27x18x11");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no move, or fits no legal move, or fits several.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match parse_path(self.variant, text) {
            Ok(path) if path.len() == 2 => self.find_move(&path),
            _ => self.parse_route(text).map(|route| route.to_move()),
        }
    }

    /// As [`Position::parse_move`], keeping the route that the text describes.
    ///
    /// # Errors
    ///
    /// As [`Position::parse_move`].
    pub fn parse_route(&self, text: &str) -> Result<Route, MoveError> {
        self.only_route(self.parse_routes(text)?)
    }

    /// One route for each legal move that `text` could mean, so that a player can be asked which.
    ///
    /// # Errors
    ///
    /// If the text is no move, or fits no legal move.
    pub fn parse_routes(&self, text: &str) -> Result<Vec<Route>, MoveError> {
        let plain = narrowed(text);
        let Some((column, rest)) = split_column(&plain) else {
            return self.written_routes(&parse_path(self.variant, text)?);
        };
        let (mut routes, mut refusal) = (Vec::new(), Refusal::NoPiece);
        for from in self.ours.into_iter().filter(|from| from.file(self.variant) == column) {
            let in_full = format!("{}-{rest}", from.name(self.variant));
            match parse_path(self.variant, &in_full).and_then(|path| self.written_routes(&path)) {
                Ok(fitting) => routes.extend(fitting),
                // Of the pieces in the column, one on the right diagonal was probably meant.
                Err(MoveError::Illegal(Refusal::NotDiagonal | Refusal::NoSuchCapture))
                    if refusal != Refusal::NoPiece => {}
                Err(MoveError::Illegal(reason)) => refusal = reason,
                Err(MoveError::Malformed(_)) => return Err(MoveError::Malformed(excerpt(text))),
                Err(error) => return Err(error),
            }
        }
        if routes.is_empty() { Err(refusal.into()) } else { Ok(routes) }
    }

    /// The pieces of the side to move that `text` may start from, whether or not it is legal.
    #[doc(hidden)]
    pub fn named_pieces(&self, text: &str) -> Bitboard {
        let column = split_column(&narrowed(text)).map(|(column, _)| column);
        let from = parse_path(self.variant, text).ok().and_then(|path| path.first().copied());
        let is_named =
            |square: &Square| Some(*square) == from || Some(square.file(self.variant)) == column;
        self.ours.into_iter().filter(is_named).collect()
    }

    /// The legal move from the first square of `path` to its last, by way of any between: what
    /// [`Position::parse_move`] is for text, this is for clicks.
    ///
    /// ```
    /// use naname_rules::{MoveError, Position, Refusal, Square, Variant};
    ///
    /// let position = Position::start(Variant::Russian);
    /// let square = |name| Square::parse(Variant::Russian, name);
    /// assert!(position.find_move(&[square("c3")?, square("d4")?]).is_ok());
    /// assert_eq!(
    ///     position.find_move(&[square("c3")?, square("e5")?]),
    ///     Err(MoveError::Illegal(Refusal::ManTooFar))
    /// );
    /// # Ok::<(), naname_rules::SquareError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the path fits no legal move, or several.
    pub fn find_move(&self, path: &[Square]) -> Result<Move, MoveError> {
        let by_ends = match *path {
            [from, to] => with_rules!(self.variant, R => self.only_move_between::<R>(from, to)),
            _ => None,
        };
        by_ends.map_or_else(|| Ok(self.only_route(self.routes_along(path)?)?.to_move()), Ok)
    }

    /// Nearly every written move is settled by its ends, and most are a step forwards, for which
    /// no moves need be listed.
    #[inline]
    fn only_move_between<R: Rules>(&self, from: Square, to: Square) -> Option<Move> {
        let piece = self.ours & from.into();
        let [left, right] = Direction::forwards(self.turn).map(|direction| piece.shift(direction));
        if ((left | right) & empty_squares::<R>(self)).contains(to) && !R::must_capture(self) {
            return Some(Move::new(from, to, Bitboard::EMPTY));
        }
        let mut moves = MoveList::new();
        R::legal_moves(self, &mut moves);
        let mut fitting = moves.iter().filter(|mv| (mv.from(), mv.to()) == (from, to));
        fitting.next().copied().filter(|_| fitting.next().is_none())
    }

    /// As [`Position::routes_along`], unless `path` is a start, an end and then the victims. No route
    /// can fit such a path, which ends on a piece.
    fn written_routes(&self, path: &[Square]) -> Result<Vec<Route>, MoveError> {
        let &[from, to, ref named @ ..] = path else { return self.routes_along(path) };
        let victims: Bitboard = named.iter().copied().collect();
        if victims.is_empty() || (victims & !self.theirs).any() {
            return self.routes_along(path);
        }
        let mut routes = self.legal_routes();
        routes
            .retain(|route| route.fits(&[from, to]) && (route.to_move().victims() & victims).any());
        if routes.is_empty() {
            return self.routes_along(path);
        }
        let takes_them = |route: &Route| {
            route.to_move().victims() == victims && route.victims().len() == named.len()
        };
        let route = routes.into_iter().find(takes_them).ok_or(Refusal::NoSuchCapture)?;
        Ok(vec![route])
    }

    fn routes_along(&self, path: &[Square]) -> Result<Vec<Route>, MoveError> {
        let routes = self.fitting_routes(path);
        if routes.is_empty() { Err(self.refusal(path).into()) } else { Ok(routes) }
    }

    fn only_route(&self, routes: Vec<Route>) -> Result<Route, MoveError> {
        <[Route; 1]>::try_from(routes).map(|[route]| route).map_err(|routes| {
            let in_full = routes.iter().map(|route| route.text(self.variant).to_string());
            MoveError::Ambiguous(in_full.collect())
        })
    }

    /// One route for each legal move that `path` could mean. A path that is a move's complete
    /// route means that move alone.
    fn fitting_routes(&self, path: &[Square]) -> Vec<Route> {
        let mut fitting: Vec<Route> = Vec::new();
        for route in self.legal_routes().into_iter().filter(|route| route.fits(path)) {
            if route.squares() == path {
                return vec![route];
            }
            if fitting.iter().all(|known| known.to_move() != route.to_move()) {
                fitting.push(route);
            }
        }
        fitting
    }

    /// Writes each of `moves`, which are legal when played in turn from here.
    pub fn line_text(&self, moves: &[Move]) -> Vec<String> {
        let texts = moves.iter().scan(*self, |position, &mv| {
            let text = position.move_text(mv);
            *position = position.play_unchecked(mv);
            Some(text)
        });
        texts.collect()
    }

    /// Writes a legal move as its start and end, or in full if those fit another move too.
    pub fn move_text(&self, mv: Move) -> String {
        let ends = [mv.from(), mv.to()];
        let has_twin = mv.is_capture()
            && self
                .legal_moves()
                .iter()
                .any(|&other| other != mv && [other.from(), other.to()] == ends);
        match has_twin.then(|| self.route(mv)).flatten() {
            Some(route) => route.text(self.variant).to_string(),
            None => joined(self.variant, &ends, mv.is_capture()).to_string(),
        }
    }
}
