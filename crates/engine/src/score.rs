use std::{fmt, ops::Neg};

use naname_tables::Value;

/// The score of a side that has just won. A win `n` plies away scores `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// No evaluation goes beyond this, so whatever does is a forced result.
pub(crate) const MAX_EVAL: i32 = 20_000;
/// The score, less its distance, of a table win that a draw rule may yet prevent. It is more than
/// any lead in material among so few pieces.
const LIKELY_WIN: i32 = 2_500;
/// A score from here on is a forced or a likely win, whatever its distance.
pub(crate) const DECISIVE: i32 = LIKELY_WIN - 500;

/// What a position is worth to the side to move: an estimate in hundredths of a man, or a forced
/// result with its distance. A better score compares greater, and `-score` is the other side's.
///
/// ```
/// use naname_engine::Score;
///
/// let ahead = Score::from_hundredths(135);
/// assert_eq!(format!("{ahead} {:>6}", -ahead), "+1.35  -1.35");
/// assert!(ahead > Score::DRAW && ahead.plies_to_win().is_none());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// Level, or drawn.
    pub const DRAW: Self = Self(0);
    /// The side to move has no move, and so has lost.
    pub const LOST: Self = Self(-WIN);

    /// An estimate in hundredths of a man, held within ±20,000.
    pub fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths.clamp(-MAX_EVAL, MAX_EVAL))
    }

    pub(crate) fn proven(value: Value) -> Self {
        Self::of_table(value, WIN)
    }

    pub(crate) fn likely(value: Value) -> Self {
        Self::of_table(value, LIKELY_WIN)
    }

    fn of_table(value: Value, win: i32) -> Self {
        Self(match value {
            Value::Win(plies) => win - i32::from(plies),
            Value::Draw => 0,
            Value::Loss(plies) => i32::from(plies) - win,
        })
    }

    /// What the move that led to this position is worth to its player.
    #[doc(hidden)]
    #[must_use]
    pub const fn a_ply_earlier(self) -> Self {
        Self(if self.0.abs() > MAX_EVAL { self.0.signum() - self.0 } else { -self.0 })
    }

    /// Hundredths of a man. A forced result is ±30,000, less its distance in plies.
    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// The plies until the other side has no move, if the search has found a forced win.
    pub fn plies_to_win(self) -> Option<u32> {
        (self.0 > MAX_EVAL).then(|| WIN.abs_diff(self.0))
    }

    /// The plies until this side has no move, if the search has found a forced loss.
    pub fn plies_to_loss(self) -> Option<u32> {
        (-self).plies_to_win()
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// `+0.35` in men, or `win in 3` and `loss in 2`, counting that side's own moves.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { '-' } else { '+' }, self.0.abs());
        f.pad(&match (self.plies_to_win(), self.plies_to_loss()) {
            (Some(plies), _) => format!("win in {}", plies.div_ceil(2)),
            (_, Some(plies)) => format!("loss in {}", plies / 2),
            _ => format!("{sign}{}.{:02}", size / 100, size % 100),
        })
    }
}

/// The plies to the end of the game, if `score` is a forced result or a likely one by the tables.
#[cfg(feature = "unstable")]
pub fn plies_to_result(score: Score) -> Option<u32> {
    let size = score.0.abs();
    let win = if size > MAX_EVAL { WIN } else { LIKELY_WIN };
    (size >= DECISIVE).then(|| (win - size).max(0).cast_unsigned())
}
