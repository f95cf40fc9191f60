//! Judges the player's moves. Every count of moves here includes only the player's own.

use naname_rules::{Color, Game, Move, Position};
use naname_tables::{Tables, Value, Verdict};

use crate::{
    Side,
    best_moves::{best_moves, verdict_on},
    opponent,
    theme::double_corners,
};

/// How long a draw must be held, unless a draw rule ends the game sooner.
const MOVES_TO_HOLD: u32 = 10;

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
    /// Delay a certain loss.
    Survive {
        /// For this many moves: three quarters of `best`.
        moves: u32,
        /// The most moves that the player can make against the best attack.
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
    /// The goal is out of reach.
    Fails(Failure),
}

/// How a move gives up the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The position is now a draw.
    Draws,
    /// The position could still be won, but a move count or a repetition draws the game first.
    TooSlow,
    /// The opponent now wins.
    Loses {
        /// In this many of their moves.
        moves: u32,
    },
    /// The result now depends on a draw rule, and cannot be proven.
    Unproven,
    /// The loss now comes before the goal is reached.
    TooShort {
        /// The most moves that the player can make in all.
        moves: u32,
    },
}

/// The state of a game in a drill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The judgement on the player's latest move, if they have made one.
    pub judgement: Option<Judgement>,
    /// Whether the goal has been reached.
    pub done: bool,
    /// How many more moves the player makes with best play. `None` in a drawn position.
    pub moves_left: Option<u32>,
    /// On the player's turn: the quickest wins, every draw, or the slowest losses. Draws that
    /// follow the lessons come first.
    pub best: Vec<Move>,
    /// On the opponent's turn: its move, which depends only on the game so far. After a failure
    /// there is a reply only if it shows what was wrong.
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
    /// The exercise for the side to move in `start`. `None` unless the tables prove a win for an
    /// attacker, or a draw or a loss for a defender.
    pub fn new(tables: &'a Tables, start: Position, side: Side) -> Option<Self> {
        let game = Game::new(start);
        if game.outcome().is_some() {
            return None;
        }
        let goal = match (side, tables.verdict(&game)?) {
            (Side::Attack, Verdict::Win(plies)) => Goal::Win { best: own_moves(plies) },
            (Side::Defend, Verdict::Draw) => {
                let counted =
                    game.countdown().map_or(MOVES_TO_HOLD, |count| own_moves(count.plies_left));
                Goal::Hold { moves: counted.min(MOVES_TO_HOLD) }
            }
            (Side::Defend, Verdict::Loss(plies)) => {
                let best = own_moves(plies);
                Goal::Survive { moves: (3 * best).div_ceil(4), best }
            }
            _ => return None,
        };
        Some(Self { tables, player: start.turn(), goal })
    }

    /// What the player has to do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The status of `game`, which began at this exercise's position. `None` if a table is missing.
    pub fn status(&self, game: &Game) -> Option<Status> {
        let judgement = if game.ply() == 0 { None } else { Some(self.judge(game)?) };
        let mut status = Status { judgement, ..Status::default() };
        match judgement {
            Some(Judgement::Fails(Failure::Draws | Failure::Loses { .. })) => {}
            Some(Judgement::Fails(_)) => return Some(status),
            Some(Judgement::Keeps { .. }) => status.done = self.is_reached(game),
            None => {}
        }
        if status.done || game.outcome().is_some() {
            return Some(status);
        }
        let (verdict, moves) = best_moves(self.tables, game)?;
        let plies = verdict.proven().and_then(Value::plies).map(u32::from);
        if game.position().turn() == self.player {
            status.moves_left = plies.map(own_moves);
            status.best = moves;
            if verdict == Verdict::Draw {
                status.best.sort_by_key(|&mv| !goes_to_safety(game.position(), mv));
            }
        } else {
            status.moves_left = plies.map(|plies| plies / 2);
            status.reply = opponent::choose(self.tables, game, verdict, &moves);
        }
        Some(status)
    }

    fn judge(&self, game: &Game) -> Option<Judgement> {
        let mut before = game.clone();
        let mut played = before.undo()?;
        if before.position().turn() != self.player {
            played = before.undo()?;
        }
        let verdict = verdict_on(self.tables, &before, played)?;
        let failure = match (self.goal, verdict) {
            (Goal::Survive { moves: needed, .. }, Verdict::Loss(plies)) => {
                let moves = moves_made(&before) + own_moves(plies);
                (moves < needed).then_some(Failure::TooShort { moves })
            }
            (_, Verdict::Loss(plies)) => Some(Failure::Loses { moves: own_moves(plies) }),
            (Goal::Win { .. }, Verdict::Draw) => {
                let value = self.tables.probe(&before.position().play_unchecked(played))?;
                Some(if matches!(value, Value::Loss(_)) {
                    Failure::TooSlow
                } else {
                    Failure::Draws
                })
            }
            (_, Verdict::Unproven) => Some(Failure::Unproven),
            _ => None,
        };
        let cost = match (self.tables.probe(before.position())?, verdict) {
            (Value::Win(best), Verdict::Win(plies)) | (Value::Loss(best), Verdict::Loss(plies)) => {
                own_moves(best).abs_diff(own_moves(plies))
            }
            _ => 0,
        };
        Some(failure.map_or(Judgement::Keeps { cost }, Judgement::Fails))
    }

    /// Call this only after a move that keeps the goal within reach.
    fn is_reached(&self, game: &Game) -> bool {
        game.outcome().is_some()
            || matches!(self.goal, Goal::Hold { moves }
                if moves_made(game) >= moves || self.is_harmless(game))
    }

    /// Whether the attacker is down to one piece, which cannot threaten a flying king or a king in
    /// a double corner.
    fn is_harmless(&self, game: &Game) -> bool {
        let position = game.position();
        let kings = position.kings(self.player);
        let safe = if position.variant().kings_fly() { kings } else { kings & double_corners() };
        position.pieces(!self.player).count() == 1 && safe.any()
    }
}

/// Whether `mv` takes a king to where the lessons say that a defender is safest.
fn goes_to_safety(position: &Position, mv: Move) -> bool {
    let variant = position.variant();
    let refuge = if variant.kings_fly() { variant.long_diagonal() } else { double_corners() };
    position.kings(position.turn()).contains(mv.from()) && refuge.contains(mv.to())
}

/// How many of `plies` belong to the side that moves first.
fn own_moves(plies: impl Into<u32>) -> u32 {
    plies.into().div_ceil(2)
}

fn moves_made(game: &Game) -> u32 {
    u32::try_from(game.ply().div_ceil(2)).unwrap_or(u32::MAX)
}
