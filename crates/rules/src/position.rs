use std::fmt;

use crate::{
    Bitboard, Color, Move, MoveList, Piece, Refusal, Role, Rules, Square, Variant, with_rules,
};

/// The pieces on the board and the side to move, in one variant.
///
/// [`Display`](fmt::Display) draws the board as text, and [`Position::fen`] writes it for programs.
///
/// ```
/// use naname_rules::{Color, Position, Variant};
///
/// let position = Position::from_fen(Variant::International, "W:W28,K46:B23,5")?;
/// assert!(position.must_capture());
///
/// let next = position.play(position.legal_moves()[0])?;
/// assert_eq!(next.turn(), Color::Black);
/// assert_eq!(next.fen(), "B:W19,K46:B5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) ours: Bitboard,
    pub(crate) theirs: Bitboard,
    pub(crate) kings: Bitboard,
    pub(crate) turn: Color,
    pub(crate) variant: Variant,
}

/// Sets of pieces that cannot stand on a board together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A piece is not on a playable square.
    #[error("a piece is off the board")]
    OffBoard,
    /// A square holds a piece of each side.
    #[error("two pieces stand on one square")]
    Overlap,
    /// A square is marked as a king's, and holds no piece.
    #[error("a king belongs to neither side")]
    OwnerlessKing,
    /// A man stands where it would have been crowned.
    #[error("a man stands on its crowning row")]
    UncrownedMan,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(variant: Variant) -> Self {
        let turn = variant.first_mover();
        let (ours, theirs) = (variant.starting_squares(turn), variant.starting_squares(!turn));
        Self { ours, theirs, kings: Bitboard::EMPTY, turn, variant }
    }

    /// A position from each side's pieces, of which `kings` are crowned.
    ///
    /// # Errors
    ///
    /// If the pieces cannot stand so. Whether a game could reach them is not asked.
    #[inline]
    pub fn from_bitboards(
        variant: Variant,
        turn: Color,
        white: Bitboard,
        black: Bitboard,
        kings: Bitboard,
    ) -> Result<Self, SetupError> {
        if ((white | black) & !variant.squares()).any() {
            Err(SetupError::OffBoard)
        } else if (white & black).any() {
            Err(SetupError::Overlap)
        } else if (kings & !(white | black)).any() {
            Err(SetupError::OwnerlessKing)
        } else if (variant.crowned(white, black) & !kings).any() {
            Err(SetupError::UncrownedMan)
        } else {
            let (ours, theirs) = if turn == Color::White { (white, black) } else { (black, white) };
            Ok(Self { ours, theirs, kings, turn, variant })
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The men and kings of `color`.
    #[inline]
    pub fn pieces(&self, color: Color) -> Bitboard {
        if color == self.turn { self.ours } else { self.theirs }
    }

    /// The men of `color`.
    #[inline]
    pub fn men(&self, color: Color) -> Bitboard {
        self.pieces(color) & !self.kings
    }

    /// The kings of `color`.
    #[inline]
    pub fn kings(&self, color: Color) -> Bitboard {
        self.pieces(color) & self.kings
    }

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.ours | self.theirs
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(Piece {
            color,
            role: if self.kings.contains(square) { Role::King } else { Role::Man },
        })
    }

    /// The same board with the other side to move, to ask what that side threatens.
    #[inline]
    #[must_use]
    pub fn with_turn_passed(&self) -> Self {
        Self { ours: self.theirs, theirs: self.ours, turn: !self.turn, ..*self }
    }

    /// The legal moves, in no promised order. With none, the side to move has lost. Draws are a
    /// [`Game`](crate::Game)'s.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        with_rules!(self.variant, R => R::legal_moves(self, &mut moves));
        moves
    }

    /// Whether there is a legal move. It is quicker than listing them.
    #[doc(hidden)]
    pub fn has_move(&self) -> bool {
        self.must_capture() || !with_rules!(self.variant, R => R::is_blocked(self))
    }

    /// Whether the side to move has a capture, and so must make one.
    pub fn must_capture(&self) -> bool {
        with_rules!(self.variant, R => R::must_capture(self))
    }

    /// The position after `mv`.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn play(&self, mv: Move) -> Result<Self, Refusal> {
        if self.legal_moves().contains(&mv) {
            Ok(self.play_unchecked(mv))
        } else {
            Err(self.refusal(&[mv.from(), mv.to()]))
        }
    }

    /// The position after `mv`, which the caller knows to be legal. Any other move gives a
    /// meaningless position.
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        with_rules!(self.variant, R => R::play_unchecked(self, mv))
    }

    /// Whether this position can occur again after the legal move `mv`, which is so only if a king
    /// moves without capturing.
    #[doc(hidden)]
    #[inline(always)]
    pub fn is_reversible(&self, mv: Move) -> bool {
        !mv.is_capture() && self.kings.contains(mv.from())
    }

    /// Whether the legal move `mv` makes a king of a man.
    pub fn crowns(&self, mv: Move) -> bool {
        !self.kings.contains(mv.from()) && self.play_unchecked(mv).kings.contains(mv.to())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {})", self.variant, self.fen())
    }
}

/// The board from White's side, `w` and `b` for men and capitals for kings, beside a key to the
/// squares' names.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.variant.size();
        for row in 0..size {
            let (mut board, mut key) = (String::new(), String::new());
            for square in (0..size).map(|column| self.variant.square_at(row, column)) {
                board.push(' ');
                board.push(square.map_or(' ', |square| self.piece_at(square).map_or('.', letter)));
                let name = square.map(|square| square.name(self.variant).to_string());
                key += &format!("{:>2}", name.unwrap_or_default());
            }
            writeln!(f, "{board}     {}", key.trim_end())?;
        }
        Ok(())
    }
}

fn letter(piece: Piece) -> char {
    match (piece.color, piece.role) {
        (Color::White, Role::Man) => 'w',
        (Color::White, Role::King) => 'W',
        (Color::Black, Role::Man) => 'b',
        (Color::Black, Role::King) => 'B',
    }
}
