//! How much one game may hold. Past a limit the game has a fault, and reading goes on with the next.
//!
//! A later release may raise them.

/// The most bytes of UTF-8 in a game, tags and comments included.
pub const GAME_BYTES: usize = 2 << 20;
/// The most bytes of UTF-8 in the comments of one move.
pub const COMMENT_BYTES: usize = 64 << 10;
/// The most variations within one another.
pub const NESTING: usize = 100;
/// The most tags of a game.
pub const TAGS: usize = 256;
/// The most faults, and the most warnings, that are reported for a game.
pub const FINDINGS: usize = 20;
