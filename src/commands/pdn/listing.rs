//! The line that `naname pdn check` prints for a game.

use std::io::{self, Write};

use naname_pdn::{Basis, Cause, Entry, Record, Tags};
use serde::{Serialize, Serializer};

use crate::output::counted;

pub fn for_programs(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Checked::of(entry))?;
    writeln!(out)
}

#[derive(Serialize)]
struct Checked<'a> {
    game: u64,
    variant: Option<&'static str>,
    plies: usize,
    fen: Option<String>,
    #[serde(serialize_with = "as_object")]
    tags: &'a Tags,
    error: Option<String>,
    code: Option<&'static str>,
    assumed: bool,
}

impl<'a> Checked<'a> {
    fn of(entry: &'a Entry) -> Self {
        let (record, fault) = (entry.record(), entry.faults.first());
        let doubt = entry
            .warnings
            .iter()
            .find(|doubt| matches!(doubt.cause, Cause::FitsNone(_) | Cause::FitsInstead(_)));
        Self {
            game: entry.number,
            variant: record.map(|record| record.variant().name()),
            plies: record.map_or(0, Record::plies),
            fen: record.map(|record| record.end().fen()),
            tags: entry.tags(),
            error: fault.map(|fault| match doubt {
                Some(doubt) => format!("{fault} ({})", doubt.cause),
                None => fault.to_string(),
            }),
            code: fault.map(|fault| fault.cause.code()),
            assumed: entry.basis == Basis::Assumed,
        }
    }
}

fn as_object<S: Serializer>(tags: &Tags, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter())
}

pub fn for_people(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    let tag = |name| entry.tags().get(name).filter(|value| !matches!(value.trim(), "" | "?"));
    write!(out, "game {}: ", entry.number)?;
    let Some(record) = entry.record() else { return writeln!(out, "not read") };
    let variant = record.variant();
    let assumed = if entry.basis == Basis::Assumed { " (assumed)" } else { "" };
    write!(out, "{variant}{assumed}, {}", counted(record.plies(), "ply", "plies"))?;
    // In the order of the result's figures.
    match [variant.first_mover(), !variant.first_mover()].map(|color| tag(color.name())) {
        [None, None] => tag("Event").map_or(Ok(()), |event| write!(out, ", {event}"))?,
        [first, second] => write!(out, ", {} - {}", first.unwrap_or("?"), second.unwrap_or("?"))?,
    }
    if let Some(result) = record.result {
        write!(out, ", {}", result.text(variant))?;
    }
    writeln!(out, "{}", if entry.faults.is_empty() { "" } else { ", FAULTY" })
}
