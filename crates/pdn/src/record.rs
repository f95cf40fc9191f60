use std::fmt;

use naname_rules::{Color, Game, Move, Position, Refusal, Variant};

use crate::{Comment, GameResult, Tags};

/// One game. [`Display`](fmt::Display) writes it as PDN 3.0; put a blank line between games.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// The tags. `GameType`, `FEN` and `Result` are written from `start` and `result` instead.
    pub tags: Tags,
    /// The position before the first move, and with it the variant.
    pub start: Position,
    /// The number of the first move, which in a fragment may be more than 1.
    pub first_number: u16,
    /// The main line.
    pub line: Line,
    /// How the game ended, if that is known.
    pub result: Option<GameResult>,
}

/// A run of moves: the main line, or a variation. One can be collected from moves.
///
/// ```
/// use naname_pdn::{Line, Record, Strength};
/// use naname_rules::{Game, Position, Variant};
///
/// let start = Position::start(Variant::International);
/// let mut record = Record::from_game(&Game::replay(start, ["31-26"])?);
/// let node = &mut record.line.nodes[0];
/// node.strength = Strength::new("?!");
/// node.variations.push(Line::from_iter([start.parse_move("32-28")?]));
/// assert!(record.to_string().ends_with("1. 31-26?! (1. 32-28) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Line {
    /// The comment before the first move.
    pub comment: Comment,
    /// The moves. Each must be legal after the one before.
    pub nodes: Vec<Node>,
}

/// A move with its annotations.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Node {
    /// What happens on the board.
    pub step: Step,
    /// A mark such as `!?`.
    pub strength: Option<Strength>,
    /// Numeric annotation glyphs, such as 7 for `$7`, the only move.
    pub nags: Vec<u16>,
    /// The comment after the move, which also holds the clock.
    pub comment: Comment,
    /// Lines that could have been played instead of this move.
    pub variations: Vec<Line>,
}

/// What a [`Node`] does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A legal move.
    Move(Move),
    /// `/FEN "…"/`: play goes on from this position, as when an illegal move was allowed to stand.
    Setup(Position),
}

/// A run of `!` and `?`, which may stand in parentheses: `!`, `??`, `(?)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strength(Box<str>);

impl Record {
    /// A record with no tags and no moves.
    pub fn new(start: Position) -> Self {
        Self { tags: Tags::default(), start, first_number: 1, line: Line::default(), result: None }
    }

    /// The moves of `game`, with its result if the rules have ended it.
    pub fn from_game(game: &Game) -> Self {
        Self {
            line: game.history().map(|(_, mv)| mv).collect(),
            result: game.outcome().map(|outcome| GameResult::from_winner(outcome.winner())),
            ..Self::new(*game.start())
        }
    }

    /// The main line as a game, to play on or to hand to an engine. It begins at the last
    /// [`Step::Setup`], if there is one.
    ///
    /// ```
    /// use naname_pdn::Reader;
    ///
    /// let file = r#"[GameType "21"] 1. 11-15 /FEN "B:W18:B15"/ 1. 15x22 *"#;
    /// let entry = Reader::new(file.as_bytes()).next().ok_or("no game")??;
    /// let game = entry.record().ok_or("not read")?.to_game()?;
    /// assert_eq!((game.ply(), game.position().fen().as_str()), (1, "W:W:B22"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a move is illegal, which it never is in a record as it was read.
    pub fn to_game(&self) -> Result<Game, Refusal> {
        let mut game = Game::new(self.start);
        for node in &self.line.nodes {
            match node.step {
                Step::Move(mv) => game.play_on(mv)?,
                Step::Setup(position) => game = Game::new(position),
            }
        }
        Ok(game)
    }

    /// The rules that the game is played by.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The side whose moves carry the move numbers: White, unless Black is both the variant's
    /// first mover and the side to move at the start.
    pub(crate) fn numbered_side(&self) -> Color {
        if self.start.turn() == Color::White { Color::White } else { self.variant().first_mover() }
    }

    /// Each move of the main line, with the position in which it was played.
    pub fn moves(&self) -> impl Iterator<Item = (Position, Move)> {
        self.line.walk(self.start).filter_map(|(position, node)| match node.step {
            Step::Move(mv) => Some((position, mv)),
            Step::Setup(_) => None,
        })
    }

    /// The number of moves in the main line, counting each side's.
    pub fn plies(&self) -> usize {
        self.line.nodes.iter().filter(|node| matches!(node.step, Step::Move(_))).count()
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> Position {
        self.line.nodes.iter().fold(self.start, |position, node| node.step.after(&position))
    }
}

impl Line {
    /// Each node, with the position before it, when the line is played from `start`.
    pub fn walk(&self, start: Position) -> impl Iterator<Item = (Position, &Node)> {
        self.nodes.iter().scan(start, |position, node| {
            let before = *position;
            *position = node.step.after(&before);
            Some((before, node))
        })
    }
}

impl FromIterator<Move> for Line {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let nodes = moves.into_iter().map(|mv| Node::new(Step::Move(mv))).collect();
        Self { comment: Comment::default(), nodes }
    }
}

impl Node {
    /// A node with no annotations.
    pub fn new(step: Step) -> Self {
        Self {
            step,
            strength: None,
            nags: Vec::new(),
            comment: Comment::default(),
            variations: Vec::new(),
        }
    }
}

impl Step {
    /// The position after this step is made in `before`.
    pub fn after(&self, before: &Position) -> Position {
        match *self {
            Self::Move(mv) => before.play_unchecked(mv),
            Self::Setup(position) => position,
        }
    }
}

impl Strength {
    /// The mark that `text` is, if it is one.
    pub fn new(text: &str) -> Option<Self> {
        let marks = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
        let valid = !marks.is_empty() && marks.chars().all(|c| matches!(c, '!' | '?'));
        valid.then(|| Self(text.into()))
    }

    /// The mark as it is written.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
