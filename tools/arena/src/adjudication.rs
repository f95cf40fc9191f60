//! Ends a game early when both engines agree on how it stands.

use naname_rules::Color;

/// How many consecutive scores of each engine must agree on a win, and on a draw.
const WIN_MOVES: usize = 3;
const DRAW_MOVES: usize = 8;
/// No draw is adjudicated before this ply, since level scores are normal early in a game.
const DRAW_FROM_PLY: usize = 60;

/// Margins in men. With neither, every game is played out.
#[derive(Clone, Copy)]
pub struct Adjudication {
    pub win: Option<f64>,
    pub draw: Option<f64>,
}

/// The scores that each engine has reported so far, from its own side. NaN where it reported none.
#[derive(Default)]
pub struct Scores {
    white: Vec<f64>,
    black: Vec<f64>,
}

impl Scores {
    pub fn push(&mut self, side: Color, score: Option<f64>) {
        let scores = if side == Color::White { &mut self.white } else { &mut self.black };
        scores.push(score.unwrap_or(f64::NAN));
    }

    /// Whether the last `moves` scores of both sides, seen from White's, all pass `test`.
    fn agree(&self, moves: usize, test: impl Fn(f64) -> bool) -> bool {
        [(&self.white, 1.0), (&self.black, -1.0)].iter().all(|(scores, sign)| {
            scores.iter().rev().take_while(|&score| test(sign * score)).count() >= moves
        })
    }
}

impl Adjudication {
    /// The winner, or `Some(None)` for a draw, if the game need not go on.
    pub fn result(&self, scores: &Scores, ply: usize) -> Option<Option<Color>> {
        let ahead = |sign: f64| {
            self.win.is_some_and(|margin| scores.agree(WIN_MOVES, |score| sign * score >= margin))
        };
        let level = |margin| scores.agree(DRAW_MOVES, |score| score.abs() <= margin);
        if ahead(1.0) {
            Some(Some(Color::White))
        } else if ahead(-1.0) {
            Some(Some(Color::Black))
        } else {
            (ply >= DRAW_FROM_PLY && self.draw.is_some_and(level)).then_some(None)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_engines_must_agree_for_long_enough() {
        let rule = Adjudication { win: Some(2.0), draw: Some(0.1) };
        let result = |white: f64, black: f64, moves, ply| {
            let scores = Scores { white: vec![white; moves], black: vec![black; moves] };
            assert_eq!(Adjudication { win: None, draw: None }.result(&scores, ply), None);
            rule.result(&scores, ply)
        };
        assert_eq!(result(3.0, -2.0, 3, 20), Some(Some(Color::White)));
        assert_eq!(result(-3.0, 2.0, 3, 20), Some(Some(Color::Black)));
        assert_eq!(result(3.0, -2.0, 2, 20), None);
        assert_eq!(result(3.0, 3.0, 9, 90), None);
        assert_eq!(result(3.0, f64::NAN, 9, 90), None);
        assert_eq!(result(0.1, 0.0, 8, 60), Some(None));
        assert_eq!(result(0.1, 0.0, 8, 59), None);
        assert_eq!(result(0.1, 0.0, 7, 60), None);
        assert_eq!(result(0.0, 0.2, 8, 60), None);
    }
}
