//! Decides whether a win in the tables still holds under the draw rules, which the tables ignore.
//!
//! A draw rule can only turn a win into a draw, so a drawn entry needs no search. A win is proved
//! by following the quickest winning moves against every defence.

use std::collections::{HashMap, HashSet};

use naname_rules::{DrawRule, Game, Move, Position, Variant, unstable::DrawCounts};

use crate::{
    prober::Prober,
    value::{Value, Verdict},
};

/// The fewest plies that any draw count of `variant` allows from the moment it starts or is reset.
pub fn shortest_draw_limit(variant: Variant) -> u8 {
    let limits = DrawRule::ALL.iter().filter_map(|rule| rule.fewest_plies(variant));
    limits.fold(u8::MAX, u8::min)
}

/// The moves that the winner may choose from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum WinnerMoves {
    /// Only the quickest wins. No position can then recur, so a success proves the win.
    Quickest,
    /// Any move that keeps the win, ignoring repetitions. This favours the winner, so a failure
    /// proves the draw.
    Any,
}

/// The draw counts with which a position was last found to be won, and last found not to be.
#[derive(Default)]
struct Memo {
    enough: Option<DrawCounts>,
    too_few: Option<DrawCounts>,
}

/// The search for one game's verdicts.
pub struct VerdictSearch<'a> {
    tables: Prober<'a>,
    game: &'a Game,
    /// The positions that draw the game if they occur once more.
    seen_twice: HashSet<Position>,
    /// The shortest distance to the end among those positions. A quicker win cannot pass through
    /// any of them.
    min_repetition_plies: u16,
    shortest_draw_limit: u8,
    memo: HashMap<(Position, WinnerMoves), Memo>,
    /// The probes that remain for each kind of [`WinnerMoves`].
    probes_left: [u32; 2],
    must_stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> VerdictSearch<'a> {
    /// A limit on probes that takes some tenths of a second to reach.
    pub const DEFAULT_MAX_PROBES: u32 = 4_000_000;

    /// The search gives up after about `max_probes` probes.
    pub fn new(tables: Prober<'a>, game: &'a Game, max_probes: u32) -> Self {
        let seen_twice = game.stood_twice();
        let distances = seen_twice.iter().filter_map(|position| tables.probe(position)?.plies());
        let min_repetition_plies = distances.min().unwrap_or(u16::MAX);
        let (memo, probes_left) = (HashMap::new(), [max_probes, max_probes / 4]);
        let shortest_draw_limit = shortest_draw_limit(game.position().variant());
        Self {
            tables,
            game,
            seen_twice,
            min_repetition_plies,
            shortest_draw_limit,
            memo,
            probes_left,
            must_stop: None,
        }
    }

    /// The search also gives up once `must_stop` returns true.
    #[must_use]
    pub fn until(self, must_stop: &'a dyn Fn() -> bool) -> Self {
        Self { must_stop: Some(must_stop), ..self }
    }

    /// The verdict for the side to move.
    pub fn current(&mut self) -> Option<Verdict> {
        let (position, counts) = (self.game.position(), self.game.draw_counts());
        let value = self.tables.probe(position)?;
        let drawn = self.game.outcome().is_some_and(|outcome| outcome.winner().is_none());
        Some(if drawn { Verdict::Draw } else { self.search(position, counts, value) })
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
            self.search(&position, self.game.draw_counts().after(before, &position), value);
        Some(verdict.proven().map_or(verdict, |value| Verdict::from_value(value.a_ply_earlier())))
    }

    fn search(&mut self, position: &Position, counts: DrawCounts, value: Value) -> Verdict {
        let Some(plies) = value.plies() else { return Verdict::Draw };
        if self.is_won(position, counts, plies, WinnerMoves::Quickest, u8::MAX) == Some(true) {
            Verdict::from_value(value)
        } else if self.is_won(position, counts, plies, WinnerMoves::Any, u8::MAX) == Some(false) {
            Verdict::Draw
        } else {
            Verdict::Unproven
        }
    }

    /// Whether the side that wins in `plies` by the tables does so before a rule draws the game.
    /// `None` if the search gave up. `depth` limits the recursion, since a slow line can be very
    /// long.
    fn is_won(
        &mut self,
        position: &Position,
        counts: DrawCounts,
        plies: u16,
        winner_moves: WinnerMoves,
        depth: u8,
    ) -> Option<bool> {
        let plies_left = counts.nearest().map_or(u8::MAX, |countdown| countdown.plies_left);
        let repetition_is_harmless =
            winner_moves == WinnerMoves::Any || plies <= self.min_repetition_plies;
        if repetition_is_harmless && plies <= plies_left.min(self.shortest_draw_limit).into()
            || plies == 0
        {
            return Some(true);
        } else if plies_left == 0 {
            return Some(false);
        }
        // With the quickest moves the game ends within `plies`, so all counts that last longer are
        // equally good.
        let horizon = if winner_moves == WinnerMoves::Quickest { plies } else { u16::MAX };
        if let Some(memo) = self.memo.get(&(*position, winner_moves)) {
            if memo.enough.is_some_and(|enough| counts.lasts_as_long(&enough, horizon)) {
                return Some(true);
            } else if memo.too_few.is_some_and(|few| few.lasts_as_long(&counts, horizon)) {
                return Some(false);
            }
        }

        if self.must_stop.is_some_and(|must_stop| must_stop()) {
            return None;
        }

        // The longest defence is tried first, so a position is first reached with its counts at
        // their lowest, and the memo answers for later visits.
        let moves = self.tables.moves(position)?;
        let probes_left = &mut self.probes_left[winner_moves as usize];
        *probes_left = probes_left.checked_sub(moves.len() as u32)?;
        let attacking = plies % 2 == 1;
        let mut won = !attacking;
        for (mv, value) in moves {
            let rest = match value {
                Value::Win(distance) if winner_moves == WinnerMoves::Any || distance == plies => {
                    distance - 1
                }
                Value::Loss(distance) if !attacking => distance - 1,
                _ => break,
            };
            let next = position.play_unchecked(mv);
            let repeats = winner_moves == WinnerMoves::Quickest && self.seen_twice.contains(&next);
            let (counts, depth) = (counts.after(position, &next), depth.checked_sub(1)?);
            won = !repeats && self.is_won(&next, counts, rest, winner_moves, depth)?;
            if won == attacking {
                break;
            }
        }
        let memo = self.memo.entry((*position, winner_moves)).or_default();
        *(if won { &mut memo.enough } else { &mut memo.too_few }) = Some(counts);
        Some(won)
    }
}
