//! No input causes a panic, and every game that is read round-trips through the writer.
#![no_main]

use libfuzzer_sys::fuzz_target;
use naname_pdn::{Entry, Line, Reader, Record, Step};
use naname_rules::Position;

fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes).map_while(Result::ok) {
        check_findings(&entry);
        if let Some(record) = entry.into_record_with_unread() {
            check_legal(&record.line, record.start);
            check_round_trip(&record);
        }
    }
});

fn check_findings(entry: &Entry) {
    assert!(entry.record().is_some() || !entry.faults.is_empty(), "a game vanished in silence");
    assert!(entry.unread().is_none() || !entry.faults.is_empty(), "moves vanished in silence");
    for finding in entry.faults.iter().chain(&entry.warnings) {
        assert_eq!(finding.game, entry.number);
        assert!(!finding.to_string().contains(char::is_control), "{finding:?}");
    }
}

fn check_legal(line: &Line, start: Position) {
    for (position, node) in line.walk(start) {
        if let Step::Move(mv) = node.step {
            assert!(position.legal_moves().contains(&mv), "{mv:?} in {position:?}");
        }
        let clock = node.comment.clock(position.turn());
        let mut comment = node.comment.clone();
        comment.set_clock(clock.unwrap_or_default());
        let seconds = comment.clock(position.turn()).map(|left| left.as_secs());
        assert_eq!(seconds, Some(clock.unwrap_or_default().as_secs()), "{comment:?}");
        node.variations.iter().for_each(|variation| check_legal(variation, position));
    }
}

fn check_round_trip(record: &Record) {
    let written = record.to_string();
    // Write the game twice, to catch one that runs on into the next.
    let file = format!("{written}\n{written}");
    let entries: Vec<Entry> = Reader::new(file.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(entries.len(), 2, "{written}");
    for entry in entries {
        assert!(entry.faults.is_empty() && entry.warnings.is_empty(), "{written}{entry:?}");
        let again = entry.record().unwrap();
        assert_eq!((again.start, again.result), (record.start, record.result), "{written}");
        assert_eq!(again.line, record.line, "{written}");
        assert_eq!(again.to_string(), written);
    }
}
