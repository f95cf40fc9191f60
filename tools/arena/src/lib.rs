//! What any match needs, whoever plays it. The lab uses these for its matches within one process.
#![expect(missing_docs, reason = "only the project's own tools use it")]

pub mod adjudication;
pub mod openings;
pub mod statistics;
