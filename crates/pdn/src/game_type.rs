//! The `GameType` and `Variant` tags, which say which rules a game is played by.

use naname_rules::{
    Color, Variant,
    unstable::{KnownVariant, to_ascii},
};

use crate::{Cause, Tags};

/// How PDN writes one variant.
pub(crate) struct GameType {
    /// The value of the `GameType` tag.
    pub tag: &'static str,
    /// Numbers that mean it too, besides the one in `tag`.
    other_numbers: &'static [&'static str],
    /// PlayStrategy's number, where the standard gives that to another game.
    playstrategy_number: Option<&'static str>,
    /// Words in lower case that name it in a tag, besides [`Variant::name`].
    aliases: &'static [&'static str],
    /// A win for the first mover, a draw, and a win for the other side.
    pub results: [&'static str; 3],
    /// A game without tags that fits several variants is taken for the one with the lowest rank.
    /// Those with a rank are the common variants. The others, the regional ones, need evidence.
    pub guess_rank: Option<u8>,
    /// Whether it is also written with the squares and colours of Russian draughts.
    pub has_unified_form: bool,
}

impl GameType {
    pub const fn of(variant: Variant) -> Self {
        const PLAIN: GameType = GameType {
            tag: "",
            other_numbers: &[],
            playstrategy_number: None,
            aliases: &[],
            results: ["1-0", "1/2-1/2", "0-1"],
            guess_rank: None,
            has_unified_form: false,
        };
        match variant.known() {
            KnownVariant::English => Self {
                tag: "21",
                // PlayStrategy's, which the standard does not use.
                other_numbers: &["32"],
                aliases: &["american"],
                guess_rank: Some(0),
                ..PLAIN
            },
            KnownVariant::Russian => Self { tag: "25", guess_rank: Some(2), ..PLAIN },
            KnownVariant::Brazilian => Self { tag: "26", guess_rank: Some(3), ..PLAIN },
            KnownVariant::International => {
                Self { tag: "20", results: ["2-0", "1-1", "0-2"], guess_rank: Some(1), ..PLAIN }
            }
            KnownVariant::Pool => Self {
                tag: "23,B,8,8,N1,0",
                playstrategy_number: Some("27"),
                has_unified_form: true,
                ..PLAIN
            },
            KnownVariant::Italian => Self { tag: "22,W,8,8,N2,1", aliases: &["italiana"], ..PLAIN },
            KnownVariant::Spanish => Self {
                tag: "24,W,8,8,N1,1",
                other_numbers: &["28"],
                playstrategy_number: Some("31"),
                aliases: &["portuguese", "portuguesas", "españolas", "espanolas"],
                has_unified_form: true,
                ..PLAIN
            },
            KnownVariant::Czech => {
                Self { tag: "29,W,8,8,A0,0", aliases: &["česká", "ceska"], ..PLAIN }
            }
        }
    }

    fn number(&self) -> &'static str {
        first_field(self.tag)
    }

    /// Whether a game with no `GameType` is taken for it only on evidence.
    pub const fn is_regional(&self) -> bool {
        self.guess_rank.is_none()
    }
}

/// The variants that a game with no `GameType` may be assumed to be in.
pub(crate) fn common_variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|&variant| !GameType::of(variant).is_regional())
}

/// The `GameType` numbers of all variants, as in `20, 21 or 25`.
pub(crate) fn known_numbers() -> String {
    let mut numbers: Vec<_> = Variant::ALL.iter().map(|&it| GameType::of(it).number()).collect();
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
const OTHER_GAMES: [(&str, &str); 10] = [
    ("0", "chess"),
    ("27", "Canadian"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
    ("98", "Antidraughts"),
    ("96", "Breakthrough"),
    ("97", "Frysk"),
    ("", "giveaway"),
];

/// The `GameType` in ASCII, which is empty if there is none.
fn game_type(tags: &Tags) -> String {
    tags.get("GameType").unwrap_or_default().chars().map(to_ascii).collect()
}

/// The number that a `GameType` begins with, or all of one that is in words.
fn first_field(text: &str) -> &str {
    let text = text.trim();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 { &text[..digits] } else { text }
}

/// The variant that the tags state, if they state one.
pub(crate) fn stated(tags: &Tags) -> Result<Option<Variant>, Cause> {
    let named = tags.get("Variant").map(by_name).transpose()?.flatten();
    let text = game_type(tags);
    // Only the first number counts. The rest of a long form such as `20,W,10,10,N1,0` is often wrong.
    let first = first_field(&text);
    if matches!(first, "" | "?" | "-") {
        return Ok(named);
    }
    if first == FROM_POSITION {
        return Ok(named.or(Some(Variant::International)));
    }
    if let Some((_, name)) = OTHER_GAMES.iter().find(|(number, _)| *number == first) {
        let confirmed = named.filter(|&it| GameType::of(it).playstrategy_number == Some(first));
        return confirmed.map(Some).ok_or(Cause::OtherGame(name));
    }
    let numbered = find_variant(|it| it.number() == first || it.other_numbers.contains(&first));
    let variant = if numbered.is_some() { numbered } else { by_name(first)? };
    let written = tags.get("GameType").unwrap_or_default();
    variant.map(Some).ok_or_else(|| Cause::UnknownGameType(crate::finding::excerpt(written)))
}

/// The variant that the `GameType` means if PlayStrategy wrote it, where the standard differs.
pub(crate) fn by_playstrategy_number(tags: &Tags) -> Option<Variant> {
    let names_other_game = tags.get("Variant").is_some_and(|name| by_name(name).is_err());
    let text = game_type(tags);
    find_variant(|it| it.playstrategy_number == Some(first_field(&text)) && !names_other_game)
}

/// Whether the tags state the variant as PlayStrategy does: by its own number, or only by name
/// and with players called `P1` and `P2`.
pub(crate) fn is_from_playstrategy(tags: &Tags) -> bool {
    let has = |name| tags.get(name).is_some();
    by_playstrategy_number(tags).is_some() || has("P1") && has("Variant") && !has("GameType")
}

/// The side that starts according to a long `GameType`: White in `23,W,8,8,A0,0`.
pub(crate) fn starter(tags: &Tags) -> Option<Color> {
    match game_type(tags).split([',', ';']).nth(1)?.trim() {
        "W" | "w" => Some(Color::White),
        "B" | "b" => Some(Color::Black),
        _ => None,
    }
}

/// The variant that `text` names. All words are checked, so that `Russian giveaway` is refused, and
/// `American pool checkers` is not English.
fn by_name(text: &str) -> Result<Option<Variant>, Cause> {
    let text = text.to_lowercase();
    let words = || text.split(|c: char| !c.is_alphabetic());
    let has = |name: &str| words().any(|word| word.eq_ignore_ascii_case(name));
    if let Some((_, name)) = OTHER_GAMES.iter().find(|(_, name)| has(name)) {
        return Err(Cause::OtherGame(name));
    }
    let named = words().filter_map(|word| word.parse().ok());
    let named = named.min_by_key(|&variant| !GameType::of(variant).is_regional());
    Ok(named.or_else(|| find_variant(|game_type| game_type.aliases.iter().any(|alias| has(alias)))))
}
