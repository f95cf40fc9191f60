//! Rewrites what was written for one variant for another, as `web/build/transpose.ts` does.

use naname_rules::{Square, Variant};

/// `text` is a FEN without ranges, or a list of squares or moves. If the first movers differ, the
/// board is given a half turn and the colours are swapped.
pub fn transpose(text: &str, from: Variant, to: Variant) -> String {
    let turned = from.first_mover() != to.first_mover();
    let is_of_a_square = |c: char| matches!(c, 'a'..='h' | '0'..='9');
    let square = |name: &str| {
        let mut square = Square::parse(from, name).unwrap();
        if turned {
            let opposite = from.squares().count() as u8 + 1 - square.number(from);
            square = Square::from_number(from, opposite).unwrap();
        }
        square.name(to).to_string()
    };
    let part = |part: &str| {
        let name = part.trim_end_matches(|c| !is_of_a_square(c));
        let rest = match &part[name.len()..] {
            "W" if turned => "B",
            "B" if turned => "W",
            rest => rest,
        };
        if name.is_empty() { rest.to_owned() } else { square(name) + rest }
    };
    text.split_inclusive(|c| !is_of_a_square(c)).map(part).collect()
}

#[test]
fn squares_are_mirrored_turned_and_renamed() {
    use Variant::*;
    assert_eq!(transpose("a1 c3-d4", Russian, Spanish), "1 10-14");
    assert_eq!(transpose("4 11-15", English, Italian), "32 23-19");
    assert_eq!(transpose("W:WKa1,c3:Bb8", Russian, Pool), "B:BK4,11:W32");
}
