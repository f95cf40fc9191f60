//! A game as the page edits it. It is a flat list, so that no length of game can overflow a stack.

use std::{collections::HashMap, time::Duration};

use naname_rules::{Color, FenError, MoveError, Position, Variant};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Comment, GameResult, Line, Record, Step, Strength, Tags, limits};

/// The id of the node that stands for the starting position.
const ROOT: u32 = 0;

/// One game, with its variations.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    variant: Variant,
    fen: String,
    first_number: u16,
    tags: Vec<(String, String)>,
    #[tsify(optional)]
    result: Option<Score>,
    /// The root, whose id is 0, and then each node somewhere after its parent. Of a node's
    /// children, the first is the main line.
    nodes: Vec<Node>,
}

/// Why a [`Tree`] cannot be written as PDN.
#[derive(Debug, thiserror::Error)]
pub enum TreeError {
    /// A position cannot be read.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// A move is malformed or illegal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// Every node has a parent.
    #[error("the tree has no root")]
    NoRoot,
    /// Past [`limits::NESTING`].
    #[error("the variations are nested too deep")]
    TooDeep,
}

/// The winner, or a draw.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Score {
    White,
    Black,
    Draw,
}

/// A move, a change of position, or the root.
#[derive(Default, Serialize, Deserialize, Tsify)]
pub struct Node {
    id: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    parent: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    r#move: Option<String>,
    /// The FEN from which play goes on, in place of a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setup: Option<String>,
    /// Such as `!?`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    mark: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nags: Vec<u16>,
    /// The comment before the first move of a variation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lead: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    /// The comment's commands, such as `[%clk 0:04:59]`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    commands: String,
    /// The milliseconds that the mover had left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<f64>,
}

impl Score {
    pub fn of(record: &Record) -> Option<Self> {
        match record.result? {
            GameResult::Win(Color::White) => Some(Self::White),
            GameResult::Win(Color::Black) => Some(Self::Black),
            GameResult::Draw => Some(Self::Draw),
        }
    }
}

impl From<Score> for GameResult {
    fn from(score: Score) -> Self {
        match score {
            Score::White => Self::Win(Color::White),
            Score::Black => Self::Win(Color::Black),
            Score::Draw => Self::Draw,
        }
    }
}

pub fn tag_pairs(tags: &Tags) -> Vec<(String, String)> {
    tags.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

impl Tree {
    pub(super) fn of(record: &Record) -> Self {
        let mut nodes = vec![Node::with_comment(&record.line.comment)];
        add_line(&mut nodes, &record.line, ROOT, record.start, "");
        Self {
            variant: record.variant(),
            fen: record.start.fen(),
            first_number: record.first_number,
            tags: tag_pairs(&record.tags),
            result: Score::of(record),
            nodes,
        }
    }

    /// Replays the moves.
    ///
    /// # Errors
    ///
    /// If they are not a legal game within the limits.
    pub fn to_record(&self) -> Result<Record, TreeError> {
        let mut record = Record::new(Position::from_fen(self.variant, &self.fen)?);
        record.first_number = self.first_number.max(1);
        record.result = self.result.map(GameResult::from);
        self.tags.iter().for_each(|(name, value)| record.tags.set(name, value));
        let mut children = Children::default();
        for node in &self.nodes {
            children.0.entry(node.parent).or_default().push(node);
        }
        let root = children.take(None).first().copied();
        let root = root.ok_or(TreeError::NoRoot)?;
        let first = children.take(Some(root.id));
        record.line = children.line(first, record.start, 0)?;
        let lead = std::mem::take(&mut record.line.comment);
        record.line.comment = root.full_comment(record.start.turn());
        record.line.comment.push(lead.as_str());
        Ok(record)
    }
}

fn add_line(nodes: &mut Vec<Node>, line: &Line, mut parent: u32, start: Position, mut lead: &str) {
    for (position, node) in line.walk(start) {
        let id = nodes.len() as u32;
        let (r#move, setup) = match node.step {
            Step::Move(mv) => (Some(position.move_text(mv)), None),
            Step::Setup(setup) => (None, Some(setup.fen())),
        };
        nodes.push(Node {
            id,
            parent: Some(parent),
            r#move,
            setup,
            mark: node.strength.as_ref().map(Strength::to_string).unwrap_or_default(),
            nags: node.nags.clone(),
            lead: std::mem::take(&mut lead).to_owned(),
            clock: node.comment.clock(position.turn()).map(|left| left.as_millis() as f64),
            ..Node::with_comment(&node.comment)
        });
        for variation in &node.variations {
            add_line(nodes, variation, parent, position, variation.comment.as_str());
        }
        parent = id;
    }
}

impl Node {
    fn with_comment(comment: &Comment) -> Self {
        let commands = comment.commands().collect::<Vec<_>>().join(" ");
        Self { comment: comment.prose(), commands, ..Self::default() }
    }

    fn full_comment(&self, mover: Color) -> Comment {
        let mut comment = Comment::new(&self.commands);
        comment.push(&self.comment);
        if let (Some(left), None) = (self.clock, comment.clock(mover)) {
            comment.set_clock(Duration::from_millis(left as u64));
        }
        comment
    }

    fn to_record_node(&self, before: &Position) -> Result<crate::Node, TreeError> {
        let mut node = crate::Node::new(match &self.setup {
            Some(fen) => Step::Setup(Position::from_fen(before.variant(), fen)?),
            None => Step::Move(before.parse_move(self.r#move.as_deref().unwrap_or_default())?),
        });
        node.strength = Strength::new(&self.mark);
        node.nags.clone_from(&self.nags);
        node.comment = self.full_comment(before.turn());
        Ok(node)
    }
}

/// The nodes by parent. Each list is removed when it is used, so a cycle of ids cannot loop forever.
#[derive(Default)]
struct Children<'a>(HashMap<Option<u32>, Vec<&'a Node>>);

impl<'a> Children<'a> {
    fn take(&mut self, parent: Option<u32>) -> Vec<&'a Node> {
        self.0.remove(&parent).unwrap_or_default()
    }

    /// The line that begins with the first of `choices`, and has the others as variations.
    fn line(
        &mut self,
        mut choices: Vec<&'a Node>,
        mut position: Position,
        depth: usize,
    ) -> Result<Line, TreeError> {
        if depth > limits::NESTING {
            return Err(TreeError::TooDeep);
        }
        let mut line = Line::default();
        while let Some((main, others)) = choices.split_first() {
            let mut node = main.to_record_node(&position)?;
            // A variation that has become the main line keeps the comment before its first move.
            let before = line.nodes.last_mut().map_or(&mut line.comment, |last| &mut last.comment);
            before.push(&main.lead);
            for &other in others {
                node.variations.push(self.line(vec![other], position, depth + 1)?);
            }
            position = node.step.after(&position);
            line.nodes.push(node);
            choices = self.take(Some(main.id));
        }
        Ok(line)
    }
}
