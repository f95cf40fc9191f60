//! Moves the arrows and rings of a comment to other squares.

const COMMANDS: [&str; 2] = ["[%cal ", "[%csl "];

/// Rewrites each square of `[%cal]` and `[%csl]` as the number that `number_of` gives for it. An
/// item with a square that has none stays as it is.
pub(super) fn renumber(comment: &str, number_of: impl Fn(&str) -> Option<u8>) -> String {
    let renumber_part = |part: &str| {
        let split = |command: &&str| part.find(command).map(|start| start + command.len());
        let (head, items) = part.split_at(COMMANDS.iter().find_map(split)?);
        let items = items.strip_suffix(']')?.split([',', ' ']).filter(|item| !item.is_empty());
        let items: Vec<String> =
            items.map(|item| renumber_item(item, &number_of).unwrap_or(item.into())).collect();
        Some(format!("{head}{}]", items.join(",")))
    };
    comment.split_inclusive(']').map(|part| renumber_part(part).unwrap_or(part.into())).collect()
}

/// An item is a colour's letter and one or two squares: `R05`, `G2218`, `G9-14` or `Gc3d4`.
fn renumber_item(item: &str, number_of: impl Fn(&str) -> Option<u8>) -> Option<String> {
    let (color, squares) = item.split_at_checked(1)?;
    let joined = || squares.split_at_checked(2).filter(|(_, to)| to.len() == 2);
    Some(match squares.split_once(['-', 'x', ':']).or_else(joined) {
        Some((from, to)) => format!("{color}{:02}{:02}", number_of(from)?, number_of(to)?),
        None => format!("{color}{:02}", number_of(squares)?),
    })
}
