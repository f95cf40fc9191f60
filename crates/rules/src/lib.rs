#![doc = include_str!("../README.md")]
//!
//! # A tour
//!
//! | To | Use |
//! |---|---|
//! | Choose the rules | [`Variant`] |
//! | List, read, write and make moves | [`Position`], a small `Copy` value, and [`Move`] |
//! | Keep the history, undo, and know when the game is over | [`Game`] and [`Outcome`] |
//! | Draw the board | [`Variant::square_at`], [`Position::piece_at`], and [`Route`] for the hops of a capture |
//! | Tell a player what is wrong | [`MoveError`] and [`Refusal`] |
//!
//! ## Playing a game out
//!
//! A position knows its legal moves. Only a game knows of draws, so ask it whether play goes on.
//!
//! ```
//! use naname_rules::{Game, Position, Variant};
//!
//! let mut game = Game::new(Position::start(Variant::International));
//! let outcome = loop {
//!     if let Some(outcome) = game.outcome() {
//!         break outcome;
//!     }
//!     let moves = game.position().legal_moves();
//!     game.play(moves[game.ply() % moves.len()])?;
//! };
//! for (before, mv) in game.history() {
//!     print!("{} ", before.move_text(mv));
//! }
//! println!("{outcome}");
//! # Ok::<(), naname_rules::Refusal>(())
//! ```
//!
//! ## Drawing the board
//!
//! Row 0 is Black's back row, and column 0 is on White's left. [`Variant::square_at`] mirrors the
//! boards that need it. A position also displays as text.
//!
//! ```
//! use naname_rules::{Color, Position, Variant};
//!
//! let variant = Variant::Russian;
//! let position = Position::start(variant);
//! let cell = |row, column| {
//!     let Some(square) = variant.square_at(row, column) else { return ' ' };
//!     match position.piece_at(square) {
//!         Some(piece) if piece.color == Color::White => 'o',
//!         Some(_) => 'x',
//!         None => '.',
//!     }
//! };
//! let top_row: String = (0..variant.size()).map(|column| cell(0, column)).collect();
//! assert_eq!(top_row, " x x x x");
//! ```
//!
//! ## Searching
//!
//! Making a move copies a position and allocates nothing, so there is nothing to undo.
//!
//! ```
//! use naname_rules::{Position, Variant};
//!
//! /// Whether the side to move can leave the other without a move in so many of its own.
//! fn wins_in(position: Position, moves: u32) -> bool {
//!     moves > 0
//!         && position.legal_moves().into_iter().any(|mv| {
//!             let next = position.play_unchecked(mv);
//!             let mut replies = next.legal_moves().into_iter();
//!             replies.all(|reply| wins_in(next.play_unchecked(reply), moves - 1))
//!         })
//! }
//!
//! let position = Position::from_fen(Variant::English, "B:WK31:BK19")?;
//! assert!(wins_in(position, 2) && !wins_in(position, 1));
//! # Ok::<(), naname_rules::FenError>(())
//! ```

mod bitboard;
mod capture;
mod cpu;
mod direction;
mod draw;
mod fen;
mod game;
mod hash;
mod intent;
mod movegen;
mod moves;
mod notation;
mod perft;
mod piece;
mod position;
mod priority;
mod refusal;
mod route;
mod sort;
mod square;
mod text;
mod variant;

pub use bitboard::{Bitboard, Squares};
pub use draw::{Countdown, DrawRule};
pub use fen::{FenError, FenWarning};
pub use game::{Game, Outcome, ReplayError};
pub use moves::{Move, MoveList, Moves};
pub use notation::MoveError;
pub use piece::{Color, Piece, Role};
pub use position::{Position, SetupError};
pub use refusal::Refusal;
pub use route::Route;
pub use square::{Square, SquareError};
use unstable::{Direction, DrawCounts, Rules, with_cpu, with_rules};
pub use variant::{UnknownVariant, Variant};

/// What Naname's other crates build on. Like all that is hidden, it may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::{
        __with_cpu as with_cpu, __with_rules as with_rules,
        cpu::*,
        direction::Direction,
        draw::DrawCounts,
        hash::mix_bits,
        movegen::Rules,
        sort::insertion_sort,
        text::{digit_lookalike, excerpt, to_ascii},
        variant::{KnownVariant, rule_types},
    };
}
