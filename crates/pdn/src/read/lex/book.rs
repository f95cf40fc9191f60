//! Notation found in books: the mark of a win, letters that refer to footnotes, and the Cyrillic
//! letters that OCR produces in place of digits.

use naname_rules::unstable::{digit_lookalike, to_ascii};

use super::{Kind, Lexer, ends_word};

impl Lexer<'_> {
    /// The `З` of `еЗ-d4` or `еЗхd4`, but not that of a word such as `Здесь`.
    #[inline]
    pub(super) fn cyrillic_digit(&mut self) -> Option<char> {
        let digit = digit_lookalike(self.peek()?)?;
        let mut after = *self;
        after.bump();
        let next = after;
        // At most the sign of a capture and the next column stand between two digits of a move.
        after.eat(|c| c == 'x' || c == 'X');
        after.eat(|c| matches!(c, 'a'..='j' | 'A'..='J'));
        let in_move = match after.peek() {
            Some(c) if c.is_ascii_digit() || digit_lookalike(c).is_some() => true,
            following => {
                let only_win_mark = is_win_mark(&self.text[next.at..after.at]);
                (after.at == next.at || only_win_mark)
                    && !following.is_some_and(char::is_alphabetic)
            }
        };
        in_move.then(|| *self = next).map(|()| digit)
    }

    /// `З2-28`, or the number in `З. c3-d4`. Before anything but a move, `З.` is an initial.
    pub(super) fn begun_by_cyrillic_digit(&mut self) -> Option<Kind> {
        let kind = self.numeric()?;
        let mut ahead = *self;
        ahead.eat_all(|c| c <= ' ' || c == '.');
        match kind {
            Kind::Move(_) => Some(kind),
            Kind::Number { .. } => ahead.raw_move().map(|_| kind),
            _ => None,
        }
    }

    /// `---A`, `-b`, `- C`, `---(D)`, `---A,B` or `--12`, which point to notes below the game.
    pub(super) fn note_letter(&mut self) -> Option<()> {
        let dashes = self.eat_all(|c| c == '-');
        (dashes > 0).then_some(())?;
        let spaced = self.eat(|c| c == ' ').is_some();
        let opened = !spaced && self.eat(|c| c == '(').is_some();
        let is_capital = self.peek().is_some_and(char::is_uppercase);
        let letters =
            self.eat_all(|c| c.is_alphabetic() && (!spaced || c.is_uppercase() == is_capital));
        let digits = self.eat_all(|c| c.is_ascii_digit());
        // With a single dash, `-12` or `-k5` is more likely a mistyped square.
        let numbered = digits <= 2 && dashes > 1 && !spaced;
        (letters <= 2 && letters + digits > 0 && (digits == 0 || numbered)).then_some(())?;
        (!opened || self.eat(|c| c == ')').is_some()).then_some(())?;
        let ends = |lexer: &Self| lexer.peek().is_none_or(|c| ends_word(c) || ".:!?".contains(c));
        let another = |lexer: &mut Self| {
            (lexer.eat_all(|c| c == ',' || c == '-') > 0).then_some(())?;
            let spaced = lexer.eat(|c| c == ' ').is_some();
            lexer.eat(|c| c.is_ascii_uppercase())?;
            (!spaced || lexer.is_before_move()).then_some(())?;
            (ends(lexer) || lexer.peek() == Some('-')).then_some(())
        };
        while self.attempt(another).is_some() {}
        // `- A. Long` is a player, and `-- a draw` a remark.
        let may_be_prose = spaced && (dashes == 1 || !is_capital);
        (ends(self) && (!may_be_prose || letters == 1 && self.is_before_move())).then_some(())?;
        self.eat(|c| c == ':');
        Some(())
    }

    /// Whether what follows begins like a move or a move number. Reading it in full could recurse.
    fn is_before_move(mut self) -> bool {
        self.eat_all(|c| c <= ' ' || c == ',') > 0
            && self.digits().is_some()
            && self.peek().is_some_and(|c| "-x:.".contains(c))
    }

    /// Whether a note's letter or the mark of a win comes next.
    pub(super) fn at_annotation(mut self) -> bool {
        if self.eat(|c| c == 'x' || c == 'X').is_some() {
            return self.peek().is_none_or(|c| ends_word(c) || ".!?".contains(c));
        }
        self.note_letter().is_some()
    }
}

/// Whether `word`, standing behind a move, is the `X` by which Russian books say that it wins.
pub(in crate::read) fn is_win_mark(word: &str) -> bool {
    let mut chars = word.chars().map(to_ascii);
    matches!(chars.next(), Some('x' | 'X')) && chars.all(|c| ".!?".contains(c))
}

/// The letter of the note that `line` begins, as in `A---The only move.` or `A) The only move.`
pub(in crate::read) fn note_label(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(char::is_alphabetic);
    let label = &line[..line.len() - rest.len()];
    let sign = rest.trim_start_matches(' ').chars().next().map(to_ascii)?;
    ((1..=2).contains(&label.chars().count()) && "-.:)".contains(sign)).then_some(label)
}
