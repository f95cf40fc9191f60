//! Positions as text: `B:W18,24,K10:B12,16,K22`.

use std::fmt::{self, Write};

use crate::{
    Bitboard, Color, Position, SetupError, Square, SquareError, Variant,
    text::{excerpt, narrowed},
};

/// Why text could not be read as a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with the side to move.
    #[error("a FEN begins with the side to move, W or B, as in B:W21-32:B1-12; found `{0}`")]
    Turn(String),
    /// A part between colons is not a list of pieces.
    #[error("`{0}` is not a list of pieces: begin it with W or B")]
    List(String),
    /// One side has no list.
    #[error("the list of {0} pieces is missing; write it even if it is empty, as in B:W50:B")]
    MissingList(Color),
    /// One side has two lists.
    #[error("there are two lists of {0} pieces")]
    RepeatedList(Color),
    /// A square does not exist.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// A range runs backwards, or is not of numbers.
    #[error("`{0}` is not a range of squares: write the lower number first, as in 31-50")]
    Range(String),
    /// A square is listed twice.
    #[error("square {0} is listed twice")]
    RepeatedSquare(String),
    /// The pieces cannot stand together.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl FenError {
    /// A stable name for programs and translations, such as `repeated_square`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Turn(_) => "turn",
            Self::List(_) => "list",
            Self::MissingList(_) => "missing_list",
            Self::RepeatedList(_) => "repeated_list",
            Self::Square(SquareError::Light(_)) => "light_square",
            Self::Square(_) => "no_such_square",
            Self::Range(_) => "range",
            Self::RepeatedSquare(_) => "repeated_square",
            Self::Setup(_) => "setup",
        }
    }

    /// What a translation of the message needs: the text or the side at fault, or nothing.
    pub fn subject(&self) -> &str {
        match self {
            Self::Turn(text)
            | Self::List(text)
            | Self::Square(
                SquareError::Malformed(text)
                | SquareError::OffBoard { text, .. }
                | SquareError::Light(text),
            )
            | Self::Range(text)
            | Self::RepeatedSquare(text) => text,
            Self::MissingList(color) | Self::RepeatedList(color) => color.name(),
            Self::Setup(_) => "",
        }
    }
}

/// Something in a FEN that was put right rather than refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenWarning {
    /// A man stood on this square of its crowning row, and was crowned.
    Crowned(String),
}

impl fmt::Display for FenWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Crowned(square) = self;
        write!(f, "the man on {square} stands on its crowning row, and was made a king")
    }
}

impl Position {
    /// Reads a FEN. It may have ranges (`W31-50`), numbers in an algebraic variant, a final dot,
    /// lidraughts' move counters, which are ignored, and py-draughts' extra first field. A man on
    /// its crowning row is crowned.
    ///
    /// ```
    /// use naname_rules::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::Russian, "W:B1-2:WK29.")?;
    /// assert_eq!(position.fen(), "W:WKa1:Bb8,d8");
    /// # Ok::<(), naname_rules::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no FEN, names a square twice, or names one that `variant` does not play on.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        Self::from_fen_with_warnings(variant, fen).map(|(position, _)| position)
    }

    /// As [`Position::from_fen`], and tells what was put right.
    ///
    /// # Errors
    ///
    /// As [`Position::from_fen`].
    pub fn from_fen_with_warnings(
        variant: Variant,
        fen: &str,
    ) -> Result<(Self, Vec<FenWarning>), FenError> {
        let fen = narrowed(fen);
        let fen = unwrapped(&fen);
        let mut parts = fen.split([':', ';']).map(str::trim);
        let first = parts.next().unwrap_or_default();
        let Some((mut turn, "")) = split_color(first) else {
            return Err(FenError::Turn(excerpt(first)));
        };
        let mut parts = parts.filter(|part| !part.is_empty() && !is_counter(part));
        // py-draughts wrote `W:B:W33:B9`, where the second of four fields is the side to move.
        if let Some((color, "")) = parts.clone().next().and_then(split_color)
            && parts.clone().count() == 3
        {
            turn = color;
            parts.next();
        }

        let mut lists: [Option<Bitboard>; 2] = [None; 2];
        let (mut occupied, mut kings) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for part in parts {
            let list = split_color(part).filter(|_| !begins_with_square_name(part, fen));
            let (color, list) = list.ok_or_else(|| FenError::List(excerpt(part)))?;
            let before = occupied;
            for item in items(list) {
                let king = item.strip_prefix(['K', 'k']);
                let squares = read_squares(variant, king.unwrap_or(item).trim())?;
                if let Some(square) = (squares & occupied).first() {
                    return Err(FenError::RepeatedSquare(square.name(variant).to_string()));
                }
                occupied |= squares;
                if king.is_some() {
                    kings |= squares;
                }
            }
            if lists[color as usize].replace(occupied ^ before).is_some() {
                return Err(FenError::RepeatedList(color));
            }
        }
        let list = |color: Color| lists[color as usize].ok_or(FenError::MissingList(color));
        let (white, black) = (list(Color::White)?, list(Color::Black)?);

        let crowned = variant.crowned(white, black) & !kings;
        let warnings =
            crowned.into_iter().map(|square| FenWarning::Crowned(square.name(variant).to_string()));
        Ok((
            Self::from_bitboards(variant, turn, white, black, kings | crowned)?,
            warnings.collect(),
        ))
    }

    /// Writes the FEN: White's list and then Black's, each in numeric order and without ranges.
    pub fn fen(&self) -> String {
        let letter = |color: Color| if color == Color::White { 'W' } else { 'B' };
        let mut fen = String::from(letter(self.turn));
        for color in Color::ALL {
            fen.extend([':', letter(color)]);
            for (index, square) in self.variant.in_numeric_order(self.pieces(color)).enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let king = if self.kings.contains(square) { "K" } else { "" };
                // Writing to a string cannot fail.
                let _ = write!(fen, "{comma}{king}{}", square.name(self.variant));
            }
        }
        fen
    }
}

