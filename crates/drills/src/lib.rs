//! Endgame drills. A [`Drill`] generates positions that show its theme, and whose result the tables
//! prove under the variant's draw rules. An [`Exercise`] judges the player's moves from such a
//! position, and replies to them.
//!
//! ```
//! use naname_drills::{Drill, Exercise, Goal, Side};
//! use naname_rules::Variant;
//! use naname_tables::Tables;
//!
//! let (variant, drill) = (Variant::English, Drill::DoubleCorner);
//! let tables = Tables::new(variant);
//! for material in drill.materials(variant, Side::Attack) {
//!     tables.build(material)?;
//! }
//! let start = drill.generate(&tables, Side::Attack, 7).ok_or("no position")?;
//! let exercise = Exercise::new(&tables, start, Side::Attack).ok_or("not proven")?;
//! assert!(matches!(exercise.goal(), Goal::Win { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_moves;
mod candidate;
mod drill;
mod exercise;
mod generate;
mod opponent;
mod risk;
mod theme;

pub use drill::{Drill, Side, UnknownName};
pub use exercise::{Exercise, Failure, Goal, Judgement, Status};
