//! How hard a drawn position is to hold. The defender is imagined as picking moves at random, and
//! seldom one that simply gives a piece away; the attacker steers to where that loses most often.

use std::collections::HashMap;

use naname_rules::{Position, unstable::DrawCounts};
use naname_tables::{Tables, Value};

/// How likely a move that loses to an immediate capture is, beside any other.
const BLUNDER: f32 = 0.05;

/// A problem set now is worth more than one set a move later.
const DELAY: f32 = 0.9;

/// The look-ups that one answer may take: some hundredths of a second.
const BUDGET: u32 = 50_000;

/// The most moves of the defender's to look at.
const DEEPEST: u8 = 6;

/// A position, with the counts that could yet save the defender.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    position: Position,
    counts: DrawCounts,
}

impl Node {
    pub fn new(position: Position, counts: DrawCounts) -> Self {
        Self { position, counts }
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.position.legal_moves().into_iter().map(move |mv| {
            let position = self.position.play_unchecked(mv);
            Self { position, counts: self.counts.after(&self.position, &position) }
        })
    }

    fn plies_left(&self) -> u32 {
        self.counts.nearest().map_or(u32::MAX, |count| count.plies_left.into())
    }
}

struct Search<'a> {
    tables: &'a Tables,
    known: HashMap<(Node, u8), f32>,
    budget: u32,
}

/// For each of `nodes`, with the defender to move, their chance of going wrong from there.
pub(crate) fn risks(tables: &Tables, nodes: &[Node]) -> Vec<f32> {
    let mut search = Search { tables, known: HashMap::new(), budget: BUDGET };
    let deepening = (1..=DEEPEST)
        .map_while(|moves| nodes.iter().map(|&node| search.defend(node, moves)).collect());
    deepening.last().unwrap_or_else(|| vec![0.0; nodes.len()])
}

/// Whether the attacker, to move, can at once set a problem that is more than a piece left hanging.
pub(crate) fn lasts(tables: &Tables, position: &Position) -> bool {
    let mut search = Search { tables, known: HashMap::new(), budget: BUDGET };
    let node = Node::new(*position, DrawCounts::new(position));
    search.attack(node, 1).is_some_and(|risk| risk > 2.0 * BLUNDER)
}

/// Its answers are `None` once the budget is spent.
impl Search<'_> {
    fn value(&mut self, node: &Node) -> Option<Value> {
        self.budget = self.budget.checked_sub(1)?;
        self.tables.probe(&node.position)
    }

    fn defend(&mut self, node: Node, moves: u8) -> Option<f32> {
        if moves == 0 || node.plies_left() == 0 {
            return Some(0.0);
        }
        if let Some(&risk) = self.known.get(&(node, moves)) {
            return Some(risk);
        }
        let (mut lost, mut all) = (0.0, 0.0);
        for next in node.children() {
            let (weight, risk) = match self.value(&next)? {
                Value::Win(plies) if u32::from(plies) <= next.plies_left() => {
                    (if next.position.must_capture() { BLUNDER } else { 1.0 }, 1.0)
                }
                _ => (1.0, DELAY * self.attack(next, moves - 1)?),
            };
            lost += weight * risk;
            all += weight;
        }
        let risk = if all > 0.0 { lost / all } else { 1.0 };
        self.known.insert((node, moves), risk);
        Some(risk)
    }

    fn attack(&mut self, node: Node, moves: u8) -> Option<f32> {
        let mut best = 0.0_f32;
        if moves > 0 && node.plies_left() > 0 {
            for next in node.children() {
                if !matches!(self.value(&next)?, Value::Win(_)) {
                    best = best.max(self.defend(next, moves)?);
                }
            }
        }
        Some(best)
    }
}
