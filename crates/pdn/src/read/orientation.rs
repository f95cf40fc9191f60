//! Which way round a record has the board, where that is not the variant's own way.

use std::borrow::Cow;

use naname_rules::{Bitboard, Color, FenError, FenWarning, Position, Square, Variant};

use super::{
    drawings,
    lex::RawSquare,
    notation::{Notation, first_move, resolve},
    split::RawGame,
};
use crate::{
    GameResult, Tags,
    game_type::{self, GameType},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Orientation {
    Usual,
    /// Black starts from a1. PlayStrategy writes English games that way. Numbers are as usual.
    Rotated,
    /// The squares and colours are those of Russian draughts: White starts, from a1. This is PDN's
    /// unified form of Pool, and how PlayStrategy writes Pool and Portuguese.
    Unified,
}

/// The variant whose board and colours the unified form borrows.
const UNIFIED: Variant = Variant::Russian;

impl Orientation {
    /// Whether the game is in the unified form. [`Notation::of`] finds a rotated board.
    pub fn of(raw_game: &RawGame<'_>, variant: Variant) -> Self {
        let starter = || game_type::starter(&raw_game.tags);
        if !GameType::of(variant).has_unified_form || starter() == Some(Color::Black) {
            return Self::Usual;
        }
        let is_declared = game_type::is_from_playstrategy(&raw_game.tags)
            || starter().is_some_and(|starter| starter != variant.first_mover());
        let is_unified = match first_move(&raw_game.tokens) {
            None => is_declared,
            // The first move is better evidence than a long GameType, which is often wrong.
            Some((raw, token)) if raw_game.fen().is_none() => {
                let unified = Notation { source: raw_game.text, orientation: Self::Unified };
                let start = Position::start(variant);
                let opens = |it: Notation<'_>| it.matching_moves(&start, raw, token).is_ok();
                if is_declared {
                    !opens(Notation::usual(raw_game.text))
                } else {
                    // Numbers from the far side could be any other game's, unless the tags name
                    // this one. On a mirrored board they could also be Italy's.
                    let is_named = || game_type::stated(&raw_game.tags) == Ok(Some(variant));
                    (raw.to.is_algebraic() || !variant.is_mirrored() && is_named())
                        && opens(unified)
                }
            }
            // The dark squares of a mirrored board are the light ones of the other.
            Some((raw, _)) if variant.is_mirrored() && raw.to.is_algebraic() => {
                resolve(raw.to, UNIFIED).is_some()
            }
            Some(_) => is_declared,
        };
        if is_unified { Self::Unified } else { Self::Usual }
    }

    /// The variant's own name for a square that is written as `square`.
    #[inline(always)]
    pub fn square(self, square: RawSquare, variant: Variant) -> RawSquare {
        if self == Self::Usual { square } else { self.renamed(square, variant) }
    }

    /// A square that is off the board does not change, so that an error message can quote it.
    fn renamed(self, square: RawSquare, variant: Variant) -> RawSquare {
        let size = variant.size();
        match square {
            RawSquare::Name { column, rank }
                if variant.is_mirrored() && column < size && rank <= size =>
            {
                RawSquare::Name { column: size - 1 - column, rank }
            }
            RawSquare::Name { column, rank } if resolve(square, variant).is_some() => {
                RawSquare::Name { column: size - 1 - column, rank: size + 1 - rank }
            }
            RawSquare::Column(column) if column < size => RawSquare::Column(size - 1 - column),
            RawSquare::Number(_) if self == Self::Unified => resolve(square, UNIFIED)
                .and_then(|square| from_unified(square, variant))
                .map_or(square, |square| RawSquare::Number(square.number(variant))),
            _ => square,
        }
    }

    /// The variant in whose colours and squares the record's positions and result are written.
    pub fn written_as(self, variant: Variant) -> Variant {
        if self == Self::Unified { UNIFIED } else { variant }
    }

    /// Whether the record calls the variant's Black White, and its White Black.
    fn swaps_colors(self, variant: Variant) -> bool {
        self.written_as(variant).first_mover() != variant.first_mover()
    }

    fn color(self, written: Color, variant: Variant) -> Color {
        if self.swaps_colors(variant) { !written } else { written }
    }

    /// Reads a FEN of the record.
    pub fn position(
        self,
        fen: &str,
        variant: Variant,
    ) -> Result<(Position, Vec<FenWarning>), FenError> {
        let (written, repairs) = Position::from_fen_with_warnings(self.written_as(variant), fen)?;
        if self != Self::Unified {
            return Ok((written, repairs));
        }
        let moved = |squares: Bitboard| -> Bitboard {
            squares.into_iter().filter_map(|square| from_unified(square, variant)).collect()
        };
        let pieces = |color| moved(written.pieces(self.color(color, variant)));
        let kings = moved(written.kings(Color::White) | written.kings(Color::Black));
        let turn = self.color(written.turn(), variant);
        let (white, black) = (pieces(Color::White), pieces(Color::Black));
        Ok((Position::from_bitboards(variant, turn, white, black, kings)?, repairs))
    }

    /// Reads a result of the record.
    pub fn result(self, text: &str, variant: Variant) -> Option<GameResult> {
        GameResult::parse(self.written_as(variant), text).map(|result| match result {
            GameResult::Win(winner) => GameResult::Win(self.color(winner, variant)),
            GameResult::Draw => result,
        })
    }

    /// A comment of the record, with its clocks and drawings in the variant's colours and squares.
    pub fn comment(self, text: &str, variant: Variant) -> Cow<'_, str> {
        if self != Self::Unified {
            return text.into();
        }
        let number_of = |written: &str| {
            Some(from_unified(Square::parse(UNIFIED, written).ok()?, variant)?.number(variant))
        };
        drawings::renumber(&self.clocks(text, variant), number_of).into()
    }

    /// Puts the times of `[%clock w0:01:00 B0:01:05]` under the right colours.
    fn clocks(self, text: &str, variant: Variant) -> Cow<'_, str> {
        let Some(start) = self.swaps_colors(variant).then(|| text.find("[%clock ")).flatten()
        else {
            return text.into();
        };
        let end = text[start..].find(']').map_or(start, |length| start + length);
        let swapped = text.char_indices().map(|(index, c)| match c {
            _ if !(start..end).contains(&index) => c,
            'w' => 'b',
            'b' => 'w',
            'W' => 'B',
            'B' => 'W',
            _ => c,
        });
        swapped.collect()
    }

    /// Puts the players' names under the colours that they have in `variant`.
    pub fn name_players(self, tags: &mut Tags, variant: Variant) {
        if self.swaps_colors(variant) {
            tags.swap_colors();
        }
        if self != Self::Usual {
            // PlayStrategy names the players in the order in which they move.
            tags.fill_in(variant.first_mover().name(), "P1");
            tags.fill_in((!variant.first_mover()).name(), "P2");
        }
    }
}

/// Mirroring changes only a square's name, so the square moves only if Black is to start from it.
fn from_unified(square: Square, variant: Variant) -> Option<Square> {
    let last = UNIFIED.size() - 1;
    match variant.first_mover() {
        Color::White => Some(square),
        Color::Black => Square::at(last - square.row(), last - square.column()),
    }
}
