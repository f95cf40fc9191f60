//! Estimates how hard a drawn position is to hold, by expectimax. The defender is modelled as
//! moving at random, though seldom so as to hang a piece. The attacker picks the moves after which
//! that defender loses most often.

use std::collections::HashMap;

use naname_rules::{Position, unstable::DrawCounts};
use naname_tables::{Tables, Value};

/// The weight of a move that loses to an immediate capture. Every other move weighs 1.
const HANGING_WEIGHT: f32 = 0.05;

/// The discount for each move, so that a problem set now counts for more than a later one.
const DISCOUNT: f32 = 0.9;

/// The most probes for one estimate, which take some hundredths of a second.
const MAX_PROBES: u32 = 50_000;

/// The greatest depth, in moves of the defender.
const MAX_DEPTH: u8 = 6;

/// A position and its draw counts, which may save the defender.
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

struct Expectimax<'a> {
    tables: &'a Tables,
    memo: HashMap<(Node, u8), f32>,
    budget: u32,
}

/// The defender's chance of going wrong from each of `nodes`, in which they are to move.
pub(crate) fn risks(tables: &Tables, nodes: &[Node]) -> Vec<f32> {
    let mut search = Expectimax { tables, memo: HashMap::new(), budget: MAX_PROBES };
    let deepening = (1..=MAX_DEPTH)
        .map_while(|moves| nodes.iter().map(|&node| search.defend(node, moves)).collect());
    deepening.last().unwrap_or_else(|| vec![0.0; nodes.len()])
}

/// Whether the attacker has a move after which the defender can lose by more than hanging a piece.
pub(crate) fn can_set_problem(tables: &Tables, position: &Position) -> bool {
    let mut search = Expectimax { tables, memo: HashMap::new(), budget: MAX_PROBES };
    let node = Node::new(*position, DrawCounts::new(position));
    search.attack(node, 1).is_some_and(|risk| risk > 2.0 * HANGING_WEIGHT)
}

/// Every method returns `None` once the budget of probes is spent.
impl Expectimax<'_> {
    fn value(&mut self, node: &Node) -> Option<Value> {
        self.budget = self.budget.checked_sub(1)?;
        self.tables.probe(&node.position)
    }

    fn defend(&mut self, node: Node, moves: u8) -> Option<f32> {
        if moves == 0 || node.plies_left() == 0 {
            return Some(0.0);
        }
        if let Some(&risk) = self.memo.get(&(node, moves)) {
            return Some(risk);
        }
        let (mut lost, mut all) = (0.0, 0.0);
        for next in node.children() {
            let (weight, risk) = match self.value(&next)? {
                Value::Win(plies) if u32::from(plies) <= next.plies_left() => {
                    (if next.position.must_capture() { HANGING_WEIGHT } else { 1.0 }, 1.0)
                }
                _ => (1.0, DISCOUNT * self.attack(next, moves - 1)?),
            };
            lost += weight * risk;
            all += weight;
        }
        let risk = if all > 0.0 { lost / all } else { 1.0 };
        self.memo.insert((node, moves), risk);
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
