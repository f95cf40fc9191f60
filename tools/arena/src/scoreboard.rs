//! The results of a match so far, and its report.

use std::{collections::BTreeMap, fmt, time::Duration};

use naname_arena::statistics::{Pentanomial, Sprt};

use crate::{
    engine_process::Reply,
    referee::{PlayedGame, Termination},
};

/// One engine's search statistics and forfeits.
#[derive(Default)]
struct EngineStats {
    times: Vec<Duration>,
    /// In milliseconds, by the engine's clock. Ours is used for a move for which it reports no
    /// time.
    own_time: f64,
    nodes: f64,
    depths: f64,
    forfeits: BTreeMap<&'static str, u32>,
}

impl EngineStats {
    fn add(&mut self, reply: &Reply) {
        self.times.push(reply.time);
        self.own_time += 1e3 * reply.own_time.unwrap_or(reply.time.as_secs_f64());
        self.nodes += reply.nodes.unwrap_or(0) as f64;
        self.depths += f64::from(reply.depth.unwrap_or(0));
    }
}

impl fmt::Display for EngineStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times: Vec<f64> = self.times.iter().map(|time| time.as_secs_f64() * 1e3).collect();
        times.sort_by(f64::total_cmp);
        if let Some(longest) = times.last() {
            let (moves, total) = (times.len() as f64, times.iter().sum::<f64>());
            let (mean, median) = (total / moves, times[times.len() / 2]);
            write!(f, "{mean:.1} ms a move (median {median:.1}, longest {longest:.1}; ")?;
            write!(f, "{:.1} by its own clock), ", self.own_time / moves)?;
            let (depth, speed) = (self.depths / moves, self.nodes / self.own_time.max(1.0) / 1e3);
            write!(f, "depth {depth:.1}, {speed:.2} M nodes/s, ")?;
        }
        write!(f, "forfeits {}", self.forfeits.values().sum::<u32>())?;
        self.forfeits.iter().try_for_each(|(fault, count)| write!(f, " ({fault}: {count})"))
    }
}

#[derive(Default)]
pub struct Scoreboard {
    pairs: Pentanomial,
    /// A's losses, draws and wins.
    results: [u32; 3],
    adjudicated_wins: u32,
    adjudicated_draws: u32,
    engines: [EngineStats; 2],
    sprt: Option<Sprt>,
    /// The test's first decision is final, whatever the pairs still being played bring.
    decision: Option<bool>,
}

impl Scoreboard {
    pub fn new(sprt: Option<Sprt>) -> Self {
        Self { sprt, ..Self::default() }
    }

    pub fn add(&mut self, pair: &[PlayedGame; 2]) {
        self.pairs.0[pair.iter().map(PlayedGame::half_points).sum::<usize>()] += 1;
        for played in pair {
            self.results[played.half_points()] += 1;
            for (_, side, reply) in &played.replies {
                self.engines[played.engine(*side)].add(reply);
            }
            match &played.termination {
                Termination::Rules(_) => {}
                Termination::Adjudicated(Some(_)) => self.adjudicated_wins += 1,
                Termination::Adjudicated(None) => self.adjudicated_draws += 1,
                Termination::Forfeit(side, fault) => {
                    let forfeits = &mut self.engines[played.engine(*side)].forfeits;
                    *forfeits.entry(fault.name()).or_default() += 1;
                }
            }
        }
        self.decision = self.decision.or_else(|| self.sprt?.decision(&self.pairs));
    }

    pub fn is_decided(&self) -> bool {
        self.decision.is_some()
    }

    /// The score, in one line.
    pub fn summary(&self) -> String {
        let [losses, draws, wins] = self.results;
        let games = 2 * self.pairs.count();
        let ratio = self.sprt.map(|sprt| format!(", LLR {:+.2}", sprt.ratio(&self.pairs)));
        let ratio = ratio.unwrap_or_default();
        format!("{games} games: +{wins} ={draws} -{losses}, {}{ratio}", self.pairs)
    }

    pub fn report(&self, names: &[String; 2], openings: usize) -> String {
        let engines = names.iter().zip(&self.engines);
        let mut lines: Vec<_> = engines.map(|(name, stats)| format!("{name}: {stats}")).collect();
        lines.push(format!("{openings} openings; pairs by A's points, 0 to 2: {:?}", self.pairs.0));
        let (wins, draws) = (self.adjudicated_wins, self.adjudicated_draws);
        if wins + draws > 0 {
            lines.push(format!("Adjudicated: {wins} won, {draws} drawn"));
        }
        if let Some(Sprt { elo0, elo1 }) = self.sprt {
            let decision = match self.decision {
                Some(true) => "passed",
                Some(false) => "failed",
                None => "undecided",
            };
            lines.push(format!("SPRT [{elo0}, {elo1}], bounds ±{:.2}: {decision}", Sprt::bound()));
        }
        lines.push(self.summary());
        lines.join("\n")
    }
}
