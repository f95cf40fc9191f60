//! The flags by which every command is given a position.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use naname_rules::{Game, Position, Variant};

#[derive(clap::Args)]
pub struct PositionArgs {
    /// The rules to play by
    #[arg(long, default_value_t, value_parser = variant_parser(), ignore_case = true)]
    variant: Variant,

    /// The position, such as "B:W18,24,K10:B12,16,K22" [default: the start]
    #[arg(long)]
    fen: Option<String>,

    /// Moves to play from there as a game, such as "11-15 23-19"
    #[arg(long, value_name = "MOVES")]
    play: Option<String>,
}

/// Reads a variant, and lets `--help` list them.
pub fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.iter().map(|variant| variant.name()))
        .try_map(|name| name.parse::<Variant>())
}

impl PositionArgs {
    pub fn game(&self) -> Result<Game> {
        let moves = self.play.as_deref().unwrap_or_default();
        naname_pdn::read_moves(self.start()?, moves).context("bad --play")
    }

    fn start(&self) -> Result<Position> {
        let Some(fen) = &self.fen else { return Ok(Position::start(self.variant)) };
        let (position, warnings) =
            Position::from_fen_with_warnings(self.variant, fen).context("bad --fen")?;
        for warning in warnings {
            eprintln!("warning: {warning}");
        }
        Ok(position)
    }
}
