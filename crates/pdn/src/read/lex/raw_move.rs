//! A move as it is written, before the variant gives its squares a meaning.

use std::fmt::Write;

use super::Lexer;

/// One written square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum RawSquare {
    Number(u8),
    Name {
        column: u8,
        rank: u8,
    },
    /// The start of a short move such as `cd4`.
    Column(u8),
}

/// The ends of a move. Any landing squares between them are read from the text when needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) struct RawMove {
    pub from: RawSquare,
    pub to: RawSquare,
    pub has_landings: bool,
}

impl RawSquare {
    /// Whether it is written with a letter, and not as a number.
    #[inline]
    pub fn is_algebraic(self) -> bool {
        !matches!(self, Self::Number(_))
    }
}

impl RawMove {
    /// The squares of the move that `text` is.
    pub fn squares(text: &str) -> Vec<RawSquare> {
        let mut squares = Vec::new();
        Lexer { text, at: 0 }.path(|square| squares.push(square));
        squares
    }

    /// Writes the squares in ASCII with dashes between them, as the rules' parser reads a move.
    pub fn normalized(squares: impl IntoIterator<Item = RawSquare>) -> String {
        let mut plain = String::new();
        for square in squares {
            let sign = if plain.is_empty() { "" } else { "-" };
            // Writing to a string cannot fail.
            let _ = match square {
                RawSquare::Number(number) => write!(plain, "{sign}{number}"),
                RawSquare::Name { column, rank } => write!(plain, "{sign}{}{rank}", letter(column)),
                RawSquare::Column(column) => plain.write_char(letter(column)),
            };
        }
        plain
    }
}

fn letter(column: u8) -> char {
    char::from(b'a' + column)
}

/// The highest square number on any board.
const LAST_SQUARE: u16 = 50;

/// No capture has this many hops, so the lexer stops there.
const MAX_HOPS: usize = 32;

impl Lexer<'_> {
    pub(super) fn raw_move(&mut self) -> Option<RawMove> {
        let (mut from, mut to, mut count) = (None, None, 0);
        self.path(|square| {
            from.get_or_insert(square);
            to = Some(square);
            count += 1;
        })?;
        // `8-11Red overstepped` is a move and a remark, while `8-1l` and `8-11-` are typos.
        let mut after = *self;
        let letters = (0..2).map_while(|_| after.eat(char::is_alphabetic)).count();
        let is_typo = match letters {
            0 => self.peek().is_some_and(|c| c.is_ascii_digit() || c == '-'),
            1 => self.peek().is_some_and(|c| c.is_ascii()),
            _ => false,
        };
        let is_typo = is_typo && !self.at_annotation();
        (count > 1 && !is_typo).then_some(RawMove { from: from?, to: to?, has_landings: count > 2 })
    }

    #[inline]
    fn path(&mut self, mut visit: impl FnMut(RawSquare)) -> Option<()> {
        // Some writers mark a king's move: `K22-18`.
        self.eat(|c| c == 'K');
        let first = match self.digits_or_lookalikes(LAST_SQUARE) {
            // `3228`
            Some((both, 4)) => {
                let ends = [both / 100, both % 100];
                ends.iter().all(|end| (1..=LAST_SQUARE).contains(end)).then_some(())?;
                ends.into_iter().for_each(|end| visit(RawSquare::Number(end as u8)));
                return Some(());
            }
            Some(digits) => number(digits)?,
            None => self.attempt(Self::name).or_else(|| self.column().map(RawSquare::Column))?,
        };
        visit(first);
        let start = self.at;
        for hop in 0..MAX_HOPS {
            if hop > 0 && self.at_win_mark(start) {
                break;
            }
            let Some(square) = self.attempt(|lexer| lexer.hop(first, hop == 0)) else { break };
            visit(square);
        }
        Some(())
    }

    /// Whether an `x` that comes next marks a win, as in `32x23X 2-0` or `c3:e5X f6-g5`. It may also
    /// be a separator, as in `29x22x 15x6`, where an editor broke the line. `start` is the offset of
    /// the move's first separator.
    #[inline]
    fn at_win_mark(mut self, start: usize) -> bool {
        let so_far = &self.text[start..self.at];
        self.eat_all(|c| c == ' ');
        let mark = self.rest().chars().next();
        if self.eat(|c| c == 'x' || c == 'X').is_none() || self.eat_all(|c| c <= ' ') == 0 {
            return false;
        }
        let mut next = self;
        let begins_move = next.digits_or_lookalikes(LAST_SQUARE).is_some() || next.name().is_some();
        let has_sign = next.eat(|c| matches!(c, '-' | 'x' | ':')).is_some()
            && next.peek().is_some_and(char::is_alphanumeric);
        self.result().is_some() || begins_move && has_sign && !so_far.contains(|c| Some(c) == mark)
    }

    #[inline]
    fn hop(&mut self, first: RawSquare, is_first: bool) -> Option<RawSquare> {
        let is_space = |c: char| c == ' ' || c == '\t';
        let before = self.eat_all(is_space);
        let sign = self.eat(|c| matches!(c, '-' | 'x' | 'X' | ':'));
        let spaced = before + sign.map_or(0, |_| self.eat_all(|c| is_space(c) || c == '\n')) > 0;
        // In `32-28 - 18-23` the lone dash is not part of a move.
        if spaced && (sign.is_none() || sign == Some('-') && before > 0 && !is_first) {
            return None;
        }
        let square = match first {
            RawSquare::Number(_) => number(sign.and(self.digits_or_lookalikes(LAST_SQUARE))?)?,
            _ => self.name()?,
        };
        // In `32- 19. 18-23` the 19 is a move number, not a square.
        (!spaced || self.peek() != Some('.')).then_some(square)
    }

    fn column(&mut self) -> Option<u8> {
        let letter = self.eat(|c| matches!(c, 'a'..='j' | 'A'..='J'))?;
        Some(letter.to_ascii_lowercase() as u8 - b'a')
    }

    fn name(&mut self) -> Option<RawSquare> {
        let column = self.column()?;
        self.rank().map(|rank| RawSquare::Name { column, rank })
    }

    pub(super) fn rank(&mut self) -> Option<u8> {
        match self.digits() {
            Some((rank, length)) => (length <= 2).then_some(rank as u8),
            None => self.cyrillic_digit().map(|digit| digit as u8 - b'0'),
        }
    }
}

fn number((value, length): (u16, usize)) -> Option<RawSquare> {
    (length <= 2 && value > 0).then_some(RawSquare::Number(value as u8))
}
