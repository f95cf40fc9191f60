//! Finds the multiple capture that a player meant, when it is illegal and given without all of its
//! landing squares. The search waives a rule or two at a time, until some route fits.

use std::collections::VecDeque;

use crate::{
    Bitboard, Direction, Position,
    Refusal::{self, *},
    Square,
    refusal::Attempt,
};

/// Mistakes that explain a move better than any fault of a single long hop does.
const LIKELY: [&[Refusal]; 4] =
    [&[], &[ManCapturesKing], &[CrowningEndsMove], &[ManCapturesBackwards, CrowningEndsMove]];

/// Mistakes that are considered only if the move makes no sense as a single hop.
const LESS_LIKELY: [&[Refusal]; 6] = [
    &[JumpsTwice],
    &[KingDoesNotFly, CrowningEndsMove],
    &[ManTooFar],
    &[Occupied],
    &[JumpsOwnPiece],
    &[JumpsTwoPieces],
];

/// Keeps a composed position with thousands of captures from taking long.
const MOST_STATES: usize = 500;

impl Position {
    /// The capture from `from` by way of `named` that breaks the likeliest rule. `as_written` is the
    /// fault that the move has if `named` is every landing square.
    pub(crate) fn intended_capture(
        &self,
        from: Square,
        named: &[Square],
        as_written: Refusal,
    ) -> Option<Attempt> {
        let is_senseless = matches!(as_written, NotDiagonal | JumpsTwoPieces);
        let mut mistakes = LIKELY.iter().chain(LESS_LIKELY.iter().filter(|_| is_senseless));
        mistakes.find_map(|waived| self.shortest_capture(from, named, waived, as_written))
    }

    /// A breadth-first search through the captures that break only `waived` rules.
    fn shortest_capture(
        &self,
        from: Square,
        named: &[Square],
        waived: &[Refusal],
        as_written: Refusal,
    ) -> Option<Attempt> {
        let (&end, landings) = named.split_last()?;
        let mut seen = Vec::new();
        // Each attempt, with the direction of its last hop and how many of `landings` it has passed.
        let mut queue = VecDeque::from([(Attempt::new(self, from), None, 0)]);
        while let Some((attempt, came, passed)) = queue.pop_front() {
            for (direction, to) in self.jumps_from(&attempt, came) {
                let Ok(next) = attempt.hop(self, to, waived) else { continue };
                let is_first = came.is_none();
                // A move that is off the diagonals is taken for a capture only if it begins like one.
                let begins_well = matches!(
                    next.fault,
                    None | Some(ManCapturesBackwards | ManCapturesKing | KingDoesNotFly)
                ) || next.fault == Some(ManTooFar)
                    && as_written == JumpsTwoPieces;
                if is_first && !begins_well {
                    continue;
                }
                if to == end && passed == landings.len() && !is_first {
                    return Some(next);
                }
                let passed = passed + usize::from(landings.get(passed) == Some(&to));
                let state = (to, next.victims, passed);
                if next.fault != Some(Occupied)
                    && seen.len() < MOST_STATES
                    && !seen.contains(&state)
                {
                    seen.push(state);
                    queue.push_back((next, Some(direction), passed));
                }
            }
        }
        None
    }

    /// The squares that lie behind some piece. Turning back must bring a new victim.
    fn jumps_from(&self, attempt: &Attempt, came: Option<Direction>) -> Vec<(Direction, Square)> {
        let jump = |to: Square| {
            let (direction, _) = attempt.at.diagonal_to(to)?;
            let turns_back = to.diagonal_to(attempt.at).map(|(back, _)| back) == came;
            let spent = if turns_back { attempt.victims } else { Bitboard::EMPTY };
            (attempt.jumped(self, direction, to) & !spent).any().then_some((direction, to))
        };
        self.variant.squares().into_iter().filter_map(jump).collect()
    }
}
