//! Proves that a win in the tables comes before every draw rule, or that it cannot.
//!
//! The rules only ever turn a win into a draw. So a drawn entry is sure as it stands, and a win is
//! sure once the quickest play has been followed against every defence.

use std::collections::{HashMap, HashSet};

use naname_rules::{DrawRule, Game, Move, Position, Variant, unstable::DrawCounts};

use crate::{Value, Verdict, access::Access};

/// The plies that a count allows at least, if it has yet to start or starts again.
pub fn shortest_count(variant: Variant) -> u8 {
    let allowances = DrawRule::ALL.iter().filter_map(|rule| rule.moves(variant));
    allowances.map(|moves| 2 * moves).fold(u8::MAX, u8::min)
}

/// The moves that the winner may choose from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pace {
    /// Only the quickest. No position can then recur, so success proves the win.
    Quickest,
    /// Any that keeps the win, and repetitions are let pass. So failure proves the draw.
    Any,
}

/// The counts with which a position was last found to win, and not to.
#[derive(Default)]
struct Known {
    enough: Option<DrawCounts>,
    too_few: Option<DrawCounts>,
}

/// The search for one game's verdicts.
pub struct Proof<'a> {
    tables: Access<'a>,
    game: &'a Game,
    /// The positions that draw the game if they stand once more.
    seen_twice: HashSet<Position>,
    /// The shortest distance among those. No quicker win passes through any.
    nearest_repetition: u16,
    shortest_count: u8,
    known: HashMap<(Position, Pace), Known>,
    /// The positions that may still be looked up, at each pace.
    effort: [u32; 2],
}

impl<'a> Proof<'a> {
    /// An effort that takes some tenths of a second to use up.
    pub const THOROUGH: u32 = 4_000_000;

    /// Gives up once it has looked up about `effort` positions.
    pub fn new(tables: Access<'a>, game: &'a Game, effort: u32) -> Self {
        let seen_twice = game.stood_twice();
        let distances = seen_twice.iter().filter_map(|position| tables.probe(position)?.plies());
        let nearest_repetition = distances.min().unwrap_or(u16::MAX);
        let (known, effort) = (HashMap::new(), [effort, effort / 4]);
        let shortest_count = shortest_count(game.position().variant());
        Self { tables, game, seen_twice, nearest_repetition, shortest_count, known, effort }
    }

    /// The verdict for the side to move.
    pub fn now(&mut self) -> Option<Verdict> {
        let (position, counts) = (self.game.position(), self.game.draw_counts());
        let value = self.tables.probe(position)?;
        let drawn = self.game.outcome().is_some_and(|outcome| outcome.winner().is_none());
        Some(if drawn { Verdict::Draw } else { self.judge(position, counts, value) })
    }

    /// The verdict on the legal move `mv`, for the side that makes it.
    pub fn after(&mut self, mv: Move) -> Option<Verdict> {
        let before = self.game.position();
        let position = before.play_unchecked(mv);
        let value = self.tables.probe(&position)?;
        if self.seen_twice.contains(&position) {
            return Some(Verdict::Draw);
        }
        let verdict =
            self.judge(&position, self.game.draw_counts().after(before, &position), value);
        Some(verdict.proven().map_or(verdict, |value| Verdict::sure(value.a_ply_earlier())))
    }

    fn judge(&mut self, position: &Position, counts: DrawCounts, value: Value) -> Verdict {
        let Some(plies) = value.plies() else { return Verdict::Draw };
        if self.is_won(position, counts, plies, Pace::Quickest, u8::MAX) == Some(true) {
            Verdict::sure(value)
        } else if self.is_won(position, counts, plies, Pace::Any, u8::MAX) == Some(false) {
            Verdict::Draw
        } else {
            Verdict::Unproven
        }
    }

    /// Whether the tables' winner, `plies` from the end, wins in time. `None` if that is not found.
    /// `depth` bounds the stack, since a slow line can be very long.
    fn is_won(
        &mut self,
        position: &Position,
        counts: DrawCounts,
        plies: u16,
        pace: Pace,
        depth: u8,
    ) -> Option<bool> {
        let plies_left = counts.nearest().map_or(u8::MAX, |countdown| countdown.plies_left);
        let unrepeated = pace == Pace::Any || plies <= self.nearest_repetition;
        if unrepeated && plies <= plies_left.min(self.shortest_count).into() || plies == 0 {
            return Some(true);
        } else if plies_left == 0 {
            return Some(false);
        }
        // At the quickest pace, a count that outlasts the game is as good as any longer one.
        let horizon = if pace == Pace::Quickest { plies } else { u16::MAX };
        if let Some(known) = self.known.get(&(*position, pace)) {
            if known.enough.is_some_and(|enough| counts.lasts_as_long(&enough, horizon)) {
                return Some(true);
            } else if known.too_few.is_some_and(|few| few.lasts_as_long(&counts, horizon)) {
                return Some(false);
            }
        }

        // The longest defence comes first, so a position is first met with its counts lowest.
        let moves = self.tables.moves(position)?;
        let effort = &mut self.effort[pace as usize];
        *effort = effort.checked_sub(moves.len() as u32)?;
        let attacking = plies % 2 == 1;
        let mut won = !attacking;
        for (mv, value) in moves {
            let rest = match value {
                Value::Win(distance) if pace == Pace::Any || distance == plies => distance - 1,
                Value::Loss(distance) if !attacking => distance - 1,
                _ => break,
            };
            let next = position.play_unchecked(mv);
            let repeats = pace == Pace::Quickest && self.seen_twice.contains(&next);
            let (counts, depth) = (counts.after(position, &next), depth.checked_sub(1)?);
            won = !repeats && self.is_won(&next, counts, rest, pace, depth)?;
            if won == attacking {
                break;
            }
        }
        let known = self.known.entry((*position, pace)).or_default();
        *(if won { &mut known.enough } else { &mut known.too_few }) = Some(counts);
        Some(won)
    }
}
