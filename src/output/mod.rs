//! What several commands print.

pub mod fault_report;
pub mod line;
pub mod messages;
pub mod proven;
pub mod table_progress;

/// A number with its noun, such as `1 game` or `3 games`.
pub fn counted<T: std::fmt::Display + PartialEq + From<u8>>(
    count: T,
    one: &str,
    many: &str,
) -> String {
    format!("{count} {}", if count == T::from(1) { one } else { many })
}
