//! A puzzle: a position and its solution.

use naname_rules::{Color, Move, Position};

/// A position, and the line with which the side to move, the solver, wins something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Position,
    line: Vec<Move>,
}

/// A move of the solution, with the positions before and after it.
#[derive(Clone, Copy)]
pub struct SolutionMove {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

impl Puzzle {
    /// `None` if `line` is empty or cannot be played.
    pub fn new(start: Position, line: Vec<Move>) -> Option<Self> {
        line.iter().try_fold(start, |position, &mv| position.play(mv)).ok()?;
        (!line.is_empty()).then_some(Self { start, line })
    }

    /// The position that the solver is given.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves of both sides, the solver's first. Never empty.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The position after the line.
    pub fn end(&self) -> Position {
        self.solution_moves().last().map_or(self.start, |step| step.after)
    }

    pub fn solver(&self) -> Color {
        self.start.turn()
    }

    pub fn solution_moves(&self) -> impl Iterator<Item = SolutionMove> {
        self.line.iter().scan(self.start, |position, &mv| {
            let before = *position;
            *position = before.play_unchecked(mv);
            Some(SolutionMove { before, mv, after: *position })
        })
    }

    pub fn moves_of(&self, side: Color) -> impl Iterator<Item = SolutionMove> {
        self.solution_moves().filter(move |step| step.before.turn() == side)
    }

    /// The pieces that `side` takes.
    pub fn taken_by(&self, side: Color) -> u32 {
        self.moves_of(side).map(|step| step.mv.victims().count()).sum()
    }
}

impl SolutionMove {
    /// Whether it takes nothing, and obliges the other side to capture.
    pub fn is_sacrifice(&self) -> bool {
        !self.mv.is_capture() && self.after.must_capture()
    }

    /// Whether it takes nothing, crowns nothing, and leaves the other side to move as it likes.
    pub fn is_quiet(&self) -> bool {
        !self.mv.is_capture() && !self.after.must_capture() && !self.crowns()
    }

    pub fn crowns(&self) -> bool {
        self.before.crowns(self.mv)
    }
}
