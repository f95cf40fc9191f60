//! A statement that owns its values, so that it can be sent to the reader or the writer.

use super::{connection::Value, transaction::Statement};

pub enum OwnedValue {
    Number(i64),
    Text(String),
}

impl From<i64> for OwnedValue {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<String> for OwnedValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for OwnedValue {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

pub struct OwnedStatement {
    pub sql: &'static str,
    pub values: Vec<OwnedValue>,
}

/// An [`OwnedStatement`] from its SQL and its values.
macro_rules! statement {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::statement::OwnedStatement { sql: $sql, values: vec![$($value.into()),*] }
    };
}

pub(super) use statement;

impl OwnedStatement {
    pub fn borrowed(&self) -> Statement<'_> {
        let values = self.values.iter().map(|value| match value {
            OwnedValue::Number(number) => Value::Number(*number),
            OwnedValue::Text(text) => Value::Text(text),
        });
        (self.sql, values.collect())
    }

    /// About how many bytes it writes.
    pub fn size(&self) -> usize {
        let size = |value: &OwnedValue| match value {
            OwnedValue::Number(_) => size_of::<i64>(),
            OwnedValue::Text(text) => text.len(),
        };
        self.values.iter().map(size).sum()
    }
}
