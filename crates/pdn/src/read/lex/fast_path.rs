//! A fast path for the moves and move numbers that programs write, which are most of any file.

use super::{Kind, Lexer, RawMove, RawSquare, Token};

impl Lexer<'_> {
    /// Reads ` 12. `, ` 32-28 ` or ` c3xe5 ` as [`Lexer::general_token`] would. Returns `None` for all else.
    #[inline(always)]
    pub(super) fn fast_token(&mut self) -> Option<Token> {
        let [gap @ (b' ' | b'\n'), bytes @ ..] = self.text.as_bytes().get(self.at..)? else {
            return None;
        };
        let (kind, after) = match square(bytes)? {
            (RawSquare::Number(number), [b'.', after @ ..])
                if matches!(after, [b' ' | b'\n', ..]) =>
            {
                (Kind::Number { value: number.into(), second: false }, after)
            }
            (from, [b'-' | b'x' | b':', rest @ ..]) => {
                let (to, after) = square(rest)?;
                let same_notation = from.is_algebraic() == to.is_algebraic();
                // More squares may follow a space, and `1-1` is a draw.
                let ends = matches!(after, [b'\n', ..] | [b' ', b'0'..=b'9' | b'a'..=b'j' | b'{' | b'\n', ..]);
                (same_notation && ends && from != to).then_some(())?;
                (Kind::Move(RawMove { from, to, has_landings: false }), after)
            }
            _ => return None,
        };
        let start = self.at + 1;
        self.at = self.text.len() - after.len();
        Some(Token { kind, start, end: self.at, line_breaks: u8::from(*gap == b'\n') })
    }
}

#[inline(always)]
fn square(bytes: &[u8]) -> Option<(RawSquare, &[u8])> {
    match bytes {
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', rest @ ..] => {
            Some((RawSquare::Number(10 * (tens - b'0') + (units - b'0')), rest))
        }
        [units @ b'1'..=b'9', rest @ ..] => Some((RawSquare::Number(units - b'0'), rest)),
        [column @ b'a'..=b'j', rank @ b'1'..=b'9', rest @ ..] => {
            Some((RawSquare::Name { column: column - b'a', rank: rank - b'0' }, rest))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Lexer;

    #[test]
    fn the_fast_path_agrees_with_the_general_lexer() {
        let pieces = [" ", "\n", "0", "1", "2", "32", "c3", "b", "-", "x", ":", ".", "{"];
        let mut taken = 0;
        for mut choice in 0..pieces.len().pow(5) {
            let mut text = String::from(" ");
            for _ in 0..5 {
                text += pieces[choice % pieces.len()];
                choice /= pieces.len();
            }
            let mut lexer = Lexer { text: &text, at: 0 };
            let mut general = lexer;
            if let Some(token) = lexer.fast_token() {
                assert_eq!(
                    (Some(token), lexer.at),
                    (general.general_token(), general.at),
                    "{text:?}"
                );
                taken += 1;
            }
        }
        assert!(taken > 1000);
    }
}
