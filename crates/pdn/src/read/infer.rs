//! Infers a game's variant from how its squares are written, and from the rules that make its
//! moves legal.

use naname_rules::{
    Color, FenError, FenWarning, MoveError, Position, Refusal, Variant, unstable::to_ascii,
};

use super::{lex::Kind, notation::Notation, resolver::MoveResolver, split::RawGame};
use crate::{Cause, game_type::GameType};

/// How a game's variant is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// Its tags state it.
    Stated,
    /// The caller gave it.
    Given,
    /// The game fits no other.
    Inferred,
    /// The game fits several equally well, or none. Show the variant, and let it be changed.
    Assumed,
}

pub(super) struct Start {
    pub position: Position,
    pub repairs: Vec<FenWarning>,
    pub turn_is_guessed: bool,
}

/// The position that the game begins in.
pub(super) fn start(raw_game: &RawGame<'_>, variant: Variant) -> Result<Start, FenError> {
    let fen = raw_game.tags.get("FEN").unwrap_or_default().trim();
    let start = |(position, repairs)| Start { position, repairs, turn_is_guessed: false };
    if fen.is_empty() || fen == "?" {
        return Ok(start((Position::start(variant), Vec::new())));
    }
    let Some(pieces) = fen.strip_prefix('?') else {
        return Position::from_fen_with_warnings(variant, fen).map(start);
    };
    let turn = if variant.first_mover() == Color::White { 'W' } else { 'B' };
    let mut start = start(Position::from_fen_with_warnings(variant, &format!("{turn}{pieces}"))?);
    let passed = start.position.with_turn_passed();
    let (own, other) = (play(raw_game, start.position).plies, play(raw_game, passed).plies);
    if other > own {
        start.position = passed;
    }
    start.turn_is_guessed = other == own;
    Ok(start)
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
    end: Option<Position>,
    error: Option<MoveError>,
    pub is_legal: bool,
}

impl Trial {
    pub fn of(raw_game: &RawGame<'_>, variant: Variant) -> Self {
        let bad_fen = Self { variant, plies: 0, end: None, error: None, is_legal: false };
        start(raw_game, variant).map_or(bad_fen, |start| play(raw_game, start.position))
    }

    /// Whether the game is legal in `variant`, or is so with the board seen from the other side.
    pub fn allows(raw_game: &RawGame<'_>, variant: Variant) -> bool {
        start(raw_game, variant).is_ok_and(|Start { position, .. }| {
            play_in(Notation::of(raw_game.text, &position, &raw_game.tokens), raw_game, position)
                .is_legal
        })
    }

    /// Whether the replay failed because a man did not make a backward capture, which would be
    /// legal in a game whose men capture forwards only.
    pub fn skips_backward_capture(&self) -> bool {
        let forwards_only = |end: Position| {
            let (white, black) = (end.pieces(Color::White), end.pieces(Color::Black));
            let kings = end.kings(Color::White) | end.kings(Color::Black);
            let size = self.variant.size();
            let &variant =
                Variant::ALL.iter().find(|it| it.size() == size && !it.men_capture_backwards())?;
            Position::from_bitboards(variant, end.turn(), white, black, kings).ok()
        };
        self.error == Some(Refusal::CaptureRequired.into())
            && self.end.and_then(forwards_only).is_some_and(|end| !end.must_capture())
    }
}

/// Replays without rotating the board. With rotation, a Russian game could be taken for an English one.
fn play(raw_game: &RawGame<'_>, position: Position) -> Trial {
    play_in(Notation::usual(raw_game.text), raw_game, position)
}

fn play_in(notation: Notation<'_>, raw_game: &RawGame<'_>, mut position: Position) -> Trial {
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
                match Position::from_fen(variant, setup_fen(token.text(raw_game.text))) {
                    Ok(setup) => position = setup,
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

pub(super) struct Guess {
    pub trial: Trial,
    pub basis: Basis,
    pub warning: Option<Cause>,
}

/// Picks the variant that fits the game best. `usual`, that of the file's other games, breaks a tie.
pub(super) fn guess(raw_game: &RawGame<'_>, usual: Option<Variant>) -> Guess {
    let algebraic = is_algebraic(raw_game);
    let is_usual_notation =
        |variant: Variant| algebraic.is_none_or(|algebraic| algebraic == variant.is_algebraic());
    // A FEN with square names suggests an algebraic variant. One with numbers is common in all.
    let algebraic_fen =
        algebraic.is_none() && raw_game.tags.get("FEN").is_some_and(has_square_names);
    let mut order = Variant::ALL.to_vec();
    order.sort_by_key(|&variant| {
        let rank = GameType::of(variant).guess_rank;
        (
            !is_usual_notation(variant),
            algebraic_fen && !variant.is_algebraic(),
            Some(variant) != usual,
            rank,
        )
    });

    let mut trials: Vec<Trial> = Vec::with_capacity(order.len());
    for variant in order {
        if is_usual_notation(variant)
            || !trials.iter().any(|trial| trial.is_legal && is_usual_notation(trial.variant))
        {
            trials.push(Trial::of(raw_game, variant));
        }
    }
    // A variant that normally uses this notation gets a bonus of four plies, because a few moves
    // can be legal in another variant by chance.
    let score = |trial: &Trial| {
        (
            trial.is_legal,
            trial.end.is_some(),
            trial.plies + 4 * usize::from(is_usual_notation(trial.variant)),
        )
    };
    let best = (0..trials.len()).rev().max_by_key(|&index| score(&trials[index])).unwrap_or(0);
    let trial = trials.remove(best);
    trials.retain(|other| other.is_legal);
    let fen = |trial: &Trial| trial.end.map(|end| end.fen());
    let warning = if !trial.is_legal {
        // Where the file's other games are legal in this variant, a typo is far more likely.
        trial.end.filter(|_| Some(trial.variant) != usual).map(|_| Cause::FitsNone(trial.variant))
    } else if !is_usual_notation(trial.variant) {
        Some(Cause::UnusualNotation(trial.variant))
    } else {
        let differs = |other: &&Trial| trial.plies > 0 && fen(other) != fen(&trial);
        trials.iter().find(differs).map(|other| Cause::AlsoFits(other.variant))
    };
    let is_sure = trial.is_legal && trials.is_empty() && warning.is_none();
    Guess { trial, basis: if is_sure { Basis::Inferred } else { Basis::Assumed }, warning }
}

/// Whether the first move has algebraic squares, or `None` if there is no move.
fn is_algebraic(raw_game: &RawGame<'_>) -> Option<bool> {
    raw_game.tokens.iter().find_map(|token| match token.kind {
        Kind::Move(raw) => Some(raw.to.is_algebraic()),
        _ => None,
    })
}

/// True for `W:Wc3:Bb6`. False for `W:W22:B9`, even with lidraughts' `:H0:F1` after it.
fn has_square_names(fen: &str) -> bool {
    let lists = fen.split([':', '：']).skip(1).map(|list| list.trim().chars().skip(1));
    lists.flatten().any(|c| matches!(to_ascii(c).to_ascii_lowercase(), 'a'..='j'))
}
