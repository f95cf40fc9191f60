use std::{fmt, time::Duration};

use naname_rules::Color;

/// The text between `{` and `}`, with any commands such as `[%clk 0:04:59]` where they stood.
///
/// PDN cannot hold a brace in a comment, so braces become parentheses. Line breaks are kept.
///
/// ```
/// use naname_pdn::Comment;
/// use naname_rules::Color;
///
/// let comment = Comment::new("[%clk 0:04:59] The only move");
/// assert_eq!(comment.prose(), "The only move");
/// assert_eq!(comment.clock(Color::White).map(|left| left.as_secs()), Some(299));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Comment(String);

impl Comment {
    /// A comment with this text.
    pub fn new(text: &str) -> Self {
        let mut comment = Self::default();
        comment.push(text);
        comment
    }

    /// Adds `text` at the end, after a space.
    pub fn push(&mut self, text: &str) {
        let is_blank = |c: char| c.is_whitespace() || c.is_control();
        for (index, line) in text.trim_matches(is_blank).lines().enumerate() {
            if !self.0.is_empty() {
                self.0.push(if index == 0 { ' ' } else { '\n' });
            }
            self.0.extend(line.trim_matches(is_blank).chars().map(|c| match c {
                '{' => '(',
                '}' => ')',
                _ if c.is_control() => ' ',
                _ => c,
            }));
        }
    }

    /// The whole text, commands included.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it has no text.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text for people, without the commands.
    pub fn prose(&self) -> String {
        self.without(|_| true).0
    }

    /// The commands, each with its brackets: `[%clk 0:04:59]`.
    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.parts().map(|(_, command)| command).filter(|command| !command.is_empty())
    }

    /// The time that `mover` had left, from `[%clk 0:04:59]` or `[%clock w0:01:00 B0:01:05]`.
    pub fn clock(&self, mover: Color) -> Option<Duration> {
        let side = if mover == Color::White { ['w', 'W'] } else { ['b', 'B'] };
        self.commands().find_map(|command| {
            let mut words = words(command);
            match words.next()? {
                "clk" => read_time(words.next()?),
                "clock" => read_time(words.find_map(|word| word.strip_prefix(side))?),
                _ => None,
            }
        })
    }

    /// Records the time that the mover had left, to a tenth of a second, as `[%clk …]`.
    pub fn set_clock(&mut self, left: Duration) {
        let (seconds, tenths) = (left.as_secs(), left.subsec_millis() / 100);
        let fraction = if tenths == 0 { String::new() } else { format!(".{tenths}") };
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        let rest = self.without(|command| words(command).next() == Some("clk"));
        self.0 = format!("[%clk {hours}:{minutes:02}:{seconds:02}{fraction}]");
        self.push(&rest.0);
    }

    fn without(&self, unwanted: impl Fn(&str) -> bool) -> Self {
        let mut rest = Self::default();
        for (prose, command) in self.parts() {
            rest.push(prose);
            if !unwanted(command) {
                rest.push(command);
            }
        }
        rest
    }

    /// Each run of prose with the command that follows it. Either may be empty.
    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .split_inclusive(']')
            .scan((0, 0), |(start, end), piece| {
                let command = piece.find("[%").filter(|_| piece.ends_with(']'));
                let split = *end + command.unwrap_or(piece.len());
                *end += piece.len();
                let whole = command.is_some() || *end == self.0.len();
                let part = whole.then(|| (&self.0[*start..split], &self.0[split..*end]));
                if whole {
                    *start = *end;
                }
                Some(part)
            })
            .flatten()
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

fn words(command: &str) -> impl Iterator<Item = &str> {
    command.trim_start_matches("[%").trim_end_matches(']').split_whitespace()
}

/// `h:mm:ss`, `mm:ss` or seconds, which may have a fraction.
fn read_time(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let seconds = whole
        .split(':')
        .try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?;
    let millis: u32 = format!("{fraction:0<3.3}").parse().ok()?;
    Some(Duration::new(seconds, millis * 1_000_000))
}
