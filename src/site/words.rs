//! The title and the description of a link's preview.

use anyhow::Result;
use fluent_bundle::FluentValue;
use naname_rules::{Color, Game, Position};
use naname_server::{GameSummary, Stage};

use crate::output::messages::Messages;

pub struct Words {
    pub title: String,
    pub description: String,
}

type Variables<'a> = Vec<(&'static str, FluentValue<'a>)>;

/// Writes two messages, which may use `$variant` and `$turn` besides `variables`.
fn write(
    messages: &Messages,
    [title, description]: [&str; 2],
    position: &Position,
    mut variables: Variables<'_>,
) -> Result<Words> {
    let variant = messages.format(&format!("variant-{}-full", position.variant().name()), &[])?;
    let turn = side(messages, position.turn())?;
    variables.extend([("variant", variant.into()), ("turn", turn.into())]);
    Ok(Words {
        title: messages.format(title, &variables)?,
        description: messages.format(description, &variables)?,
    })
}

fn side(messages: &Messages, color: Color) -> Result<String> {
    messages.format("cli-preview-side", &[("side", color.name().into())])
}

/// Tells nothing of the solution.
pub fn of_puzzle(messages: &Messages, position: &Position) -> Result<Words> {
    write(messages, ["cli-preview-puzzle", "cli-preview-puzzle-about"], position, vec![])
}

pub fn of_position(messages: &Messages, position: &Position) -> Result<Words> {
    write(messages, ["cli-preview-position", "cli-preview-position-about"], position, vec![])
}

pub fn of_start(messages: &Messages, position: &Position) -> Result<Words> {
    write(messages, ["cli-preview-position", "cli-preview-start-about"], position, vec![])
}

pub fn of_moves(messages: &Messages, game: &Game) -> Result<Words> {
    write(messages, ["cli-preview-moves", "cli-preview-moves-about"], game.position(), vec![])
}

pub fn of_online_game(messages: &Messages, game: &GameSummary) -> Result<Words> {
    let nickname = |color| if color == Color::White { &game.white } else { &game.black };
    let name = |color| nickname(color).clone().map_or_else(|| side(messages, color), Ok);
    let first = game.position.variant().first_mover();
    let mut variables: Variables<'_> = vec![
        ("clock", clock(messages, game)?.into()),
        ("first", name(first)?.into()),
        ("second", name(!first)?.into()),
    ];
    let ids = match game.stage {
        Stage::Waiting(free) => {
            variables.push(("host", name(!free)?.into()));
            variables.push(("free", side(messages, free)?.into()));
            let is_named = nickname(!free).is_some();
            let title = if is_named { "cli-preview-invited-by" } else { "cli-preview-invited" };
            [title, "cli-preview-invited-about"]
        }
        Stage::Playing => ["cli-preview-players", "cli-preview-playing"],
        Stage::Finished(Some(winner)) => {
            variables.push(("winner", name(winner)?.into()));
            ["cli-preview-players", "cli-preview-won"]
        }
        Stage::Finished(None) => ["cli-preview-players", "cli-preview-drawn"],
        Stage::Aborted => ["cli-preview-moves", "cli-preview-aborted"],
    };
    write(messages, ids, &game.position, variables)
}

pub fn of_tournament(
    messages: &Messages,
    name: &str,
    start: &Position,
    entry_open: bool,
) -> Result<Words> {
    let about =
        if entry_open { "cli-preview-tournament-open" } else { "cli-preview-tournament-closed" };
    write(messages, ["cli-preview-tournament", about], start, vec![("name", name.into())])
}

fn clock(messages: &Messages, game: &GameSummary) -> Result<String> {
    if let Some(days) = game.days {
        return messages.format("cli-preview-days", &[("count", days.into())]);
    }
    let Some((base, increment)) = game.clock else {
        return messages.format("cli-preview-untimed", &[]);
    };
    let each = match base % 60 {
        0 => messages.format("cli-preview-minutes", &[("count", (base / 60).into())])?,
        _ => messages.format("cli-preview-seconds", &[("count", base.into())])?,
    };
    messages.format("cli-preview-clock", &[("each", each.into()), ("increment", increment.into())])
}
