use std::borrow::Cow;

use crate::limits;

/// A game's tags, in order. Names are matched in any case.
///
/// Every tag can be written and read back as one tag, because a value's line breaks and other
/// control characters become spaces, and a name keeps only its letters, digits and `_`.
///
/// ```
/// let mut tags = naname_pdn::Tags::default();
/// tags.set("white", "Anna");
/// assert_eq!(tags.get("WHITE"), Some("Anna"));
/// assert_eq!(tags.iter().collect::<Vec<_>>(), [("White", "Anna")]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags(Vec<(String, String)>);

/// Names that other programs match exactly, so they are always spelt this way.
const STANDARD_NAMES: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "FEN"];

/// What Italian programs call the standard tags.
const ITALIAN_NAMES: [(&str, &str); 10] = [
    ("Event", "Evento"),
    ("Event", "Torneo"),
    ("Event", "Dati"),
    ("Site", "Luogo"),
    ("Date", "Data"),
    ("Date", "Anno"),
    ("Round", "Turno"),
    ("White", "Bianco"),
    ("Black", "Nero"),
    ("Result", "Risultato"),
];

impl Tags {
    /// The value of the tag called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Changes a tag, or adds it at the end. A name that holds no letter is ignored.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = clean_name(name);
        let value = if value.contains(breaks_line) {
            value.replace(breaks_line, " ")
        } else {
            value.to_owned()
        };
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some((_, old)) => *old = value,
            None if name.is_empty() => {}
            None => self.0.push((name.into_owned(), value)),
        }
    }

    /// Drops the tag called `name`.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Copies the tag `source` to `name`, unless there is such a tag already.
    pub(crate) fn fill_in(&mut self, name: &str, source: &str) {
        if let (None, Some(value)) = (self.get(name), self.get(source).map(str::to_owned))
            && self.0.len() < limits::TAGS
        {
            self.set(name, &value);
        }
    }

    /// Adds the standard tags that are given under Italian names. Returns whether any are.
    pub(crate) fn translate_italian(&mut self) -> bool {
        let is_italian = ["Bianco", "Nero", "Risultato"].iter().any(|it| self.get(it).is_some());
        if is_italian {
            ITALIAN_NAMES.into_iter().for_each(|(name, italian)| self.fill_in(name, italian));
        }
        is_italian
    }

    /// Exchanges `White` and `Black`, and such tags as `WhiteElo` and `BlackElo`.
    pub(crate) fn swap_colors(&mut self) {
        for (name, _) in &mut self.0 {
            let starts_with =
                |color| name.get(..5).is_some_and(|it| it.eq_ignore_ascii_case(color));
            if starts_with("White") {
                name.replace_range(..5, "Black");
            } else if starts_with("Black") {
                name.replace_range(..5, "White");
            }
        }
    }

    pub(crate) fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// The normalized name of a tag: `GameType` for `game-type`.
pub(crate) fn clean_name(name: &str) -> Cow<'_, str> {
    let name = name.trim_start_matches(|c: char| !c.is_alphabetic());
    let name: Cow<'_, str> = if name.chars().all(is_name_char) {
        name.into()
    } else {
        name.chars().filter(|&c| is_name_char(c)).collect()
    };
    standard_name(&name).map_or(name, Cow::Borrowed)
}

pub(crate) fn standard_name(name: &str) -> Option<&'static str> {
    STANDARD_NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

pub(crate) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn breaks_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}
