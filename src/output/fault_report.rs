//! Reports the faults and guesses in a PDN file on standard error.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use naname_pdn::{Basis, Entry};
use naname_rules::Variant;

use super::counted;

#[derive(Default)]
pub struct FaultReport {
    games: usize,
    faulty: usize,
    assumed: BTreeMap<Variant, usize>,
}

impl FaultReport {
    /// Counts the game, and writes its faults and warnings to standard error.
    pub fn add(&mut self, entry: &Entry) {
        entry.faults.iter().for_each(|fault| eprintln!("error: {fault}"));
        entry.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        self.games += 1;
        self.faulty += usize::from(!entry.faults.is_empty());
        if let (Basis::Assumed, Some(record)) = (entry.basis, entry.record()) {
            *self.assumed.entry(record.variant()).or_default() += 1;
        }
    }

    /// The number of games, if none has a fault.
    pub fn faultless(&self) -> Option<usize> {
        (self.faulty == 0).then_some(self.games)
    }

    /// Fails if any game has a fault.
    pub fn finish(self) -> Result<()> {
        for (variant, games) in self.assumed {
            let games = counted(games, "game", "games");
            eprintln!(
                "note: {variant} was assumed for {games} with no GameType; --variant overrules that"
            );
        }
        let verb = if self.faulty == 1 { "has a fault" } else { "have faults" };
        ensure!(
            self.faulty == 0,
            "{} of {} {verb}",
            self.faulty,
            counted(self.games, "game", "games")
        );
        Ok(())
    }
}
