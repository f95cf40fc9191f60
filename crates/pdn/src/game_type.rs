//! The `GameType` and `Variant` tags, which say which rules a game is played by.

use naname_rules::{
    Variant,
    unstable::{KnownVariant, to_ascii},
};

use crate::{Cause, Tags};

/// How PDN writes one variant.
pub(crate) struct GameType {
    /// The value of the `GameType` tag.
    pub number: &'static str,
    /// Words that name it in a tag, besides [`Variant::name`].
    aliases: &'static [&'static str],
    /// A win for the first mover, a draw, and a win for the other side.
    pub results: [&'static str; 3],
    /// A game without tags that fits several variants is taken for the one with the lowest rank.
    pub guess_rank: u8,
}

impl GameType {
    pub const fn of(variant: Variant) -> Self {
        const ONE_POINT: [&str; 3] = ["1-0", "1/2-1/2", "0-1"];
        const TWO_POINTS: [&str; 3] = ["2-0", "1-1", "0-2"];
        let (number, aliases, results, guess_rank): (_, &[&str], _, _) = match variant.known() {
            KnownVariant::English => ("21", &["American"], ONE_POINT, 0),
            KnownVariant::Russian => ("25", &[], ONE_POINT, 2),
            KnownVariant::Brazilian => ("26", &[], ONE_POINT, 3),
            KnownVariant::International => ("20", &[], TWO_POINTS, 1),
            KnownVariant::Pool => ("23", &[], ONE_POINT, 4),
            KnownVariant::Italian => ("22", &[], ONE_POINT, 5),
            KnownVariant::Spanish => ("24", &["Portuguese"], ONE_POINT, 6),
            KnownVariant::Czech => ("29", &[], ONE_POINT, 7),
        };
        Self { number, aliases, results, guess_rank }
    }
}

/// The `GameType` numbers of all variants, as in `20, 21 or 25`.
pub(crate) fn known_numbers() -> String {
    let mut numbers: Vec<_> = Variant::ALL.iter().map(|&it| GameType::of(it).number).collect();
    numbers.sort_unstable();
    let last = numbers.pop().unwrap_or_default();
    format!("{} or {last}", numbers.join(", "))
}

fn find_variant(fits: impl Fn(GameType) -> bool) -> Option<Variant> {
    Variant::ALL.iter().copied().find(|&variant| fits(GameType::of(variant)))
}

/// lidraughts' number for International draughts from a set position.
const FROM_POSITION: &str = "99";

/// The `GameType` numbers and names of games that are not supported. Those from 96 on are
/// lidraughts' own. One with no number can only be named, as in a `Variant` tag.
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
    // Only the first number is read. The rest of a long form such as `20,W,10,10,N1,0` is often wrong.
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
    let numbered = find_variant(|game_type| game_type.number == first);
    let variant = if numbered.is_some() { numbered } else { by_name(first)? };
    variant.map(Some).ok_or_else(|| Cause::UnknownGameType(crate::finding::excerpt(written)))
}

/// The variant that `text` names. All words are checked, so that `American pool checkers` and
/// `Russian giveaway` are refused.
fn by_name(text: &str) -> Result<Option<Variant>, Cause> {
    let words = || text.split(|c: char| !c.is_alphabetic());
    let has = |name: &str| words().any(|word| word.eq_ignore_ascii_case(name));
    if let Some((_, name)) = OTHER_GAMES.iter().find(|(_, name)| has(name)) {
        return Err(Cause::OtherGame(name));
    }
    let named = words().find_map(|word| word.parse().ok());
    Ok(named.or_else(|| find_variant(|game_type| game_type.aliases.iter().any(|alias| has(alias)))))
}
