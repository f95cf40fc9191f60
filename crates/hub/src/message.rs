use std::{
    fmt,
    io::{self, BufRead, Read, Write},
};

/// Room for a game of a hundred thousand plies.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// One line of the protocol, in either direction: `command name=value name="a value" flag`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    command: String,
    arguments: Vec<(String, Option<String>)>,
}

impl Message {
    /// A command with no arguments yet. Commands and names are single words.
    pub fn new(command: &str) -> Self {
        Self { command: command.into(), arguments: Vec::new() }
    }

    /// Adds `name=value`. The protocol has no escapes, so `"` becomes `'` and a line break a space.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        let value = value.to_string().replace('"', "'").replace(['\r', '\n'], " ");
        self.arguments.push((name.into(), Some(value)));
        self
    }

    /// Adds a name that has no value, such as `think`.
    #[must_use]
    pub fn with_flag(mut self, name: &str) -> Self {
        self.arguments.push((name.into(), None));
        self
    }

    /// Parses a line, or returns `None` if it does not begin with a word. A stray `=` or `"` is
    /// skipped, and a quotation that is never closed runs to the end of the line.
    pub fn parse(line: &str) -> Option<Self> {
        let (command, mut rest) = word(line.trim_start());
        if command.is_empty() {
            return None;
        }
        let mut message = Self::new(command);
        loop {
            let (name, after) = word(rest.trim_start_matches(ends_word));
            if name.is_empty() {
                return Some(message);
            }
            (message, rest) = match after.trim_start().strip_prefix('=').map(value) {
                Some((value, after)) => (message.with(name, value), after),
                None => (message.with_flag(name), after),
            };
        }
    }

    /// Reads the next message, or gives `None` at the end of the input. A line of more than a
    /// megabyte is an error of the kind [`io::ErrorKind::FileTooLarge`], after which reading may go on.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        loop {
            let mut line = Vec::new();
            let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            if length == 0 {
                return Ok(None);
            }
            if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, "a line is too long"));
            }
            let line = String::from_utf8_lossy(&line);
            if let Some(message) = Self::parse(line.trim_start_matches('\u{feff}')) {
                return Ok(Some(message));
            }
        }
    }

    /// Writes the line in one piece, and flushes it.
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(format!("{self}\n").as_bytes())?;
        output.flush()
    }

    /// The first word.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// The value of the last argument called `name`. A flag's is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.arguments.iter().rfind(|(other, _)| other == name)?;
        Some(value.as_deref().unwrap_or_default())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        self.arguments.iter().try_for_each(|(name, value)| match value {
            None => write!(f, " {name}"),
            Some(value) if value.is_empty() || value.contains(ends_word) => {
                write!(f, " {name}=\"{value}\"")
            }
            Some(value) => write!(f, " {name}={value}"),
        })
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == '=' || c == '"'
}

/// The word that `text` begins with, and what follows it.
fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(ends_word).unwrap_or(text.len()))
}

/// The value that `text` begins with, and what follows it.
fn value(text: &str) -> (&str, &str) {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted.trim_end(), "")),
        None => text.split_once(char::is_whitespace).unwrap_or((text, "")),
    }
}
