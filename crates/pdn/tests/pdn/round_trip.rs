//! Whatever is written reads back as it was, and nothing that is read makes the reader panic.

use naname_pdn::{Comment, GameResult, Line, Node, Record, Step, Strength};
use naname_rules::{Color, Position, Variant};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::{read, sound};

/// A node whose move is an index into whatever moves are legal.
#[derive(Clone, Debug)]
struct Plan {
    choice: usize,
    setup: bool,
    strength: Option<&'static str>,
    nags: Vec<u16>,
    comment: String,
    variations: Vec<(String, Vec<Plan>)>,
}

/// Pieces of PDN, which are the hardest thing to keep inside a tag or a comment.
const PIECES: &[&str] = &[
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
        2 => vec(select(PIECES), 0..6).prop_map(|pieces| pieces.concat()),
        1 => vec(any::<char>(), 0..8).prop_map(String::from_iter),
    ]
}

fn plan(
    variations: impl Strategy<Value = Vec<(String, Vec<Plan>)>>,
) -> impl Strategy<Value = Plan> {
    let strength = option::weighted(0.2, select(&["!", "??", "!?", "(?)", "(!?!)"][..]));
    (
        any::<usize>(),
        prop::bool::weighted(0.02),
        strength,
        vec(any::<u16>(), 0..2),
        text(),
        variations,
    )
        .prop_map(|(choice, setup, strength, nags, comment, variations)| Plan {
            choice,
            setup,
            strength,
            nags,
            comment,
            variations,
        })
}

fn plans() -> impl Strategy<Value = Vec<Plan>> {
    let leaf = vec(plan(Just(Vec::new())), 1..12);
    leaf.prop_recursive(2, 64, 8, |inner| {
        vec(plan(prop_oneof![4 => Just(Vec::new()), 1 => vec((text(), inner), 1..3)]), 1..12)
    })
}

fn line(comment: &str, plans: &[Plan], mut position: Position) -> Line {
    let mut line = Line::default();
    line.comment = Comment::new(comment);
    for plan in plans {
        let moves = position.legal_moves();
        let mut node = Node::new(match moves.get(plan.choice % moves.len().max(1)) {
            Some(&mv) if !plan.setup => Step::Move(mv),
            _ => Step::Setup(position.with_turn_passed()),
        });
        node.strength = plan.strength.and_then(Strength::new);
        node.nags.clone_from(&plan.nags);
        node.comment = Comment::new(&plan.comment);
        node.variations = plan
            .variations
            .iter()
            .map(|(comment, plans)| self::line(comment, plans, position))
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
    (start(), tags, 1..200_u16, text(), plans(), option::of(select(results.to_vec()))).prop_map(
        |(start, tags, number, comment, plans, result)| {
            let mut record = Record::new(start);
            tags.iter().for_each(|(name, value)| record.tags.set(name, value));
            record.line = line(&comment, &plans, start);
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
    fn whatever_is_read_is_written_as_a_sound_game(pieces in vec(select(PIECES), 0..40)) {
        for record in read(pieces.concat()).into_iter().filter_map(|entry| entry.into_record()) {
            let written = record.to_string();
            prop_assert_eq!(sound(&written).to_string(), written);
        }
    }
}
