//! Players' nicknames, and the names of tournaments.

use unicode_normalization::UnicodeNormalization;

use crate::api_error::ApiError;

const MAX_NICKNAME_CHARS: usize = 40;

/// Cleans a nickname, and refuses one that is too long.
pub fn check_name(name: Option<&str>) -> Result<Option<String>, ApiError> {
    let name = name.and_then(clean_name);
    if name.as_ref().is_some_and(|name| name.chars().count() > MAX_NICKNAME_CHARS) {
        let why = format!("a name may have {MAX_NICKNAME_CHARS} characters at most");
        return Err(ApiError::invalid("bad_name", why));
    }
    Ok(name)
}

/// Replaces line breaks and the controls that change the direction of text. A name with no visible
/// character becomes `None`.
pub fn clean_name(name: &str) -> Option<String> {
    let breaks_layout =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = name.replace(breaks_layout, " ");
    is_visible(&name).then(|| name.trim().to_owned())
}

/// A form of the name that is equal for names that a reader would take for the same.
pub fn comparable_name(name: &str) -> String {
    name.nfkc().filter(|&c| is_drawn(c)).flat_map(char::to_lowercase).collect()
}

/// "Yuki (2)". A long name is cut short, so that the result is still a valid nickname.
pub fn numbered_name(name: &str, number: usize) -> String {
    let suffix = format!(" ({number})");
    let kept: String = name.chars().take(MAX_NICKNAME_CHARS - suffix.len()).collect();
    format!("{}{suffix}", kept.trim_end())
}

/// Invisible characters are allowed beside visible ones, because emoji and some scripts need them.
pub fn is_visible(name: &str) -> bool {
    name.chars().any(is_drawn)
}

fn is_drawn(c: char) -> bool {
    !c.is_whitespace() && !is_blank(c)
}

/// Unicode's default ignorable code points, and the few others that fonts draw as nothing.
fn is_blank(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_shows_nothing_is_no_name() {
        for blank in ["", "\u{3000}", "\u{200b}", " \u{200d}\u{feff}\n", "\u{3164}", "\u{2800}"] {
            assert_eq!(clean_name(blank), None, "{blank:?}");
        }
        for name in ["はなこ", "👩\u{200d}🚀", "❤\u{fe0f}", "علی\u{200c}رضا"] {
            assert_eq!(clean_name(name).as_deref(), Some(name));
        }
    }
}
