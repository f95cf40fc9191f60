//! The tags that say what game a record is of.

use naname_rules::{Variant, unstable::to_ascii};

use crate::{Cause, Tags};

const NUMBERS: [(&str, Variant); Variant::ALL.len()] = [
    ("20", Variant::International),
    ("21", Variant::English),
    ("25", Variant::Russian),
    ("26", Variant::Brazilian),
];

pub(crate) fn number(variant: Variant) -> &'static str {
    NUMBERS.iter().find(|&&(_, known)| known == variant).map_or("?", |&(number, _)| number)
}

/// lidraughts' number for International draughts from a set position.
const FROM_POSITION: &str = "99";

/// The numbers from 96 on are lidraughts' own. A game may also be named in a `Variant` tag.
const OTHER_GAMES: [(&str, &str); 15] = [
    ("0", "chess"),
    ("22", "Italian"),
    ("23", "pool"),
    ("24", "Spanish"),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", "Czech"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
    ("98", "Antidraughts"),
    ("96", "Breakthrough"),
    ("97", "Frysk"),
    ("", "giveaway"),
];

/// The variant that the tags state, if they state one.
pub(crate) fn stated(tags: &Tags) -> Result<Option<Variant>, Cause> {
    let named = tags.get("Variant").map(by_name).transpose()?.flatten();
    let written = tags.get("GameType").unwrap_or_default();
    let text: String = written.chars().map(to_ascii).collect();
    // The rest of the long form is often wrong, and is not needed.
    let text = text.trim();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let first = if digits > 0 { &text[..digits] } else { text };
    if matches!(first, "" | "?" | "-") {
        return Ok(named);
    }
    if first == FROM_POSITION {
        return Ok(named.or(Some(Variant::International)));
    }
    if let Some((_, name)) = OTHER_GAMES.iter().find(|(number, _)| *number == first) {
        return Err(Cause::OtherGame(name));
    }
    let numbered = NUMBERS.iter().find(|&&(number, _)| number == first).map(|&(_, it)| it);
    let variant = if numbered.is_some() { numbered } else { by_name(first)? };
    variant.map(Some).ok_or_else(|| Cause::UnknownGameType(crate::finding::excerpt(written)))
}

/// Every word counts, so that `American pool checkers` and `Russian giveaway` are refused.
fn by_name(text: &str) -> Result<Option<Variant>, Cause> {
    let words = || text.split(|c: char| !c.is_alphabetic());
    let has = |name: &str| words().any(|word| word.eq_ignore_ascii_case(name));
    if let Some((_, name)) = OTHER_GAMES.iter().find(|(_, name)| has(name)) {
        return Err(Cause::OtherGame(name));
    }
    let named = words().find_map(|word| word.parse().ok());
    Ok(named.or_else(|| has("American").then_some(Variant::English)))
}
