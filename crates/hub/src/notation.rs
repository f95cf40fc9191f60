//! Variants, positions and moves as the protocol writes them. Squares are numbers in every variant.

use naname_rules::{Bitboard, Color, Game, Move, Position, SetupError, Square, Variant};

/// Text that is not a valid position or a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// The position has the wrong letters, or the wrong number of them.
    #[error("a position is W or B, then one of w b W B e for each of the {0} squares")]
    MalformedPosition(usize),
    /// The position is not legal.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The text does not identify exactly one legal move. This holds its first 80 characters.
    #[error("{0} is not a legal move")]
    IllegalMove(String),
}

/// The protocol's default game, which it calls `normal`.
pub(crate) const NORMAL: Variant = Variant::International;

/// The value of the `variant` parameter.
pub fn variant_name(variant: Variant) -> &'static str {
    if variant == NORMAL { "normal" } else { variant.name() }
}

/// Every value of the `variant` parameter, the default first.
pub(crate) fn variant_names() -> Vec<&'static str> {
    let others = Variant::ALL.iter().copied().filter(|&variant| variant != NORMAL);
    std::iter::once(NORMAL).chain(others).map(variant_name).collect()
}

/// Writes what [`parse_position`] reads.
#[cfg(feature = "unstable")]
pub fn position_text(position: &Position) -> String {
    use naname_rules::Role;
    let letter = |square| match position.piece_at(square).map(|piece| (piece.color, piece.role)) {
        None => 'e',
        Some((Color::White, Role::Man)) => 'w',
        Some((Color::White, Role::King)) => 'W',
        Some((Color::Black, Role::Man)) => 'b',
        Some((Color::Black, Role::King)) => 'B',
    };
    let turn = if position.turn() == Color::White { 'W' } else { 'B' };
    std::iter::once(turn).chain(position.variant().numbered_squares().map(letter)).collect()
}

/// Reads the side to move, then a letter for each square in numeric order.
pub fn parse_position(variant: Variant, text: &str) -> Result<Position, NotationError> {
    let squares = variant.squares().into_iter().count();
    let (turn, board) = match text.as_bytes() {
        [b'W', board @ ..] => (Color::White, board),
        [b'B', board @ ..] => (Color::Black, board),
        _ => return Err(NotationError::MalformedPosition(squares)),
    };
    if board.len() != squares || !board.iter().all(|letter| b"wbWBe".contains(letter)) {
        return Err(NotationError::MalformedPosition(squares));
    }
    let holding = |letters: &[u8]| -> Bitboard {
        let squares = variant.numbered_squares().zip(board);
        squares.filter_map(|(square, letter)| letters.contains(letter).then_some(square)).collect()
    };
    Ok(Position::from_bitboards(variant, turn, holding(b"wW"), holding(b"bB"), holding(b"WB"))?)
}

/// `32-28`, or a capture as its start, its end and then its victims: `28x19x23`.
pub fn move_text(variant: Variant, mv: Move) -> String {
    let squares = [mv.from(), mv.to()].into_iter().chain(variant.in_numeric_order(mv.victims()));
    let numbers: Vec<String> = squares.map(|square| square.number(variant).to_string()).collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}

/// Moves with a space between them.
pub fn line_text(variant: Variant, moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|mv| move_text(variant, mv)).collect::<Vec<_>>().join(" ")
}

/// Reads a legal move. The captured squares may come in any order, and may be left out if only one
/// move matches.
pub fn parse_move(position: &Position, text: &str) -> Result<Move, NotationError> {
    find_move(position, text)
        .ok_or_else(|| NotationError::IllegalMove(text.chars().take(80).collect()))
}

/// Plays `moves` from `start`. Draw rules do not end the game, since claiming a draw is up to the
/// other program.
pub fn parse_game(start: Position, moves: &str) -> Result<Game, NotationError> {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        let mv = parse_move(game.position(), text)?;
        game.play_on(mv).map_err(|_| NotationError::IllegalMove(text.into()))?;
    }
    Ok(game)
}

fn find_move(position: &Position, text: &str) -> Option<Move> {
    let square = |number: &str| Square::from_number(position.variant(), number.parse().ok()?);
    let mut squares = text.split(['-', 'x']).map(square);
    let (from, to) = (squares.next()??, squares.next()??);
    let victims: Bitboard = squares.collect::<Option<_>>()?;
    let moves = position.legal_moves();
    let mut matching = moves.iter().filter(|mv| {
        (mv.from(), mv.to()) == (from, to) && (victims.is_empty() || mv.victims() == victims)
    });
    matching.next().copied().filter(|_| matching.next().is_none())
}
