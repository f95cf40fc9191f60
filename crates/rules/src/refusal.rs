//! Why a move is illegal. Nothing here decides what is legal: it explains why a move is not among the legal ones.

use crate::{Bitboard, Direction, Position, Route, Square};

macro_rules! refusals {
    ($($Name:ident $code:literal $message:literal,)*) => {
        /// The rule that an attempted move breaks. It displays in English, and has a
        /// [code](Self::code) for other languages.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[non_exhaustive]
        pub enum Refusal {
            $(#[doc = $message] #[error($message)] $Name,)*
        }

        impl Refusal {
            /// Every reason.
            pub const ALL: &[Self] = &[$(Self::$Name),*];

            /// A stable name for programs and translations, such as `capture_required`.
            pub const fn code(self) -> &'static str {
                match self {
                    $(Self::$Name => $code,)*
                }
            }
        }
    };
}

refusals! {
    GameOver "game_over" "the game is over",
    NoPiece "no_piece" "there is no piece on the starting square",
    NotYourPiece "not_your_piece" "that piece belongs to the other side",
    NotDiagonal "not_diagonal" "pieces move along diagonals",
    Occupied "occupied" "the landing square is occupied",
    CaptureRequired "capture_required" "a capture is possible, so one must be made",
    MustContinue "must_continue" "the capture must go on while there is a piece to jump",
    LongerCapture "longer_capture" "another capture takes more pieces, and must be chosen",
    ManMovesBackwards "man_moves_backwards" "men do not move backwards",
    ManCapturesBackwards "man_captures_backwards" "in this game, men do not capture backwards",
    ManTooFar "man_too_far" "a man steps one square, or jumps an adjacent piece",
    KingDoesNotFly "king_does_not_fly" "in this game, a king steps one square, or jumps an adjacent piece",
    JumpsOwnPiece "jumps_own_piece" "a piece cannot jump one of its own side",
    JumpsTwoPieces "jumps_two_pieces" "two pieces cannot be jumped in one hop",
    JumpsTwice "jumps_twice" "a jumped piece stays until the move ends, and cannot be jumped again",
    MustLandToContinue "must_land_to_continue" "the king must land where it can go on capturing",
    CrowningEndsMove "crowning_ends_move" "in this game, crowning ends the move",
    NothingToJump "nothing_to_jump" "a move of several hops must jump a piece with each one",
    NoSuchCapture "no_such_capture" "no capture leads through those squares",
    ManCapturesKing "man_captures_king" "in this game, a man cannot capture a king",
    KingMustCapture "king_must_capture" "a king can capture, and must do so before a man",
    MoreKings "more_kings" "another capture takes more kings, and must be chosen",
    KingsFirst "kings_first" "another capture takes a king sooner, and must be chosen",
}

impl Position {
    /// Why `path`, which fits no legal move, is refused.
    pub(crate) fn refusal(&self, path: &[Square]) -> Refusal {
        let legal = self.legal_routes();
        let Some((&from, hops)) = path.split_first() else { return Refusal::NoPiece };
        if legal.is_empty() {
            return Refusal::GameOver;
        }
        if !self.ours.contains(from) {
            return if self.theirs.contains(from) {
                Refusal::NotYourPiece
            } else {
                Refusal::NoPiece
            };
        }
        let captures = self.capture_routes();
        let begun = |route: &Route| route.fits(path) || route.goes_beyond(path);
        let spelled = |route: &Route| route.squares().starts_with(path);
        let other_way = |route: &Route| {
            spelled(route) && legal.iter().any(|allowed| allowed.to_move() == route.to_move())
        };
        let traced = self.trace(from, hops);
        match traced {
            // A plain step to a square that a capture also visits was meant as a step.
            Ok(victims) if victims.is_empty() && !captures.is_empty() => Refusal::CaptureRequired,
            // The first hop of a forbidden circle ends where the legal one passes on its way back.
            _ if captures.iter().any(other_way) && !legal.iter().any(spelled) => {
                Refusal::KingsFirst
            }
            _ if legal.iter().any(|route| route.goes_beyond(path)) => Refusal::MustContinue,
            _ if captures.iter().any(begun) && !legal.iter().any(begun) => {
                self.outranked(&captures, begun)
            }
            Ok(victims) if victims.any() && !legal.iter().any(begun) => {
                self.wrong_landing(&captures, from, victims)
            }
            Ok(_) => Refusal::NoSuchCapture,
            // The path may leave out landing squares, and then its hops are not the ones meant.
            Err(as_written) => match self.intended_capture(from, hops, as_written) {
                Some(Attempt { fault: Some(fault), .. }) => fault,
                Some(Attempt { victims, .. }) => self.wrong_landing(&captures, from, victims),
                // The ends of a capture need not share a diagonal, so that is not the fault.
                None if as_written == Refusal::NotDiagonal && !captures.is_empty() => {
                    let can_capture = captures.iter().any(|route| route.to_move().from() == from);
                    if can_capture { Refusal::NoSuchCapture } else { Refusal::CaptureRequired }
                }
                None => as_written,
            },
        }
    }

