//! The command line.

use std::{path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use naname_arena::{adjudication::Adjudication, statistics::Sprt};
use naname_hub::unstable::Message;
use naname_rules::Variant;

use crate::engine_process::EngineConfig;

/// Plays a match between two Hub engines, A and B. Results are from A's side.
#[derive(clap::Parser)]
#[command(after_help = "A limit is one value for both engines, or two as A,B.\n\n\
    Example:\n  naname-arena 'naname hub' 'naname hub' --set-a threads=2 --time 0.02 --games 400")]
pub struct Args {
    /// The command line of engine A
    a: String,
    /// The command line of engine B
    b: String,

    #[arg(long, default_value = "international", help = variant_help())]
    pub variant: Variant,
    /// The games to play, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// The games to play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=1024))]
    pub concurrency: u32,

    /// The time for a move [default: 0.1, if no limit is given]
    #[arg(long, value_name = "SECONDS")]
    time: Option<PerEngine<Amount>>,
    /// The nodes for a move
    #[arg(long, value_name = "N")]
    nodes: Option<PerEngine<u64>>,
    /// The depth for a move
    #[arg(long, value_name = "N")]
    depth: Option<PerEngine<u8>>,
    /// An engine that is silent this long past its time has hung, and loses
    #[arg(long, value_name = "SECONDS", default_value = "20")]
    patience: Amount,

    /// Set a parameter of both engines
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_param)]
    set: Vec<(String, String)>,
    /// Set a parameter of A
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_param)]
    set_a: Vec<(String, String)>,
    /// Set a parameter of B
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_param)]
    set_b: Vec<(String, String)>,

    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The random plies of an opening
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(..=40))]
    pub opening_plies: u8,
    /// Choose openings that favour one side by this much, so that fewer games are drawn
    #[arg(long, value_name = "MEN")]
    opening_lead: Option<Amount>,
    /// Take the openings from a file: on each line, moves from the start or a FEN
    #[arg(long, value_name = "FILE", conflicts_with_all = ["opening_plies", "opening_lead"])]
    pub openings: Option<PathBuf>,

    /// Stop once a sequential test has chosen between these two Elo gains
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = parse_sprt)]
    pub sprt: Option<Sprt>,
    /// Award a game once both engines have seen one side this far ahead for 3 moves each
    #[arg(long, value_name = "MEN")]
    adjudicate_win: Option<Amount>,
    /// Draw a game, from move 30, once both engines have scored within this for 8 moves each
    #[arg(long, value_name = "MEN")]
    adjudicate_draw: Option<Amount>,

    /// Write the games to this file
    #[arg(long, value_name = "FILE")]
    pub pdn: Option<PathBuf>,
}

impl Args {
    pub fn configs(&self) -> Result<[EngineConfig; 2]> {
        Ok([self.config(0, &self.a, &self.set_a)?, self.config(1, &self.b, &self.set_b)?])
    }

    pub fn opening_lead(&self) -> f64 {
        self.opening_lead.map_or(0.0, |amount| amount.0)
    }

    pub fn adjudication(&self) -> Adjudication {
        let men = |amount: Option<Amount>| amount.map(|amount| amount.0);
        Adjudication { win: men(self.adjudicate_win), draw: men(self.adjudicate_draw) }
    }

    fn config(&self, side: usize, command: &str, own: &[(String, String)]) -> Result<EngineConfig> {
        let unlimited = self.nodes.is_none() && self.depth.is_none();
        let time = self.time.map(|time| time.0[side].0).or(unlimited.then_some(0.1));
        let limits = [
            ("move-time", time.map(|time| time.to_string())),
            ("nodes", self.nodes.map(|nodes| nodes.0[side].to_string())),
            ("depth", self.depth.map(|depth| depth.0[side].to_string())),
        ];
        let given = limits.into_iter().filter_map(|(name, value)| Some((name, value?)));
        Ok(EngineConfig {
            command: shlex::split(command).with_context(|| format!("bad quoting in {command}"))?,
            variant: self.variant,
            params: [&self.set, own].concat(),
            level: given
                .fold(Message::new("level"), |level, (name, value)| level.with(name, value)),
            timeout: Duration::from_secs_f64(self.patience.0 + time.unwrap_or(0.0)),
        })
    }
}

/// A value for each engine.
#[derive(Clone, Copy)]
struct PerEngine<T>([T; 2]);

impl<T: FromStr<Err: Into<anyhow::Error>>> FromStr for PerEngine<T> {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (a, b) = text.split_once(',').unwrap_or((text, text));
        Ok(Self([a.parse().map_err(Into::into)?, b.parse().map_err(Into::into)?]))
    }
}

/// A number of seconds or of men, from 0 to a million.
#[derive(Clone, Copy)]
struct Amount(f64);

impl FromStr for Amount {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let amount = text.parse()?;
        ensure!((0.0..=1e6).contains(&amount), "give a number from 0 to a million");
        Ok(Self(amount))
    }
}

fn variant_help() -> String {
    let names: Vec<_> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    format!("One of {}", names.join(", "))
}

fn parse_param(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("write NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

fn parse_sprt(text: &str) -> Result<Sprt> {
    let PerEngine([elo0, elo1]) = text.parse::<PerEngine<f64>>()?;
    ensure!(-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0, "give two gains, the smaller first");
    Ok(Sprt { elo0, elo1 })
}
