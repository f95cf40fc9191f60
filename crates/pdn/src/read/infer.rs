//! Works out the variant of a game from its squares, and from which rules make its moves legal.

use naname_rules::{
    Color, FenError, FenWarning, MoveError, Position, Refusal, Variant, unstable::to_ascii,
};

use super::{
    cursor::Cursor,
    fit::{self, Notation},
    lex::Kind,
    split::Draft,
};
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
pub(super) fn start(draft: &Draft<'_>, variant: Variant) -> Result<Start, FenError> {
    let fen = draft.tags.get("FEN").unwrap_or_default().trim();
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
    let (opener, other) = (play(draft, start.position).plies, play(draft, passed).plies);
    if other > opener {
        start.position = passed;
    }
    start.turn_is_guessed = other == opener;
    Ok(start)
}

/// The FEN within `/FEN "…"/`.
pub(super) fn setup_fen(text: &str) -> &str {
    let after_name = text.split_once(['N', 'n', 'Ｎ', 'ｎ']).map_or(text, |(_, fen)| fen);
    after_name.trim_end_matches(['/', '／'])
}

/// How the main line fares in one variant.
pub(super) struct Trial {
    pub variant: Variant,
    pub plies: usize,
    /// The last position that was reached, unless the FEN does not fit.
    end: Option<Position>,
    error: Option<MoveError>,
    pub is_legal: bool,
}

impl Trial {
    pub fn of(draft: &Draft<'_>, variant: Variant) -> Self {
        let unfit = Self { variant, plies: 0, end: None, error: None, is_legal: false };
        start(draft, variant).map_or(unfit, |start| play(draft, start.position))
    }

    /// Whether the game is legal in `variant`, or is so with the board seen from the other side.
    pub fn allows(draft: &Draft<'_>, variant: Variant) -> bool {
        start(draft, variant).is_ok_and(|Start { position, .. }| {
            play_in(Notation::of(draft.text, &position, &draft.tokens), draft, position).is_legal
        })
    }

    /// Whether the game stops where a man could only capture backwards, and did not.
    pub fn skips_backward_capture(&self) -> bool {
        let forwards_only = |end: Position| {
            let (white, black) = (end.pieces(Color::White), end.pieces(Color::Black));
            let kings = end.kings(Color::White) | end.kings(Color::Black);
            Position::from_bitboards(Variant::English, end.turn(), white, black, kings).ok()
        };
        self.error == Some(Refusal::CaptureRequired.into())
            && self.end.and_then(forwards_only).is_some_and(|end| !end.must_capture())
    }
}

/// A guess never rotates the board, since Russian games would then pass for English ones.
fn play(draft: &Draft<'_>, position: Position) -> Trial {
    play_in(Notation::usual(draft.text), draft, position)
}

fn play_in(notation: Notation<'_>, draft: &Draft<'_>, mut position: Position) -> Trial {
    let variant = position.variant();
    let (mut plies, mut error, mut is_legal) = (0, None, true);
    let mut cursor = Cursor::new(notation);
    let (mut later, mut numbered) = (&draft.tokens[..], false);
    while let Some(token) = cursor.advance(&position, &mut later) {
        match token.kind {
            Kind::Move(written) => match cursor.read(&position, written, token, later) {
                Ok(Some(mv)) => (position, plies) = (position.play_unchecked(mv), plies + 1),
                Ok(None) => {}
                // The text is at fault then, and not the rules.
                Err(MoveError::Ambiguous(_)) => break,
                Err(refused) => (error, is_legal) = (Some(refused), false),
            },
            Kind::Setup => match Position::from_fen(variant, setup_fen(token.text(draft.text))) {
                Ok(setup) => position = setup,
                Err(_) => is_legal = false,
            },
            Kind::Word | Kind::Malformed | Kind::Broken(_) if plies > 0 => break,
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
    pub doubt: Option<Cause>,
}

/// `usual` is the variant of the file's other games, which breaks a tie.
pub(super) fn guess(draft: &Draft<'_>, usual: Option<Variant>) -> Guess {
    let algebraic = is_algebraic(draft);
    let is_native =
        |variant: Variant| algebraic.is_none_or(|algebraic| algebraic == variant.is_algebraic());
    // A numeric diagram is nothing unusual in any variant.
    let diagram = algebraic.is_none() && draft.tags.get("FEN").is_some_and(has_square_names);
    let mut order = Variant::ALL.to_vec();
    order.sort_by_key(|&variant| {
        let rank = GameType::of(variant).guess_rank;
        (!is_native(variant), diagram && !variant.is_algebraic(), Some(variant) != usual, rank)
    });

    let mut trials: Vec<Trial> = Vec::with_capacity(order.len());
    for variant in order {
        if is_native(variant)
            || !trials.iter().any(|trial| trial.is_legal && is_native(trial.variant))
        {
            trials.push(Trial::of(draft, variant));
        }
    }
    // In an unusual notation, a few more legal moves prove nothing.
    let merit = |trial: &Trial| {
        (
            trial.is_legal,
            trial.end.is_some(),
            trial.plies + 4 * usize::from(is_native(trial.variant)),
        )
    };
    let best = (0..trials.len()).rev().max_by_key(|&index| merit(&trials[index])).unwrap_or(0);
    let trial = trials.remove(best);
    trials.retain(|rival| rival.is_legal);
    let fen = |trial: &Trial| trial.end.map(|end| end.fen());
    let doubt = if !trial.is_legal {
        // Where the file's other games are legal in this variant, a slip is far more likely.
        trial.end.filter(|_| Some(trial.variant) != usual).map(|_| Cause::FitsNone(trial.variant))
    } else if !is_native(trial.variant) {
        Some(Cause::UnusualNotation(trial.variant))
    } else {
        let differs = |rival: &&Trial| trial.plies > 0 && fen(rival) != fen(&trial);
        trials.iter().find(differs).map(|rival| Cause::AlsoFits(rival.variant))
    };
    let is_sure = trial.is_legal && trials.is_empty() && doubt.is_none();
    Guess { trial, basis: if is_sure { Basis::Inferred } else { Basis::Assumed }, doubt }
}

/// How the moves are written, if there are any.
fn is_algebraic(draft: &Draft<'_>) -> Option<bool> {
    draft.tokens.iter().find_map(|token| match token.kind {
        Kind::Move(written) => Some(fit::is_native(written.to, Variant::Russian)),
        _ => None,
    })
}

/// Tells `W:Wc3:Bb6` from `W:W22:B9`, and from lidraughts' `:H0:F1`.
fn has_square_names(fen: &str) -> bool {
    let lists = fen.split([':', '：']).skip(1).map(|list| list.trim().chars().skip(1));
    lists.flatten().any(|c| matches!(to_ascii(c).to_ascii_lowercase(), 'a'..='j'))
}
