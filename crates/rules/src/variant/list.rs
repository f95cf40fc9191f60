//! The list of variants, and the rules of each. Everything else that names all variants is
//! generated from here.

use super::spec::{CapturePriority, Crowning, Notation, Spec};
use crate::{Color, DrawRule::*};

/// Passes `$args` and the list of variants to the macro `$callback`. Each entry is a name for
/// [`Variant`](crate::Variant), and the constant below that holds its rules.
///
/// Table files and weight files store a variant by its place in this list, so a new one goes last.
#[doc(hidden)]
#[macro_export]
macro_rules! __variant_list {
    ($($callback:ident)::+, $args:tt) => {
        $($callback)::+! { $args
            /// Checkers: 8x8, short kings, men capture forwards only.
            English = ENGLISH,
            /// 8x8, flying kings, free choice of capture, crowning in mid-capture.
            Russian = RUSSIAN,
            /// The International rules on 8x8.
            Brazilian = BRAZILIAN,
            /// 10x10, flying kings, the majority rule.
            International = INTERNATIONAL,
            /// American pool checkers: 8x8, flying kings, free choice of capture.
            Pool = POOL,
            /// A mirrored 8x8, short kings that no man may capture, and four rules of priority.
            Italian = ITALIAN,
            /// Also Portuguese: a mirrored 8x8, flying kings, men capture forwards only.
            Spanish = SPANISH,
            /// 8x8, flying kings that capture before men, men capture forwards only.
            Czech = CZECH,
        }
    };
}

/// The rules of the World Checkers and Draughts Federation.
pub(super) const ENGLISH: Spec = Spec {
    name: "english",
    size: 8,
    mirrored: false,
    notation: Notation::Numeric(Color::Black),
    first_mover: Color::Black,
    men_capture_backwards: false,
    men_capture_kings: true,
    kings_fly: false,
    priority: CapturePriority::FREE,
    crowning: Crowning::AtEndOfMove,
    draws: &[(KingMoves, 40)],
};

/// The rules of the FMJD's Section 64.
pub(super) const RUSSIAN: Spec = Spec {
    name: "russian",
    size: 8,
    mirrored: false,
    notation: Notation::Algebraic,
    first_mover: Color::White,
    men_capture_backwards: true,
    men_capture_kings: true,
    kings_fly: true,
    priority: CapturePriority::FREE,
    crowning: Crowning::InPassing,
    draws: &[
        (LoneKingVsTwo, 5),
        (LongDiagonal, 5),
        (LoneKingVsThreeKings, 15),
        (KingMoves, 15),
        (FourOrFivePieces, 30),
        (SixOrSevenPieces, 60),
    ],
};

/// International captures, with the board and the draws of Section 64.
pub(super) const BRAZILIAN: Spec = Spec {
    name: "brazilian",
    priority: CapturePriority::MOST_PIECES,
    crowning: Crowning::AtEndOfMove,
    ..RUSSIAN
};

/// The rules of the FMJD.
pub(super) const INTERNATIONAL: Spec = Spec {
    name: "international",
    size: 10,
    mirrored: false,
    notation: Notation::Numeric(Color::Black),
    first_mover: Color::White,
    men_capture_backwards: true,
    men_capture_kings: true,
    kings_fly: true,
    priority: CapturePriority::MOST_PIECES,
    crowning: Crowning::AtEndOfMove,
    draws: &[(LoneKingVsTwo, 5), (LoneKingVsThree, 16), (KingMoves, 25)],
};

/// The rules of the American Pool Checkers Association. The draws are its articles 26 and 27.
pub(super) const POOL: Spec = Spec {
    name: "pool",
    men_capture_backwards: true,
    kings_fly: true,
    draws: &[(ThreeKingsVsOne, 13), (KingMoves, 30)],
    ..ENGLISH
};

/// The rules of the Federazione Italiana Dama: articles 5.3, 6.6 to 6.10, and 10.4.
pub(super) const ITALIAN: Spec = Spec {
    name: "italian",
    mirrored: true,
    first_mover: Color::White,
    men_capture_kings: false,
    priority: CapturePriority {
        most_pieces: true,
        by_king: true,
        most_kings: true,
        kings_first: true,
    },
    ..ENGLISH
};

/// The Spanish and Portuguese game. The draws are article 3.2 of the Portuguese federation.
pub(super) const SPANISH: Spec = Spec {
    name: "spanish",
    mirrored: true,
    notation: Notation::Numeric(Color::White),
    first_mover: Color::White,
    kings_fly: true,
    priority: CapturePriority { most_kings: true, ..CapturePriority::MOST_PIECES },
    draws: &[(ThreeKingsOnLongDiagonal, 12), (KingMoves, 20)],
    ..ENGLISH
};

/// The Czech game, with the draw that the FMJD's summary gives it.
pub(super) const CZECH: Spec = Spec {
    name: "czech",
    notation: Notation::Algebraic,
    first_mover: Color::White,
    kings_fly: true,
    priority: CapturePriority { by_king: true, ..CapturePriority::FREE },
    draws: &[(KingMoves, 15)],
    ..ENGLISH
};
