//! What the endgame tables prove, as JSON.

use naname_tables::Value;
use serde::Serialize;

#[derive(Serialize)]
pub struct Proven {
    pub result: &'static str,
    plies: Option<u16>,
}

impl From<Value> for Proven {
    fn from(value: Value) -> Self {
        let result = match value {
            Value::Win(_) => "win",
            Value::Draw => "draw",
            Value::Loss(_) => "loss",
        };
        Self { result, plies: value.plies() }
    }
}
