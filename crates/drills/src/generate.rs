//! Generates a drill's positions by rejection sampling: pieces are placed at random until the
//! position shows the theme.

use std::ops::RangeInclusive;

use fastrand::Rng;
use naname_rules::{Bitboard, Color, Game, Position, Square, Variant};
use naname_tables::{Material, Tables, Value, Verdict};

use crate::{
    Drill, Side,
    candidate::Candidate,
    theme::{ExpectedResult, Forces, Theme},
};

/// The rarest theme takes some thousands of tries.
const MAX_TRIES: usize = 1_000_000;

/// Short wins far outnumber long ones. So a length is chosen first, and only that length is
/// accepted for this many tries.
const EXACT_LENGTH_TRIES: usize = 20_000;

impl Drill {
    /// The tables that must be built before [`Self::generate`]. Empty if `variant` has no such drill.
    pub fn materials(self, variant: Variant, side: Side) -> Vec<Material> {
        let forces = Theme::of(self, variant, side).map_or(&[][..], |theme| theme.forces);
        let mut rng = Rng::with_seed(0);
        let positions =
            forces.iter().filter_map(|forces| forces.place_randomly(variant, side, &mut rng));
        positions.map(|position| Material::of(&position)).collect()
    }

    /// A position with the player to move, chosen by `seed`. `None` if a table is missing.
    pub fn generate(self, tables: &Tables, side: Side, seed: u64) -> Option<Position> {
        let variant = tables.variant();
        let theme = Theme::of(self, variant, side)?;
        let mut rng = Rng::with_seed(seed);
        // Chosen before the loop. Otherwise the forces that most often fit the theme would crowd
        // out the others.
        let forces = theme.forces.get(rng.u32(..theme.forces.len().max(1) as u32) as usize)?;
        let with_one_length = theme.expected.with_one_length(&mut rng);
        for tries in 0..MAX_TRIES {
            let expected =
                if tries < EXACT_LENGTH_TRIES { &with_one_length } else { &theme.expected };
            let position = forces.place_randomly(variant, side, &mut rng)?;
            if is_quiet(&position)
                && expected.fits(tables.probe(&position)?)
                && (theme.shows)(&Candidate::new(tables, position))
                && is_proven(tables, position)
            {
                return Some(position);
            }
        }
        None
    }
}

impl ExpectedResult {
    fn with_one_length(&self, rng: &mut Rng) -> Self {
        let mut one_of = |moves: &RangeInclusive<u32>| {
            let chosen = rng.u32(moves.clone());
            chosen..=chosen
        };
        match self {
            Self::Win(moves) => Self::Win(one_of(moves)),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Loss(one_of(moves)),
        }
    }

    fn fits(&self, value: Value) -> bool {
        match (self, value) {
            (Self::Win(moves), Value::Win(plies)) | (Self::Loss(moves), Value::Loss(plies)) => {
                moves.contains(&u32::from(plies).div_ceil(2))
            }
            (Self::Draw, Value::Draw) => true,
            _ => false,
        }
    }
}

impl Forces {
    fn place_randomly(&self, variant: Variant, side: Side, rng: &mut Rng) -> Option<Position> {
        let (mut white, mut black, mut kings) = (Bitboard::EMPTY, Bitboard::EMPTY, Bitboard::EMPTY);
        for (owner, force) in [(Side::Attack, self.attacker), (Side::Defend, self.defender)] {
            let color = owner.color(variant);
            for piece in 0..force.kings + force.men {
                let mut free = variant.squares() & !(white | black);
                let king = piece < force.kings;
                if !king {
                    free &= !variant.crowning_row(color);
                }
                let square = Bitboard::from(pick(free, rng)?);
                *(if color == Color::White { &mut white } else { &mut black }) |= square;
                if king {
                    kings |= square;
                }
            }
        }
        Position::from_bitboards(variant, side.color(variant), white, black, kings).ok()
    }
}

/// Uses a `u32` and not a `usize`, so that a seed gives the same position in 32-bit WebAssembly.
fn pick(squares: Bitboard, rng: &mut Rng) -> Option<Square> {
    squares.into_iter().nth(rng.u32(..squares.count().max(1)) as usize)
}

/// Whether neither side could capture, and the player has more than one move.
fn is_quiet(position: &Position) -> bool {
    !position.must_capture()
        && !position.with_turn_passed().must_capture()
        && position.legal_moves().len() > 1
}

/// Whether the table's result, and its distance, still hold under the draw rules.
fn is_proven(tables: &Tables, position: Position) -> bool {
    let proven = tables.verdict(&Game::new(position)).and_then(Verdict::proven);
    proven.is_some() && proven == tables.probe(&position)
}
