//! Whatever is written reads back as it was, and nothing that is read makes the reader panic.

use naname_pdn::{Comment, GameResult, Line, Node, Record, Step, Strength};
use naname_rules::{Color, Position, Variant};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::{read, read_valid};

/// A node whose move is an index into whatever moves are legal.
#[derive(Clone, Debug)]
struct NodeSpec {
    choice: usize,
    setup: bool,
    strength: Option<&'static str>,
    nags: Vec<u16>,
    comment: String,
    variations: Vec<(String, Vec<NodeSpec>)>,
}

/// Fragments of PDN, which are the hardest thing to keep inside a tag or a comment.
const FRAGMENTS: &[&str] = &[
    "[Event \"x\"]",
    "[FEN \"",
    "[GameType \"21\"]",
    "W:W27:B1,15,16,23,24",
    "\"]",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "｛",
    "｝",
    "(",
    ")",
    "(?)",
    "\n",
    "\r\n",
    "\n\n",
    " ",
    " ",
    " ",
    "*",
    "1-0",
    "1-1",
    "1.",
    "2...",
    "%",
    ";",
    "$7",
    "!",
    "/FEN \"",
    "/",
    "11-15",
    "22-18",
    "15x22",
    "27x11",
    "32-28",
    "c3-d4",
    "cd4",
    "-",
    "x",
    "[%clk 0:01:00]",
    "”",
    "斜め",
    "é",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => Just(String::new()),
        2 => vec(select(FRAGMENTS), 0..6).prop_map(|fragments| fragments.concat()),
        1 => vec(any::<char>(), 0..8).prop_map(String::from_iter),
    ]
}

fn spec(
    variations: impl Strategy<Value = Vec<(String, Vec<NodeSpec>)>>,
) -> impl Strategy<Value = NodeSpec> {
    let strength = option::weighted(0.2, select(&["!", "??", "!?", "(?)", "(!?!)"][..]));
    (
        any::<usize>(),
        prop::bool::weighted(0.02),
        strength,
        vec(any::<u16>(), 0..2),
        text(),
        variations,
    )
        .prop_map(|(choice, setup, strength, nags, comment, variations)| NodeSpec {
            choice,
            setup,
            strength,
            nags,
            comment,
            variations,
        })
}

fn specs() -> impl Strategy<Value = Vec<NodeSpec>> {
    let leaf = vec(spec(Just(Vec::new())), 1..12);
    leaf.prop_recursive(2, 64, 8, |inner| {
        vec(spec(prop_oneof![4 => Just(Vec::new()), 1 => vec((text(), inner), 1..3)]), 1..12)
    })
}

fn line(comment: &str, specs: &[NodeSpec], mut position: Position) -> Line {
    let mut line = Line::default();
    line.comment = Comment::new(comment);
    for spec in specs {
        let moves = position.legal_moves();
        let mut node = Node::new(match moves.get(spec.choice % moves.len().max(1)) {
            Some(&mv) if !spec.setup => Step::Move(mv),
            _ => Step::Setup(position.with_turn_passed()),
        });
        node.strength = spec.strength.and_then(Strength::new);
        node.nags.clone_from(&spec.nags);
        node.comment = Comment::new(&spec.comment);
        node.variations = spec
            .variations
            .iter()
            .map(|(comment, specs)| self::line(comment, specs, position))
            .collect();
        position = node.step.after(&position);
        line.nodes.push(node);
    }
    line
}

/// Random play goes on for long enough to bring kings, and captures that share their ends.
fn start() -> impl Strategy<Value = Position> {
    let choices = prop_oneof![Just(Vec::new()), vec(any::<usize>(), 0..90)];
    (select(Variant::ALL), choices).prop_map(|(variant, choices)| {
        choices.into_iter().fold(Position::start(variant), |position, choice| {
            let moves = position.legal_moves();
            moves
                .get(choice % moves.len().max(1))
                .map_or(position, |&mv| position.play_unchecked(mv))
        })
    })
}

fn record() -> impl Strategy<Value = Record> {
    let tags = vec((select(&["Event", "White", "Site", "Opening_2", "棋戦"][..]), text()), 0..4);
    let results = [GameResult::Draw, GameResult::Win(Color::White), GameResult::Win(Color::Black)];
    (start(), tags, 1..200_u16, text(), specs(), option::of(select(results.to_vec()))).prop_map(
        |(start, tags, number, comment, specs, result)| {
            let mut record = Record::new(start);
            tags.iter().for_each(|(name, value)| record.tags.set(name, value));
            record.line = line(&comment, &specs, start);
            record.first_number = if record.plies() > 0 && number > 100 { number } else { 1 };
            record.result = result;
            record
        },
    )
}

proptest! {
    #[test]
    fn what_is_written_reads_back(records in vec(record(), 1..3)) {
        let file: String = records.iter().map(|record| format!("{record}\n")).collect();
        let games = read(&file);
        prop_assert_eq!(games.len(), records.len(), "{}", file);
        for (entry, written) in games.into_iter().zip(records) {
            prop_assert!(entry.faults.is_empty() && entry.warnings.is_empty(), "{:?}", entry);
            let mut record = entry.into_record().unwrap();
            ["GameType", "FEN", "Result"].into_iter().for_each(|name| record.tags.remove(name));
            prop_assert_eq!(record, written, "{}", file);
        }
    }

    #[test]
    fn whatever_is_read_is_written_as_a_valid_game(fragments in vec(select(FRAGMENTS), 0..40)) {
        for record in read(fragments.concat()).into_iter().filter_map(|entry| entry.into_record()) {
            let written = record.to_string();
            prop_assert_eq!(read_valid(&written).to_string(), written);
        }
    }
}
