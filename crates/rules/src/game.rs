use std::{collections::HashSet, fmt};

use crate::{
    Color, Countdown, DrawCounts, DrawRule, Move, MoveError, Position, Refusal, Route,
    text::excerpt,
};

/// How the rules end a game. Resignation, agreement and clocks are left to the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This side has taken every opposing piece.
    AllCaptured(Color),
    /// This side has left its opponent without a move.
    Blockade(Color),
    /// Drawn by this rule.
    Draw(DrawRule),
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::AllCaptured(winner) | Self::Blockade(winner) => Some(winner),
            Self::Draw(_) => None,
        }
    }

    /// A stable name for the rule: `all_captured`, `blockade`, or a [`DrawRule::code`].
    pub const fn code(self) -> &'static str {
        match self {
            Self::AllCaptured(_) => "all_captured",
            Self::Blockade(_) => "blockade",
            Self::Draw(rule) => rule.code(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllCaptured(winner) => write!(f, "{winner} wins, having taken every piece"),
            Self::Blockade(winner) => write!(f, "{winner} wins, as {} cannot move", !*winner),
            Self::Draw(rule) => write!(f, "drawn by {rule}"),
        }
    }
}

/// A move in a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} ({text}): {cause}", ply + 1)]
#[non_exhaustive]
pub struct ReplayError {
    /// How many moves were played before it.
    pub ply: usize,
    /// The move as written.
    pub text: String,
    /// What is wrong with it.
    pub cause: MoveError,
}

/// A position with the moves that led to it, and so with the draw rules.
///
/// ```
/// use naname_rules::{DrawRule, Game, Outcome, Position, Variant};
///
/// let start = Position::from_fen(Variant::English, "W:WK32:BK1")?;
/// let mut game = Game::new(start);
/// for text in ["32-28", "1-5", "28-32", "5-1"].repeat(2) {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw(DrawRule::Repetition)));
///
/// game.undo();
/// assert_eq!((game.ply(), game.outcome()), (7, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// Each move, with the position and the counts from which it was played.
    history: Vec<(Position, DrawCounts, Move)>,
    position: Position,
    counts: DrawCounts,
}

impl Game {
    /// A game that begins in `position`.
    pub fn new(position: Position) -> Self {
        Self { history: Vec::new(), position, counts: DrawCounts::new(&position) }
    }

    /// A game in which `moves` have been played from `start`.
    ///
    /// # Errors
    ///
    /// At the first move that [`Game::play_text`] refuses.
    pub fn replay(
        start: Position,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, ReplayError> {
        let mut game = Self::new(start);
        for (ply, text) in moves.into_iter().enumerate() {
            let text = text.as_ref();
            game.play_text(text).map_err(|cause| ReplayError {
                ply,
                text: excerpt(text),
                cause,
            })?;
        }
        Ok(game)
    }

    /// The position in which the game began.
    pub fn start(&self) -> &Position {
        self.history.first().map_or(&self.position, |(position, ..)| position)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of moves played, by both sides.
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    /// Each move so far, with the position in which it was played.
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.history.iter().map(|(position, _, mv)| (position, *mv))
    }

    /// The count of moves that will draw the game first, if one is running.
    pub fn countdown(&self) -> Option<Countdown> {
        self.counts.nearest()
    }

    /// The move counts of the draw rules.
    #[doc(hidden)]
    pub fn draw_counts(&self) -> DrawCounts {
        self.counts
    }

    /// How often the present position has stood on the board, this time included.
    pub fn occurrences(&self) -> usize {
        1 + self.recent().filter(|&position| *position == self.position).count()
    }

    /// The positions that can stand once more, and draw the game if they do.
    #[doc(hidden)]
    pub fn stood_twice(&self) -> HashSet<Position> {
        let mut seen = HashSet::from([self.position]);
        self.recent().copied().filter(|&position| !seen.insert(position)).collect()
    }

    /// The result, if the rules end the game here. A loss is tested before any draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = !self.position.turn;
        if self.position.ours.is_empty() {
            Some(Outcome::AllCaptured(winner))
        } else if self.position.legal_moves().is_empty() {
            Some(Outcome::Blockade(winner))
        } else if self.occurrences() >= 3 {
            Some(Outcome::Draw(DrawRule::Repetition))
        } else {
            let ended = self.countdown().filter(|countdown| countdown.plies_left == 0);
            ended.map(|countdown| Outcome::Draw(countdown.rule))
        }
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or the game is over. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.refuse_if_over()?;
        self.play_on(mv)
    }

    /// Reads and plays a move, and gives the route that it took.
    ///
    /// # Errors
    ///
    /// As [`Position::parse_move`], or if the game is over. The game is then unchanged.
    pub fn play_text(&mut self, text: &str) -> Result<Route, MoveError> {
        self.refuse_if_over()?;
        let route = self.position.parse_route(text)?;
        self.advance(route.to_move(), self.position.play_unchecked(route.to_move()));
        Ok(route)
    }

    /// Plays a legal move even if a draw rule has ended the game. Over the board a draw must be
    /// claimed, so a record may go on past one.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The game is then unchanged.
    pub fn play_on(&mut self, mv: Move) -> Result<(), Refusal> {
        self.advance(mv, self.position.play(mv)?);
        Ok(())
    }

    /// Takes back the latest move, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv;
        (self.position, self.counts, mv) = self.history.pop()?;
        Some(mv)
    }

    /// The earlier positions that can still stand again, latest first.
    fn recent(&self) -> impl Iterator<Item = &Position> {
        let reversible = self.history().rev().take_while(|(before, mv)| before.is_reversible(*mv));
        reversible.map(|(before, _)| before)
    }

    fn refuse_if_over(&self) -> Result<(), Refusal> {
        self.outcome().map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    fn advance(&mut self, mv: Move, next: Position) {
        self.history.push((self.position, self.counts, mv));
        self.counts = self.counts.after(&self.position, &next);
        self.position = next;
    }
}
