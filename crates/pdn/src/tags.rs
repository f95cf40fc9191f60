use std::borrow::Cow;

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
