//! The limits of a search, as the `level` command gives them.

use std::{str::FromStr, time::Duration};

use naname_engine::Limits;

use crate::Message;

/// Times are capped at a year, so that adding them cannot overflow.
const MAX_SECONDS: f64 = 365.0 * 86_400.0;

/// Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LevelLimits {
    depth: Option<u64>,
    nodes: Option<u64>,
    move_time: Option<f64>,
    time: Option<f64>,
    increment: Option<f64>,
    moves: Option<u32>,
}

impl LevelLimits {
    /// For a client that never sends `level`.
    pub(crate) fn one_second() -> Self {
        Self { move_time: Some(1.0), ..Self::default() }
    }

    /// These limits, overridden by those of a `level` line. `None` if the line has no limit that we
    /// know.
    pub(crate) fn updated_by(self, level: &Message) -> Result<Option<Self>, String> {
        if level.get("infinite").is_some() {
            return Ok(Some(Self::default()));
        }
        let new = Self {
            depth: number(level, "depth")?,
            nodes: number(level, "nodes")?,
            move_time: seconds(level, "move-time")?,
            time: seconds(level, "time")?,
            increment: seconds(level, "inc")?,
            moves: number(level, "moves")?,
        };
        Ok((new != Self::default()).then_some(Self {
            depth: new.depth.or(self.depth),
            nodes: new.nodes.or(self.nodes),
            move_time: new.move_time.or(self.move_time),
            time: new.time.or(self.time),
            increment: new.increment.or(self.increment),
            moves: new.moves.or(self.moves),
        }))
    }

    pub(crate) fn is_infinite(&self) -> bool {
        *self == Self::default()
    }

    /// Whether there is a time limit, so that moving early saves time.
    pub(crate) fn is_timed(&self) -> bool {
        self.move_time.or(self.time).or(self.increment).is_some()
    }

    pub(crate) fn to_engine_limits(self) -> Limits {
        let duration = |seconds: f64| Duration::from_secs_f64(seconds.clamp(0.0, MAX_SECONDS));
        let depth = self.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX);
        let mut limits = Limits::new().depth(depth).nodes(self.nodes.unwrap_or(u64::MAX));
        if let Some(seconds) = self.move_time {
            limits = limits.time(duration(seconds));
        }
        if self.time.is_some() || self.increment.is_some() || self.moves.is_some() {
            // The protocol adds the increment before the move, so `time` alone may be negative.
            let increment = self.increment.unwrap_or(0.0).max(0.0);
            let remaining = duration(self.time.unwrap_or(0.0) + increment);
            let moves = self.moves.filter(|&moves| moves > 0);
            limits = limits.clock(remaining, duration(increment), moves);
        }
        limits
    }
}

fn number<T: FromStr>(level: &Message, name: &str) -> Result<Option<T>, String> {
    let parse = |text: &str| text.parse().map_err(|_| format!("bad number for {name}"));
    level.get(name).map(parse).transpose()
}

fn seconds(level: &Message, name: &str) -> Result<Option<f64>, String> {
    match number::<f64>(level, name)? {
        Some(seconds) if !seconds.is_finite() => Err(format!("bad number for {name}")),
        seconds => Ok(seconds),
    }
}
