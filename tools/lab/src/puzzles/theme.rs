//! Finds a puzzle's themes. They depend only on the moves of the solution, so no engine is needed.

use naname_rules::{Bitboard, Position, Route, Square, unstable::Direction};

use super::puzzle::{Puzzle, SolutionMove};

/// An idea that a [`Puzzle`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
    /// The solver begins with a sacrifice, gives one piece in all, and takes two.
    TwoForOne,
    /// The solver begins with a sacrifice, gives two pieces in all, and takes three.
    ThreeForTwo,
    /// The solver gives at least as much as it takes, and ends with the only king on the board,
    /// having had none.
    Breakthrough,
    /// The solver takes a king after its first move and loses none, other than by an in-and-out.
    KingTrap,
    /// A capture crowns a defending man, which must capture its way out again at once, and the
    /// solver answers that with a capture.
    InAndOut,
    /// The defender has a smaller capture, which the majority rule forbids.
    MajorityRule,
    /// A defending king is stopped by a piece that it jumped earlier in the move, and is taken.
    TurkishStrike,
    /// The solver begins by choosing between captures.
    CaptureChoice,
    /// The solver makes a move that neither captures, crowns nor forces a capture.
    QuietMove,
    /// The solver makes three sacrifices or more.
    LongShot,
    /// The defender is left with no move.
    Finish,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::TwoForOne,
        Self::ThreeForTwo,
        Self::Breakthrough,
        Self::KingTrap,
        Self::InAndOut,
        Self::MajorityRule,
        Self::TurkishStrike,
        Self::CaptureChoice,
        Self::QuietMove,
        Self::LongShot,
        Self::Finish,
    ];

    /// Whether it is played against a king.
    pub const fn needs_a_king(self) -> bool {
        matches!(self, Self::KingTrap | Self::TurkishStrike)
    }

    /// A stable name, such as `two_for_one`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::TwoForOne => "two_for_one",
            Self::ThreeForTwo => "three_for_two",
            Self::Breakthrough => "breakthrough",
            Self::KingTrap => "king_trap",
            Self::InAndOut => "in_and_out",
            Self::MajorityRule => "majority_rule",
            Self::TurkishStrike => "turkish_strike",
            Self::CaptureChoice => "capture_choice",
            Self::QuietMove => "quiet_move",
            Self::LongShot => "long_shot",
            Self::Finish => "finish",
        }
    }
}

impl clap::ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.code().into())
    }
}

impl Puzzle {
    /// The themes that the line shows, in the order of [`Theme::ALL`]. There may be none.
    pub fn themes(&self) -> Vec<Theme> {
        Theme::ALL.iter().copied().filter(|&theme| self.shows(theme)).collect()
    }

    pub fn shows(&self, theme: Theme) -> bool {
        let (solver, defender) = (self.solver(), !self.solver());
        let solution_moves: Vec<SolutionMove> = self.solution_moves().collect();
        let (start, end) = (self.start(), self.end());
        let trade = || (self.taken_by(defender), self.taken_by(solver));
        let is_shot = solution_moves.first().is_some_and(SolutionMove::is_sacrifice);
        // Windows of consecutive moves that begin with a move of the defender.
        let runs = |length| solution_moves.windows(length).skip(1).step_by(2);
        match theme {
            Theme::TwoForOne => is_shot && trade() == (1, 2),
            Theme::ThreeForTwo => is_shot && trade() == (2, 3),
            Theme::Breakthrough => {
                let (gives, takes) = trade();
                let crowned = start.kings(solver).is_empty() && end.kings(solver).any();
                crowned && end.kings(defender).is_empty() && gives >= takes.max(1)
            }
            Theme::KingTrap => {
                self.moves_of(solver).skip(1).any(|step| step.takes_a_king())
                    && !self.moves_of(defender).any(|step| step.takes_a_king())
                    && !runs(4).any(is_in_and_out)
            }
            Theme::InAndOut => runs(4).any(is_in_and_out),
            Theme::MajorityRule => self.moves_of(defender).any(|it| forbids_a_capture(&it.before)),
            Theme::TurkishStrike => runs(2).any(is_turkish_strike),
            Theme::CaptureChoice => start.must_capture() && start.legal_moves().len() > 1,
            Theme::QuietMove => self.moves_of(solver).any(|step| step.is_quiet()),
            Theme::LongShot => {
                self.moves_of(solver).filter(SolutionMove::is_sacrifice).count() >= 3
            }
            Theme::Finish => end.turn() == defender && end.legal_moves().is_empty(),
        }
    }
}

impl SolutionMove {
    fn takes_a_king(&self) -> bool {
        (self.mv.victims() & self.before.kings(self.after.turn())).any()
    }
}

fn is_in_and_out(run: &[SolutionMove]) -> bool {
    let [going_in, _, coming_out, answer] = run else { return false };
    going_in.crowns()
        && going_in.before.variant().crowning_row(going_in.before.turn()).contains(going_in.mv.to())
        && coming_out.mv.from() == going_in.mv.to()
        && [going_in, coming_out, answer].iter().all(|step| step.mv.is_capture())
}

fn is_turkish_strike(run: &[SolutionMove]) -> bool {
    let [SolutionMove { before, mv, after }, answer] = run else { return false };
    let (mover, variant) = (before.turn(), before.variant());
    let flew = before.kings(mover).contains(mv.from())
        || variant.crowns_in_passing() && after.kings(mover).contains(mv.to());
    // The piece captured last does not count as the blocker, since it only bars the way back.
    let last = before.route(*mv).and_then(|route| route.victims().last().copied());
    flew && variant.kings_fly()
        && answer.mv.victims().contains(mv.to())
        && last.is_some_and(|last| {
            let empty = variant.squares() & !after.occupied() & !Bitboard::from(last);
            within_jump(mv.to(), after.pieces(!mover), empty).any()
        })
}

/// Whether some piece could begin a smaller capture, in a direction in which no legal move begins.
fn forbids_a_capture(position: &Position) -> bool {
    let legal = position.legal_routes();
    let beginning = |route: &Route| (route.to_move().from(), route.victims().first().copied());
    let is_forbidden = |route: &Route| {
        legal.iter().all(|allowed| {
            route.victims().len() < allowed.victims().len()
                && beginning(route) != beginning(allowed)
        })
    };
    position.variant().majority_rule() && position.capture_routes().iter().any(is_forbidden)
}

/// Those of `targets` that a flying king on `from` could jump.
fn within_jump(from: Square, targets: Bitboard, empty: Bitboard) -> Bitboard {
    let from = Bitboard::from(from);
    Direction::ALL.into_iter().fold(Bitboard::EMPTY, |found, direction| {
        let run_up = from | from.slide(direction, empty);
        found | run_up.shift(direction) & targets & empty.shift(direction.opposite())
    })
}
