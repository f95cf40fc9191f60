//! Replays a game's main line under the rules of one variant, to see how far it is legal there.

use naname_rules::{Color, FenError, FenWarning, MoveError, Position, Variant};

use super::{
    lex::Kind, notation::Notation, orientation::Orientation, resolver::MoveResolver, split::RawGame,
};

pub(super) struct Start {
    pub position: Position,
    pub orientation: Orientation,
    pub repairs: Vec<FenWarning>,
    pub turn_is_guessed: bool,
}

impl Start {
    /// The position that the game begins in.
    pub fn of(raw_game: &RawGame<'_>, variant: Variant) -> Result<Self, FenError> {
        let orientation = Orientation::of(raw_game, variant);
        let start =
            |(position, repairs)| Self { position, orientation, repairs, turn_is_guessed: false };
        let Some(fen) = raw_game.fen() else {
            return Ok(start((Position::start(variant), Vec::new())));
        };
        let Some(pieces) = fen.strip_prefix('?') else {
            return orientation.position(fen, variant).map(start);
        };
        let white_starts = orientation.written_as(variant).first_mover() == Color::White;
        let turn = if white_starts { 'W' } else { 'B' };
        let mut start = start(orientation.position(&format!("{turn}{pieces}"), variant)?);
        let passed = start.position.with_turn_passed();
        let plies = |position| play(start.notation(raw_game), raw_game, position).plies;
        let (own, other) = (plies(start.position), plies(passed));
        if other > own {
            start.position = passed;
        }
        start.turn_is_guessed = other == own;
        Ok(start)
    }

    /// The board is never rotated here, or a Russian game could be taken for an English one.
    fn notation<'a>(&self, raw_game: &RawGame<'a>) -> Notation<'a> {
        Notation { source: raw_game.text, orientation: self.orientation }
    }
}

/// The FEN within `/FEN "…"/`.
pub(super) fn setup_fen(text: &str) -> &str {
    let after_name = text.split_once(['N', 'n', 'Ｎ', 'ｎ']).map_or(text, |(_, fen)| fen);
    after_name.trim_end_matches(['/', '／'])
}

/// The result of replaying the main line under the rules of one variant.
pub(super) struct Trial {
    pub variant: Variant,
    pub plies: usize,
    /// The last position that was reached, unless the FEN does not fit.
    pub end: Option<Position>,
    pub error: Option<MoveError>,
    pub is_legal: bool,
}

impl Trial {
    pub fn of(raw_game: &RawGame<'_>, variant: Variant) -> Self {
        let bad_fen = Self { variant, plies: 0, end: None, error: None, is_legal: false };
        Start::of(raw_game, variant)
            .map_or(bad_fen, |start| play(start.notation(raw_game), raw_game, start.position))
    }

    /// Whether the game is legal in `variant`, or is so with the board seen from the other side.
    pub fn allows(raw_game: &RawGame<'_>, variant: Variant) -> bool {
        Start::of(raw_game, variant).is_ok_and(|Start { position, orientation, .. }| {
            play(Notation::of(raw_game, &position, orientation), raw_game, position).is_legal
        })
    }
}

fn play(notation: Notation<'_>, raw_game: &RawGame<'_>, mut position: Position) -> Trial {
    let variant = position.variant();
    let (mut plies, mut error, mut is_legal) = (0, None, true);
    let mut resolver = MoveResolver::new(notation);
    let (mut later, mut numbered) = (&raw_game.tokens[..], false);
    while let Some(token) = resolver.advance(&position, &mut later) {
        match token.kind {
            Kind::Move(raw) => match resolver.read(&position, raw, token, later) {
                Ok(Some(mv)) => (position, plies) = (position.play_unchecked(mv), plies + 1),
                Ok(None) => {}
                // An ambiguous move is a fault of the text, and no evidence against the variant.
                Err(MoveError::Ambiguous(_)) => break,
                Err(refused) => (error, is_legal) = (Some(refused), false),
            },
            Kind::Setup => {
                match notation.orientation.position(setup_fen(token.text(raw_game.text)), variant) {
                    Ok((setup, _)) => position = setup,
                    Err(_) => is_legal = false,
                }
            }
            Kind::Word | Kind::Malformed | Kind::Error(_) if plies > 0 => break,
            Kind::Malformed if numbered => break,
            _ => {}
        }
        numbered = matches!(token.kind, Kind::Number { .. });
        if !is_legal {
            break;
        }
    }
    Trial { variant, plies, end: Some(position), error, is_legal }
}
