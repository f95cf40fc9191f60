//! The lexer. It does not know the variant, and it never fails: bad text becomes a token too.

mod book;
mod comment;
mod fast_path;
mod raw_move;
mod tag;

pub(super) use book::{is_win_mark, note_label};
use naname_rules::unstable::{digit_lookalike, to_ascii};
pub(super) use raw_move::{RawMove, RawSquare};
pub(super) use tag::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `[Name "value"]`. Without its quotes it may be a remark, such as `[Diagram 3]`.
    Tag {
        quoted: bool,
    },
    /// A FEN that stands alone.
    Fen,
    /// `/FEN "…"/`
    Setup,
    /// A comment, including its braces or its `%`.
    Comment,
    /// `12.`, or with `second` set, `12...`
    Number {
        value: u16,
        second: bool,
    },
    /// Digits alone: a move number with no dot, or part of a remark.
    Integer(u16),
    Move(RawMove),
    /// `!?` or `(?)`
    Mark,
    Nag(u16),
    /// The end of a game or, close behind a move, "only move".
    Star,
    Result,
    /// `(`. The splitter sets `length` to the distance in tokens to the matching `)`.
    Open {
        length: u32,
    },
    Close,
    /// An evaluation such as `+-` or `=`, or the letter of a note: `---A`.
    Symbol,
    Word,
    /// Text that begins like a move, but is not single_char.
    Malformed,
    Error(SyntaxError),
}

/// An error after which the line of play cannot be read further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SyntaxError {
    UnclosedComment,
    UnopenedComment,
    CommentTooLong,
    UnclosedVariation,
    UnopenedVariation,
    TooDeep,
    GameTooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// The line breaks since the token before: 0, 1, or 2 for a blank line.
    pub line_breaks: u8,
}

impl Token {
    pub fn text(self, source: &str) -> &str {
        &source[self.start..self.end]
    }

    /// The move that this token is, if it is single_char.
    #[inline]
    pub fn raw_move(self) -> Option<RawMove> {
        if let Kind::Move(raw) = self.kind { Some(raw) } else { None }
    }

    /// A comment's text, without its delimiters.
    pub fn comment(self, source: &str) -> &str {
        let text = self.text(source);
        match text.strip_prefix(['{', '｛']) {
            Some(inside) => inside.strip_suffix(['}', '｝']).unwrap_or(inside),
            None => text.trim_start_matches(['%', '％', ';', '；']),
        }
    }
}

/// An iterator over tokens. To look ahead, copy it and advance the copy.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        self.fast_token().or_else(|| self.general_token())
    }
}

impl<'a> Lexer<'a> {
    #[inline(never)]
    fn general_token(&mut self) -> Option<Token> {
        let mut line_breaks = 0;
        loop {
            match self.peek()? {
                '\n' => line_breaks = 2.min(line_breaks + 1),
                '\0'..=' ' | '.' | ',' | '…' => {}
                // A game that was quoted in an email.
                '>' if line_breaks > 0 || self.at == 0 => {}
                ';' if self.semicolon_separates() => {}
                first => {
                    let start = self.at;
                    let kind = self.token(first);
                    return Some(Token { kind, start, end: self.at, line_breaks });
                }
            }
            self.bump();
        }
    }

