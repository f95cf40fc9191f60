//! For each weakness, a position that has it beside a similar one that does not.

use naname_coach::Weakness::{self, *};
use naname_rules::{
    Color::White,
    Position,
    Variant::{self, English, Russian},
};

/// The squares that show White's weakness, if White has it.
fn squares(weakness: Weakness, variant: Variant, fen: &str) -> Option<String> {
    let squares = weakness.squares(&Position::from_fen(variant, fen).unwrap(), White)?;
    Some(
        squares
            .into_iter()
            .map(|square| square.name(variant).to_string())
            .collect::<Vec<_>>()
            .join(" "),
    )
}

#[test]
fn each_weakness_is_found_where_it_is_and_nowhere_else() {
    for (weakness, variant, with, expected, without) in [
        (TrappedKing, English, "W:WK4:BK11", "4", "W:WK4:BK19"),
        (LongDiagonal, Russian, "W:WKc1:BKh8", "h8 g7 f6 e5 d4 c3 b2 a1", "W:WKc1:BKf8"),
        (TheMove, English, "W:W22:B14", "14 22", "B:W22:B14"),
        (OpenBackRow, English, "W:W12,29:B23", "23 30 31 32", "W:W30,32:B23"),
        (StrandedMan, English, "W:W14,32:B5,6,7", "14", "W:W14,22,23:B5,6,7"),
        (FewSafeMoves, English, "W:W21:B3,4,13", "21", "W:W23:B3,4,13"),
        (WeakWing, English, "W:W21,22,29,30:B4,8", "4 8", "W:W21,22,31,32:B4,8"),
        (Centre, English, "W:W21,28:B1,15", "15 21 28", "W:W21,27:B1,15"),
        (HeldMan, English, "W:W21,32:B3,13", "21", "W:W21,32:B3,5"),
    ] {
        assert_eq!(squares(weakness, variant, with).as_deref(), Some(expected), "{weakness:?}");
        assert_eq!(squares(weakness, variant, without), None, "{weakness:?}");
    }
}

#[test]
fn no_weakness_is_named_while_a_capture_hangs_or_at_the_start() {
    for &weakness in Weakness::ALL {
        assert_eq!(squares(weakness, English, "W:W18:B14"), None, "{weakness:?}");
        for &variant in Variant::ALL {
            assert_eq!(weakness.squares(&Position::start(variant), White), None, "{weakness:?}");
        }
    }
}
