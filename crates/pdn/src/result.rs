use naname_rules::{Color, Variant};

use crate::game_type::GameType;

/// How a game ended.
///
/// ```
/// use naname_pdn::GameResult;
/// use naname_rules::{Color, Variant};
///
/// let won = GameResult::Win(Color::White);
/// assert_eq!(won.text(Variant::International), "2-0");
/// assert_eq!(GameResult::parse(Variant::English, "0-1"), Some(won));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// This side won.
    Win(Color),
    /// Neither did.
    Draw,
}

impl GameResult {
    /// A win for `winner`, or a draw if there is none.
    pub fn from_winner(winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, Self::Win)
    }

    /// Reads a result in the points of either board: `1-0`, `2:0`, `½-½`, `1-1`. The first figure
    /// is the first mover's, so in English draughts `1-0` means that Black won. It also reads
    /// `White wins` and `Draw`.
    pub fn parse(variant: Variant, text: &str) -> Option<Self> {
        let plain = text.chars().map(naname_rules::unstable::to_ascii).filter(|&c| c != ' ');
        let plain: String =
            plain.map(|c| if c == ':' { '-' } else { c.to_ascii_lowercase() }).collect();
        match plain.as_str() {
            "1-0" | "2-0" => Some(Self::Win(variant.first_mover())),
            "0-1" | "0-2" => Some(Self::Win(!variant.first_mover())),
            "1-1" | "1/2-1/2" | "1/2" | "½-½" | "½" | "0.5-0.5" | "0,5-0,5" => Some(Self::Draw),
            "draw" | "drawn" | "remise" | "pari" | "patta" | "=" => Some(Self::Draw),
            "whitewins" | "whitewon" | "biancovince" => Some(Self::Win(Color::White)),
            "blackwins" | "blackwon" | "nerovince" => Some(Self::Win(Color::Black)),
            _ => None,
        }
    }

    /// The result as `variant` writes it: `2-0` on 10x10, and `1-0` on 8x8.
    pub fn text(self, variant: Variant) -> &'static str {
        let [first, draw, second] = GameType::of(variant).results;
        match self {
            Self::Win(winner) if winner == variant.first_mover() => first,
            Self::Win(_) => second,
            Self::Draw => draw,
        }
    }
}