/// Drops the final dot, and the quotes or the PDN tag that a FEN is often copied with.
fn unwrapped(fen: &str) -> &str {
    let fen = fen.trim_matches(|c: char| c <= ' ' || "[]\"'.".contains(c));
    match fen.split_at_checked(3) {
        Some((name, value)) if name.eq_ignore_ascii_case("FEN") => {
            value.trim_start_matches([' ', ':', '=', '"', '\''])
        }
        _ => fen,
    }
}

/// In `W:Wa1:b8,d8` Black's `B` is missing, and `b8` must not be taken for Black's man on 8.
fn begins_with_square_name(part: &str, fen: &str) -> bool {
    let is_name = |pair: &[u8]| {
        matches!((pair[0].to_ascii_lowercase(), pair[1]), (b'a' | b'c'..=b'j', b'1'..=b'9'))
    };
    let lists = fen.split([':', ';']).filter(|part| !is_counter(part.trim()));
    matches!(
        part.as_bytes(),
        [b'b' | b'B', b'1'..=b'9'] | [b'b' | b'B', b'1'..=b'9', b',' | b' ', ..]
    ) && lists.flat_map(|list| list.as_bytes().windows(2)).any(is_name)
}

/// The squares and ranges of a list. Where it has no commas, spaces part them. Otherwise a space
/// in `1 9` may be where an editor broke the line, and is refused.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let by_spaces = !list.contains(',') && !list.contains("- ") && !list.contains("K ");
    list.split(if by_spaces { ' ' } else { ',' }).map(str::trim).filter(|item| !item.is_empty())
}

fn split_color(part: &str) -> Option<(Color, &str)> {
    let white = part.strip_prefix(['W', 'w']).map(|rest| (Color::White, rest));
    white.or_else(|| part.strip_prefix(['B', 'b']).map(|rest| (Color::Black, rest)))
}

/// lidraughts' `H0` and `F1`.
fn is_counter(part: &str) -> bool {
    part.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn read_squares(variant: Variant, item: &str) -> Result<Bitboard, FenError> {
    let Some((low, high)) = item.split_once('-') else {
        return Ok(Square::parse(variant, item)?.into());
    };
    let (low, high) = (low.trim(), high.trim().trim_start_matches(['K', 'k']));
    let numeric = [low, high].iter().all(|end| end.starts_with(|c: char| c.is_ascii_digit()));
    if !numeric {
        return Err(FenError::Range(excerpt(item)));
    }
    let number = |text| Square::parse(variant, text).map(|square| square.number(variant));
    let range = number(low)?..=number(high)?;
    if range.is_empty() {
        return Err(FenError::Range(excerpt(item)));
    }
    Ok(range.filter_map(|number| Square::from_number(variant, number)).collect())
}
