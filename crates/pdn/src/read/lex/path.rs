//! A move as it is written, before the variant gives its squares a meaning.

use std::fmt::Write;

use naname_rules::{Square, Variant};

use super::Lexer;

/// One written square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Spot {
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
pub(in crate::read) struct Written {
    pub from: Spot,
    pub to: Spot,
    pub has_landings: bool,
}

impl Spot {
    /// The same place on an 8x8 board that is seen from the other side. A number is not affected, nor
    /// is a name that is no square's, so that a message can quote it.
    pub fn rotated(self) -> Self {
        match self {
            Self::Name { column, rank } if self.square(Variant::English).is_some() => {
                Self::Name { column: 7 - column, rank: 9 - rank }
            }
            Self::Column(column @ 0..8) => Self::Column(7 - column),
            _ => self,
        }
    }

    #[inline]
    pub fn square(self, variant: Variant) -> Option<Square> {
        match self {
            Self::Number(number) => Square::from_number(variant, number),
            Self::Name { column, rank } => {
                variant.square_at(variant.size().checked_sub(rank)?, column)
            }
            Self::Column(_) => None,
        }
    }
}

impl Written {
    /// The squares of the move that `text` is.
    pub fn spots(text: &str) -> Vec<Spot> {
        let mut spots = Vec::new();
        Lexer { text, at: 0 }.path(|spot| spots.push(spot));
        spots
    }

    /// A move with nothing but a dash between its squares.
    pub fn plain(spots: impl IntoIterator<Item = Spot>) -> String {
        let mut plain = String::new();
        for spot in spots {
            let sign = if plain.is_empty() { "" } else { "-" };
            // Writing to a string cannot fail.
            let _ = match spot {
                Spot::Number(number) => write!(plain, "{sign}{number}"),
                Spot::Name { column, rank } => write!(plain, "{sign}{}{rank}", letter(column)),
                Spot::Column(column) => plain.write_char(letter(column)),
            };
        }
        plain
    }
}

fn letter(column: u8) -> char {
    char::from(b'a' + column)
}

const LAST_SQUARE: u16 = 50;

/// No capture has this many hops, so a longer run is not followed to its end.
const MOST_SPOTS: usize = 32;

impl Lexer<'_> {
    pub(super) fn written(&mut self) -> Option<Written> {
        let (mut from, mut to, mut count) = (None, None, 0);
        self.path(|spot| {
            from.get_or_insert(spot);
            to = Some(spot);
            count += 1;
        })?;
        // `8-11Red overstepped` is a move and a remark, while `8-1l` and `8-11-` are slips.
        let mut after = *self;
        let letters = (0..2).map_while(|_| after.eat(char::is_alphabetic)).count();
        let slip = match letters {
            0 => self.peek().is_some_and(|c| c.is_ascii_digit() || c == '-'),
            1 => self.peek().is_some_and(|c| c.is_ascii()),
            _ => false,
        };
        let slip = slip && !self.at_annotation();
        (count > 1 && !slip).then_some(Written { from: from?, to: to?, has_landings: count > 2 })
    }

    #[inline]
    fn path(&mut self, mut visit: impl FnMut(Spot)) -> Option<()> {
        // Some mark a king's move: `K22-18`.
        self.eat(|c| c == 'K');
        let first = match self.digits_or_ze(LAST_SQUARE) {
            // `3228`
            Some((both, 4)) => {
                let ends = [both / 100, both % 100];
                ends.iter().all(|end| (1..=LAST_SQUARE).contains(end)).then_some(())?;
                ends.into_iter().for_each(|end| visit(Spot::Number(end as u8)));
                return Some(());
            }
            Some(digits) => number(digits)?,
            None => self.attempt(Self::name).or_else(|| self.column().map(Spot::Column))?,
        };
        visit(first);
        let start = self.at;
        for hop in 0..MOST_SPOTS {
            if hop > 0 && self.at_win_mark(start) {
                break;
            }
            let Some(spot) = self.attempt(|lexer| lexer.hop(first, hop == 0)) else { break };
            visit(spot);
        }
        Some(())
    }

    /// Tells the `X` in `32x23X 2-0` or `c3:e5X f6-g5` from the sign in `29x22x 15x6`, where an
    /// editor broke the line. The move's signs so far begin at `start`.
    #[inline]
    fn at_win_mark(mut self, start: usize) -> bool {
        let so_far = &self.text[start..self.at];
        self.eat_all(|c| c == ' ');
        let mark = self.rest().chars().next();
        if self.eat(|c| c == 'x' || c == 'X').is_none() || self.eat_all(|c| c <= ' ') == 0 {
            return false;
        }
        let mut next = self;
        let begins_move = next.digits_or_ze(LAST_SQUARE).is_some() || next.name().is_some();
        let has_sign = next.eat(|c| matches!(c, '-' | 'x' | ':')).is_some()
            && next.peek().is_some_and(char::is_alphanumeric);
        self.result().is_some() || begins_move && has_sign && !so_far.contains(|c| Some(c) == mark)
    }

    #[inline]
    fn hop(&mut self, first: Spot, is_first: bool) -> Option<Spot> {
        let is_space = |c: char| c == ' ' || c == '\t';
        let before = self.eat_all(is_space);
        let sign = self.eat(|c| matches!(c, '-' | 'x' | 'X' | ':'));
        let spaced = before + sign.map_or(0, |_| self.eat_all(|c| is_space(c) || c == '\n')) > 0;
        // In `32-28 - 18-23` the lone dash is no part of a move.
        if spaced && (sign.is_none() || sign == Some('-') && before > 0 && !is_first) {
            return None;
        }
        let spot = match first {
            Spot::Number(_) => number(sign.and(self.digits_or_ze(LAST_SQUARE))?)?,
            _ => self.name()?,
        };
        // Nor is the move number in `32- 19. 18-23`.
        (!spaced || self.peek() != Some('.')).then_some(spot)
    }

    fn column(&mut self) -> Option<u8> {
        let letter = self.eat(|c| matches!(c, 'a'..='j' | 'A'..='J'))?;
        Some(letter.to_ascii_lowercase() as u8 - b'a')
    }

    fn name(&mut self) -> Option<Spot> {
        let column = self.column()?;
        self.rank().map(|rank| Spot::Name { column, rank })
    }

    pub(super) fn rank(&mut self) -> Option<u8> {
        match self.digits() {
            Some((rank, length)) => (length <= 2).then_some(rank as u8),
            None => self.cyrillic_digit().map(|digit| digit as u8 - b'0'),
        }
    }
}

fn number((value, length): (u16, usize)) -> Option<Spot> {
    (length <= 2 && value > 0).then_some(Spot::Number(value as u8))
}
