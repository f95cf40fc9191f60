//! Judges the player's moves. All counts of moves here are of the player's own.

use naname_rules::{Color, Game, Move, Position};
use naname_tables::{Tables, Value, Verdict};

use crate::{
    Side,
    best::{best_moves, verdict_on},
    opponent,
    theme::double_corners,
};

/// How long a draw must be held, unless a draw rule ends the game sooner.
const HOLD: u32 = 10;

/// What the player has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win.
    Win {
        /// The fewest moves that do it against the best defence.
        best: u32,
    },
    /// Keep the draw.
    Hold {
        /// For this many moves, or until the game is drawn or the danger is past.
        moves: u32,
    },
    /// Put off a certain loss.
    Last {
        /// For this many moves: three quarters of `best`.
        moves: u32,
        /// The most that can be made against the best attack.
        best: u32,
    },
}

/// What a move of the player's has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal is still within reach.
    Keeps {
        /// By how many moves the win comes later, or the loss sooner, than after the best move.
        cost: u32,
    },
    /// It is not.
    Slip(Slip),
}

/// How a move gives up the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The position is now a draw.
    Draws,
    /// The position could still be won, but a move count or a repetition draws the game first.
    TooSlow,
    /// The opponent now wins.
    Loses {
        /// In this many of their moves.
        moves: u32,
    },
    /// The result now hangs on a draw rule, and cannot be proven.
    Unproven,
    /// The loss now comes before the goal is reached.
    TooShort {
        /// The most moves that the player can make in all.
        moves: u32,
    },
}

/// Where a game stands in its drill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// On the player's latest move, if they have made one.
    pub judgement: Option<Judgement>,
    /// Whether the goal has been reached.
    pub done: bool,
    /// The moves that the player has still to make with best play, unless it is a draw.
    pub moves_left: Option<u32>,
    /// On the player's turn: the quickest wins, every draw, or the slowest losses. Draws that
    /// follow the lessons come first.
    pub best: Vec<Move>,
    /// On the opponent's turn: its move, which is always the same in the same game. After a slip
    /// there is one only if it shows what was wrong.
    pub reply: Option<Move>,
}

/// One position of a drill.
#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    tables: &'a Tables,
    player: Color,
    goal: Goal,
}

impl<'a> Exercise<'a> {
    /// The exercise for the side to move in `start`, if the tables prove that an attacker wins
    /// there, or that a defender draws or loses.
    pub fn new(tables: &'a Tables, start: Position, side: Side) -> Option<Self> {
        let game = Game::new(start);
        if game.outcome().is_some() {
            return None;
        }
        let goal = match (side, tables.verdict(&game)?) {
            (Side::Attack, Verdict::Win(plies)) => Goal::Win { best: own_moves(plies) },
            (Side::Defend, Verdict::Draw) => {
                let counted = game.countdown().map_or(HOLD, |count| own_moves(count.plies_left));
                Goal::Hold { moves: counted.min(HOLD) }
            }
            (Side::Defend, Verdict::Loss(plies)) => {
                let best = own_moves(plies);
                Goal::Last { moves: (3 * best).div_ceil(4), best }
            }
            _ => return None,
        };
        Some(Self { tables, player: start.turn(), goal })
    }

    /// What the player has to do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// How `game` stands, having been played from the start. `None` if a table is missing.
    pub fn standing(&self, game: &Game) -> Option<Standing> {
        let judgement = if game.ply() == 0 { None } else { Some(self.judge(game)?) };
        let mut standing = Standing { judgement, ..Standing::default() };
        match judgement {
            Some(Judgement::Slip(Slip::Draws | Slip::Loses { .. })) => {}
            Some(Judgement::Slip(_)) => return Some(standing),
            Some(Judgement::Keeps { .. }) => standing.done = self.is_reached(game),
            None => {}
        }
        if standing.done || game.outcome().is_some() {
            return Some(standing);
        }
        let (verdict, moves) = best_moves(self.tables, game)?;
        let plies = verdict.proven().and_then(Value::plies).map(u32::from);
        if game.position().turn() == self.player {
            standing.moves_left = plies.map(own_moves);
            standing.best = moves;
            if verdict == Verdict::Draw {
                standing.best.sort_by_key(|&mv| !is_refuge(game.position(), mv));
            }
        } else {
            standing.moves_left = plies.map(|plies| plies / 2);
            standing.reply = opponent::choose(self.tables, game, verdict, &moves);
        }
        Some(standing)
    }

    fn judge(&self, game: &Game) -> Option<Judgement> {
        let mut before = game.clone();
        let mut played = before.undo()?;
        if before.position().turn() != self.player {
            played = before.undo()?;
        }
        let verdict = verdict_on(self.tables, &before, played)?;
        let slip = match (self.goal, verdict) {
            (Goal::Last { moves: needed, .. }, Verdict::Loss(plies)) => {
                let moves = moves_made(&before) + own_moves(plies);
                (moves < needed).then_some(Slip::TooShort { moves })
            }
            (_, Verdict::Loss(plies)) => Some(Slip::Loses { moves: own_moves(plies) }),
            (Goal::Win { .. }, Verdict::Draw) => {
                let value = self.tables.probe(&before.position().play_unchecked(played))?;
                Some(if matches!(value, Value::Loss(_)) { Slip::TooSlow } else { Slip::Draws })
            }
            (_, Verdict::Unproven) => Some(Slip::Unproven),
            _ => None,
        };
        let cost = match (self.tables.probe(before.position())?, verdict) {
            (Value::Win(best), Verdict::Win(plies)) | (Value::Loss(best), Verdict::Loss(plies)) => {
                own_moves(best).abs_diff(own_moves(plies))
            }
            _ => 0,
        };
        Some(slip.map_or(Judgement::Keeps { cost }, Judgement::Slip))
    }

    /// Asked only after a move that keeps the goal.
    fn is_reached(&self, game: &Game) -> bool {
        game.outcome().is_some()
            || matches!(self.goal, Goal::Hold { moves }
                if moves_made(game) >= moves || self.is_harmless(game))
    }

    /// One piece can set no more problems to a flying king, or to one in a double corner.
    fn is_harmless(&self, game: &Game) -> bool {
        let position = game.position();
        let kings = position.kings(self.player);
        let safe = if position.variant().kings_fly() { kings } else { kings & double_corners() };
        position.pieces(!self.player).count() == 1 && safe.any()
    }
}

/// Whether `mv` goes where the lessons send a defending king.
fn is_refuge(position: &Position, mv: Move) -> bool {
    let variant = position.variant();
    let refuge = if variant.kings_fly() { variant.long_diagonal() } else { double_corners() };
    position.kings(position.turn()).contains(mv.from()) && refuge.contains(mv.to())
}

/// The moves of whoever makes the first of `plies`.
fn own_moves(plies: impl Into<u32>) -> u32 {
    plies.into().div_ceil(2)
}

fn moves_made(game: &Game) -> u32 {
    u32::try_from(game.ply().div_ceil(2)).unwrap_or(u32::MAX)
}