    pub fn next_kind(mut self) -> Option<Kind> {
        self.next().map(|token| token.kind)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next character, or the ASCII single_char that it stands for.
    #[inline]
    fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ 0..0x80 => Some(char::from(byte)),
            _ => self.rest().chars().next().map(to_ascii),
        }
    }

    #[inline]
    fn bump(&mut self) {
        self.at += match self.text.as_bytes().get(self.at) {
            None => 0,
            Some(0..0x80) => 1,
            Some(first) => first.leading_ones() as usize,
        };
    }

    #[inline]
    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.peek().filter(|&c| wanted(c)).inspect(|_| self.bump())
    }

    #[inline]
    fn eat_all(&mut self, wanted: impl Fn(char) -> bool) -> usize {
        std::iter::from_fn(|| self.eat(&wanted)).count()
    }

    /// Consumes `word` if it comes next.
    fn eat_word(&mut self, word: &str) -> bool {
        self.attempt(|lexer| {
            word.chars()
                .try_for_each(|wanted| lexer.eat(|c| c.eq_ignore_ascii_case(&wanted)).map(drop))
        })
        .is_some()
    }

    /// Runs `read`, and backtracks if it fails.
    #[inline]
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// The value of a run of digits, and its length.
    #[inline]
    fn digits(&mut self) -> Option<(u16, usize)> {
        self.digits_or_lookalikes(0)
    }

    /// Like [`Lexer::digits`], but reads a Cyrillic `З` as 3 while the value stays below about `max`.
    #[inline]
    fn digits_or_lookalikes(&mut self, max: u16) -> Option<(u16, usize)> {
        let (mut value, mut length) = (0_u16, 0);
        loop {
            let tens = value.saturating_mul(10);
            let ze = |lexer: &mut Self| lexer.cyrillic_digit().filter(|&c| c == '3' && tens < max);
            let Some(digit) = self.eat(|c| c.is_ascii_digit()).or_else(|| self.attempt(ze)) else {
                return (length > 0).then_some((value, length));
            };
            value = tens.saturating_add(digit as u16 - u16::from(b'0'));
            length += 1;
        }
    }

    fn token(&mut self, first: char) -> Kind {
        let special = match first {
            '0'..='9' | '½' => self.numeric(),
            'a'..='z' | 'A'..='Z' => {
                self.attempt(Self::raw_move).map(Kind::Move).or_else(|| self.attempt(Self::fen))
            }
            'З' => self.attempt(Self::begun_by_cyrillic_digit),
            '-' => self.attempt(Self::note_letter).map(|()| Kind::Symbol),
            '{' => Some(self.comment()),
            '%' | ';' => Some(self.rest_of_line()),
            '[' => self.attempt(Self::bracketed),
            '/' => self.attempt(Self::setup),
            '"' | '?' if self.attempt(Self::fen).is_some() => Some(Kind::Fen),
            '!' | '?' => self.marks(),
            '(' => self
                .attempt(Self::marks_in_parentheses)
                .or_else(|| self.single_char(Kind::Open { length: 0 })),
            ')' => self.single_char(Kind::Close),
            '}' => self.single_char(Kind::Error(SyntaxError::UnopenedComment)),
            '*' => self.single_char(Kind::Star),
            '$' => self.attempt(|lexer| {
                lexer.bump();
                lexer.digits().map(|(value, _)| Kind::Nag(value))
            }),
            _ => None,
        };
        special.unwrap_or_else(|| self.word())
    }

    fn single_char(&mut self, kind: Kind) -> Option<Kind> {
        self.bump();
        Some(kind)
    }

    fn numeric(&mut self) -> Option<Kind> {
        let mut number = *self;
        let (value, length) = number.digits_or_lookalikes(200).unwrap_or_default();
        let (dotted, low) = (matches!(number.peek(), Some('.' | '…')), value <= 2);
        if low && let Some(result) = self.attempt(Self::result) {
            return Some(result);
        }
        if dotted && length > 0 {
            *self = number;
            let ellipsis = self.eat(|c| c == '…').is_some();
            let dots = self.eat_all(|c| c == '.');
            return Some(Kind::Number { value, second: ellipsis || dots > 1 });
        }
        if length > 0 && number.attempt(Self::sign_before_move).is_some() {
            *self = number;
            return Some(Kind::Number { value, second: false });
        }
        let raw = self.attempt(Self::raw_move).map(Kind::Move);
        raw.or_else(|| self.attempt(Self::result)).or_else(|| {
            let alone = length > 0 && number.peek().is_none_or(ends_word);
            alone.then(|| *self = number).map(|()| Kind::Integer(value))
        })
    }

    /// Consumes the sign after the move number in `1: 32-28` or `1- 32-28`. A whole move must follow,
    /// since `1- 7` is itself a move.
    #[inline]
    fn sign_before_move(&mut self) -> Option<()> {
        self.eat(|c| matches!(c, ':' | '-' | '/'))?;
        (self.eat_all(|c| c == ' ') > 0).then_some(())?;
        let mut ahead = *self;
        ahead.raw_move()?;
        (!self.text[self.at..ahead.at].contains(char::is_whitespace)).then_some(())
    }

    /// A draw in any spelling, or a score with a 0. That cannot be a move, as there is no square 0.
    fn result(&mut self) -> Option<Kind> {
        let half =
            |lexer: &mut Self| ["1/2", "½", "0.5", "0,5"].iter().any(|half| lexer.eat_word(half));
        let dash = |lexer: &mut Self| {
            let before = lexer.eat_all(|c| c == ' ');
            let sign = lexer.eat(|c| c == '-' || c == ':')?;
            // `Game 1: 1. 11-15` holds no result.
            (lexer.eat_all(|c| c == ' ') == before || sign == '-').then_some(())
        };
        if half(self) {
            self.attempt(|lexer| dash(lexer).filter(|_| half(lexer)));
        } else {
            let (first, _) = self.digits()?;
            dash(self)?;
            let (second, _) = self.digits()?;
            (first.min(second) == 0 && first.max(second) < 20 || (first, second) == (1, 1))
                .then_some(())?;
        }
        self.peek().is_none_or(|c| ends_word(c) || c == '.').then_some(Kind::Result)
    }

    fn marks(&mut self) -> Option<Kind> {
        (self.eat_all(|c| c == '!' || c == '?') > 0).then_some(Kind::Mark)
    }

    fn marks_in_parentheses(&mut self) -> Option<Kind> {
        self.bump();
        self.marks().filter(|_| self.eat(|c| c == ')').is_some())
    }

    /// Whether a `;` is only punctuation between moves. Otherwise it begins a comment, as in chess PGN.
    fn semicolon_separates(mut self) -> bool {
        self.bump();
        self.eat_all(|c| c == ' ' || c == '\t');
        self.peek().is_none_or(|c| c == '\n' || c.is_ascii_digit()) || self.raw_move().is_some()
    }

    fn rest_of_line(&mut self) -> Kind {
        self.at += memchr::memchr(b'\n', self.rest().as_bytes()).unwrap_or(self.rest().len());
        Kind::Comment
    }

    /// A tag, or a command such as `[%clk 0:01:00]` that has lost its braces.
    fn bracketed(&mut self) -> Option<Kind> {
        if self.rest().starts_with("[%") {
            self.at += self.rest().bytes().take(256).position(|byte| byte == b']')? + 1;
            return Some(Kind::Comment);
        }
        let tag = Tag::read(self.rest())?;
        self.at += tag.length;
        Some(Kind::Tag { quoted: tag.quoted })
    }

    fn setup(&mut self) -> Option<Kind> {
        self.bump();
        self.eat_all(|c| c == ' ');
        self.eat_word("FEN").then_some(())?;
        self.eat_all(|c| c != '/' && c != '\n');
        self.eat(|c| c == '/');
        Some(Kind::Setup)
    }

    /// `W:W…` up to the end of the line, or to a comment or a move number on it.
    fn fen(&mut self) -> Option<Kind> {
        let is_color = |c: char| matches!(c, 'W' | 'B' | 'w' | 'b');
        self.eat(|c| c == '"');
        self.eat(|c| is_color(c) || c == '?')?;
        self.eat_all(|c| c == ' ');
        self.eat(|c| c == ':')?;
        self.eat_all(|c| c == ' ');
        let mut last = self.eat(is_color)?;
        // `W: Wiersma` is a player's name, not a FEN.
        let mut name = *self;
        let is_letter = |c: char| c.is_alphabetic() && digit_lookalike(c).is_none();
        if name.eat_all(is_letter) > 2 || name.at > self.at && name.rank().is_none() {
            return None;
        }
        loop {
            let mut ahead = *self;
            let spaced = ahead.eat_all(|c| c == ' ') > 0;
            let belongs = |c: char| {
                c.is_ascii_alphanumeric() || ",:-.\"".contains(c) || digit_lookalike(c).is_some()
            };
            match ahead.eat(belongs) {
                Some(c) if !spaced || ",:-WB".contains(last) || ",:".contains(c) => last = c,
                _ => return Some(Kind::Fen),
            }
            *self = ahead;
        }
    }

    fn word(&mut self) -> Kind {
        let mut ahead = *self;
        ahead.eat(|c| c.is_ascii_alphabetic());
        let like_a_square = ahead.peek().is_some_and(|c| c.is_ascii_digit());
        let start = self.at;
        self.bump();
        self.eat_all(|c| !ends_word(c));
        let word = &self.text[start..self.at];
        if like_a_square {
            Kind::Malformed
        } else if word.chars().all(|c| "+-=/#±∓∞~".contains(to_ascii(c)))
            && !word.chars().all(|c| to_ascii(c) == '-')
        {
            Kind::Symbol
        } else {
            Kind::Word
        }
    }
}

fn ends_word(c: char) -> bool {
    c <= ' ' || matches!(c, '{' | '}' | '(' | ')' | '[' | '*' | ',' | ';')
}

/// Whether `line` begins with `[Name "`.
pub(super) fn starts_with_tag(line: &str) -> bool {
    Tag::head(line.trim_start_matches([' ', '\t', '\u{feff}']))
        .is_some_and(|(_, rest)| rest.starts_with('"'))
}
