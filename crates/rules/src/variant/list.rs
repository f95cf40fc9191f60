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
        }
    };
}

/// The rules of the World Checkers and Draughts Federation.
pub(super) const ENGLISH: Spec = Spec {
    name: "english",
    size: 8,
    notation: Notation::Numeric,
    first_mover: Color::Black,
    men_capture_backwards: false,
    kings_fly: false,
    priority: CapturePriority::Free,
    crowning: Crowning::AtEndOfMove,
    draws: &[(KingMoves, 40)],
};

/// The rules of the FMJD's Section 64.
pub(super) const RUSSIAN: Spec = Spec {
    name: "russian",
    size: 8,
    notation: Notation::Algebraic,
    first_mover: Color::White,
    men_capture_backwards: true,
    kings_fly: true,
    priority: CapturePriority::Free,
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
    priority: CapturePriority::MostPieces,
    crowning: Crowning::AtEndOfMove,
    ..RUSSIAN
};

/// The rules of the FMJD.
pub(super) const INTERNATIONAL: Spec = Spec {
    name: "international",
    size: 10,
    notation: Notation::Numeric,
    first_mover: Color::White,
    men_capture_backwards: true,
    kings_fly: true,
    priority: CapturePriority::MostPieces,
    crowning: Crowning::AtEndOfMove,
    draws: &[(LoneKingVsTwo, 5), (LoneKingVsThree, 16), (KingMoves, 25)],
};
