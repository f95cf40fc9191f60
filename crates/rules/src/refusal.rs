//! Why a move is illegal. Nothing here decides what is legal: it only explains the generator's no.

use crate::{Bitboard, Direction, Position, Route, Square, route::abridges};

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
    ManCapturesBackwards "man_captures_backwards" "English men do not capture backwards",
    ManTooFar "man_too_far" "a man steps one square, or jumps an adjacent piece",
    KingDoesNotFly "king_does_not_fly" "an English king steps one square, or jumps an adjacent piece",
    JumpsOwnPiece "jumps_own_piece" "a piece cannot jump one of its own side",
    JumpsTwoPieces "jumps_two_pieces" "two pieces cannot be jumped in one hop",
    JumpsTwice "jumps_twice" "a jumped piece stays until the move ends, and cannot be jumped again",
    MustLandToContinue "must_land_to_continue" "the king must land where it can go on capturing",
    CrowningEndsMove "crowning_ends_move" "crowning ends the move in English draughts",
    NothingToJump "nothing_to_jump" "a move of several hops must jump a piece with each one",
    NoSuchCapture "no_such_capture" "no capture leads through those squares",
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
        let traced = self.trace(from, hops);
        match traced {
            // A plain step to a square that a capture also visits was meant as a step.
            Ok(victims) if victims.is_empty() && !captures.is_empty() => Refusal::CaptureRequired,
            _ if legal.iter().any(|route| route.goes_beyond(path)) => Refusal::MustContinue,
            _ if captures.iter().any(begun) && !legal.iter().any(begun) => Refusal::LongerCapture,
            // Every hop is sound, so a flying king has stopped where the capture could not go on.
            Ok(victims) if victims.any() && !legal.iter().any(begun) => {
                let begins_alike = |route: &Route| {
                    let first = route.victims().iter().take(victims.count() as usize);
                    route.squares().first() == Some(&from)
                        && first.copied().collect::<Bitboard>() == victims
                };
                if legal.iter().any(begins_alike) {
                    Refusal::MustLandToContinue
                } else {
                    Refusal::LongerCapture
                }
            }
            Ok(_) => Refusal::NoSuchCapture,
            Err(_) if legal.iter().any(|route| self.cut_short_by_crowning(route, path)) => {
                Refusal::CrowningEndsMove
            }
            // The ends of a capture need not share a diagonal, so that is not the fault.
            Err(Refusal::NotDiagonal) if !captures.is_empty() => {
                let can_capture = captures.iter().any(|route| route.to_move().from() == from);
                if can_capture { Refusal::NoSuchCapture } else { Refusal::CaptureRequired }
            }
            Err(refusal) => refusal,
        }
    }

    /// Whether an English man, crowned by `route`, could have jumped on to the end of `path`.
    fn cut_short_by_crowning(&self, route: &Route, path: &[Square]) -> bool {
        let mv = route.to_move();
        if self.variant.kings_fly() || !mv.is_capture() || !self.crowns(mv) {
            return false;
        }
        let onward = self.play_unchecked(mv).with_turn_passed().capture_routes();
        onward.iter().any(|more| {
            let whole = [route.squares(), &more.squares()[1..]].concat();
            more.to_move().from() == mv.to() && abridges(path, &whole)
        })
    }

    /// Follows `hops` one at a time, and gives the victims or the first fault.
    fn trace(&self, from: Square, hops: &[Square]) -> Result<Bitboard, Refusal> {
        let variant = self.variant;
        let others = self.occupied() & !Bitboard::from(from);
        let (mut at, mut king, mut victims) = (from, self.kings.contains(from), Bitboard::EMPTY);
        for &to in hops {
            if !king && variant.crowning_row(self.turn).contains(at) {
                if !variant.men_capture_backwards() {
                    return Err(Refusal::CrowningEndsMove);
                }
                king = variant.crowns_in_passing();
            }
            let (direction, distance) = at.diagonal_to(to).ok_or(Refusal::NotDiagonal)?;
            if others.contains(to) {
                return Err(Refusal::Occupied);
            }
            let jumped = Bitboard::from(at)
                .slide(direction, variant.squares() & !Bitboard::from(to))
                & others;
            if let Some(refusal) = self.hop_fault(king, direction, distance, jumped) {
                return Err(refusal);
            }
            if (jumped & victims).any() {
                return Err(Refusal::JumpsTwice);
            }
            if jumped.is_empty() && hops.len() > 1 {
                return Err(Refusal::NothingToJump);
            }
            victims |= jumped;
            at = to;
        }
        Ok(victims)
    }

    fn hop_fault(
        &self,
        king: bool,
        direction: Direction,
        distance: u8,
        jumped: Bitboard,
    ) -> Option<Refusal> {
        let backwards = !king && !Direction::forwards(self.turn).contains(&direction);
        let too_far = distance > 1 + u8::from(jumped.any());
        if (jumped & self.ours).any() {
            Some(Refusal::JumpsOwnPiece)
        } else if jumped.count() > 1 {
            Some(Refusal::JumpsTwoPieces)
        } else if backwards && jumped.is_empty() {
            Some(Refusal::ManMovesBackwards)
        } else if backwards && !self.variant.men_capture_backwards() {
            Some(Refusal::ManCapturesBackwards)
        } else if too_far && !king {
            Some(Refusal::ManTooFar)
        } else if too_far && !self.variant.kings_fly() {
            Some(Refusal::KingDoesNotFly)
        } else {
            None
        }
    }
}
