//! The reader and the writer, through the public API.
#![cfg(test)]

mod corpus;
mod dialects;
mod encodings;
mod faults;
mod index;
mod limits;
mod pydraughts;
mod regional;
mod round_trip;
mod spellings;
mod unified;
mod variants;

use naname_pdn::{Entry, Finding, Reader, Record};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(bytes.as_ref()).map(Result::unwrap).collect()
}

#[track_caller]
fn read_one(text: &str) -> Entry {
    let mut games = read(text);
    assert_eq!(games.len(), 1, "{text}: {games:#?}");
    games.remove(0)
}

#[track_caller]
fn read_valid(text: &str) -> Record {
    let entry = read_one(text);
    assert_eq!(entry.faults, [], "{text}");
    entry.into_record().unwrap()
}

/// The moves as they are written again, on one line and without the final star.
fn movetext(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.replace('\n', " ").trim_end_matches([' ', '*']).into()
}

fn codes(findings: &[Finding]) -> Vec<&'static str> {
    findings.iter().map(|finding| finding.cause.code()).collect()
}

fn plies(games: &[Entry]) -> Vec<usize> {
    games.iter().map(|game| game.record().map_or(0, Record::plies)).collect()
}