    /// Follows `hops` one at a time, and gives the victims or the first fault.
    fn trace(&self, from: Square, hops: &[Square]) -> Result<Bitboard, Refusal> {
        let mut attempt = Attempt::new(self, from);
        for &to in hops {
            let next = attempt.hop(self, to, &[])?;
            if next.victims == attempt.victims && hops.len() > 1 {
                return Err(Refusal::NothingToJump);
            }
            attempt = next;
        }
        Ok(attempt.victims)
    }

    /// The rule of priority that forbids even the best of the `captures` that are `meant`.
    fn outranked(&self, captures: &[Route], meant: impl Fn(&Route) -> bool) -> Refusal {
        let meant =
            captures.iter().filter(|route| meant(route)).map(|route| self.rank(route)).max();
        let best = captures.iter().map(|route| self.rank(route)).max();
        meant.unwrap_or_default().refusal(best.unwrap_or_default())
    }

    /// Why a capture is refused although every hop is sound: a flying king has stopped where the
    /// capture could not go on.
    fn wrong_landing(&self, captures: &[Route], from: Square, victims: Bitboard) -> Refusal {
        let begins_alike = |route: &Route| {
            let first = route.victims().iter().take(victims.count() as usize);
            route.squares().first() == Some(&from)
                && first.copied().collect::<Bitboard>() == victims
        };
        if self.legal_routes().iter().any(begins_alike) {
            Refusal::MustLandToContinue
        } else {
            self.outranked(captures, begins_alike)
        }
    }
}

/// A move that is followed hop by hop, and may be illegal.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    from: Square,
    pub at: Square,
    king: bool,
    /// The pieces that have been jumped.
    pub victims: Bitboard,
    /// The first rule that was broken.
    pub fault: Option<Refusal>,
}

impl Attempt {
    pub fn new(position: &Position, from: Square) -> Self {
        let king = position.kings.contains(from);
        Self { from, at: from, king, victims: Bitboard::EMPTY, fault: None }
    }

    /// The pieces between here and `to`, which lies in `direction`.
    pub fn jumped(&self, position: &Position, direction: Direction, to: Square) -> Bitboard {
        let way = position.variant.squares() & !Bitboard::from(to);
        Bitboard::from(self.at).slide(direction, way) & self.obstacles(position)
    }

    fn obstacles(&self, position: &Position) -> Bitboard {
        position.occupied() & !Bitboard::from(self.from)
    }

    /// Goes on to `to`, or gives the first rule that this breaks and that is not `waived`.
    pub fn hop(
        &self,
        position: &Position,
        to: Square,
        waived: &[Refusal],
    ) -> Result<Self, Refusal> {
        let variant = position.variant;
        let mut fault = self.fault;
        let mut check = |broken: bool, rule: Refusal| {
            fault = fault.or(broken.then_some(rule));
            if broken && !waived.contains(&rule) { Err(rule) } else { Ok(()) }
        };
        let on_far_row = !self.king && variant.crowning_row(position.turn).contains(self.at);
        let must_stop = on_far_row && !variant.men_capture_backwards();
        check(must_stop, Refusal::CrowningEndsMove)?;
        let king = self.king || must_stop || on_far_row && variant.crowns_in_passing();

        let (direction, distance) = self.at.diagonal_to(to).ok_or(Refusal::NotDiagonal)?;
        let jumped = self.jumped(position, direction, to);
        let fresh = jumped & !self.victims;
        let backwards = !king && !Direction::forwards(position.turn).contains(&direction);
        let too_far = distance > 1 + jumped.count() as u8;
        check((self.obstacles(position) & !self.victims).contains(to), Refusal::Occupied)?;
        check(self.victims.contains(to), Refusal::JumpsTwice)?;
        check((fresh & position.ours).any(), Refusal::JumpsOwnPiece)?;
        check(fresh.count() > 1, Refusal::JumpsTwoPieces)?;
        check(backwards && jumped.is_empty(), Refusal::ManMovesBackwards)?;
        check(backwards && !variant.men_capture_backwards(), Refusal::ManCapturesBackwards)?;
        check(too_far && !king, Refusal::ManTooFar)?;
        check(too_far && king && !variant.kings_fly(), Refusal::KingDoesNotFly)?;
        let takes_king = !king && (fresh & position.theirs & position.kings).any();
        check(takes_king && !variant.men_capture_kings(), Refusal::ManCapturesKing)?;
        check(fresh != jumped, Refusal::JumpsTwice)?;
        Ok(Self { from: self.from, at: to, king, victims: self.victims | jumped, fault })
    }
}
