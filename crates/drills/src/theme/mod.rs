//! The conditions that a position must meet for each drill.

mod flying;
mod short;

use std::ops::RangeInclusive;

use naname_rules::Variant;

pub(crate) use self::short::double_corners;
use crate::{Drill, Side, candidate::Candidate};

#[derive(Clone, Copy)]
pub(crate) struct Force {
    pub kings: u8,
    pub men: u8,
}

pub(crate) struct Forces {
    pub attacker: Force,
    pub defender: Force,
}

/// The attacker's kings and men, then the defender's.
const fn forces(attacker: (u8, u8), defender: (u8, u8)) -> Forces {
    Forces {
        attacker: Force { kings: attacker.0, men: attacker.1 },
        defender: Force { kings: defender.0, men: defender.1 },
    }
}

/// The player's result with best play, and how many of their moves it takes.
pub(crate) enum ExpectedResult {
    Win(RangeInclusive<u32>),
    Draw,
    Loss(RangeInclusive<u32>),
}

pub(crate) struct Theme {
    /// Each is chosen equally often.
    pub forces: &'static [Forces],
    pub expected: ExpectedResult,
    /// Whether a position shows the theme. It is called only for one whose result fits `expected`.
    pub shows: fn(&Candidate) -> bool,
}

impl Theme {
    pub fn of(drill: Drill, variant: Variant, side: Side) -> Option<Self> {
        if !Drill::of(variant).contains(&drill) {
            None
        } else if variant.kings_fly() {
            flying::theme(drill, variant, side)
        } else {
            short::theme(drill, side)
        }
    }
}
