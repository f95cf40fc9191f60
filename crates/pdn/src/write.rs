//! Writing a record as PDN 3.0.

use std::fmt::{self, Write};

use naname_rules::{Color, Position};

use crate::{Comment, GameResult, Line, Record, Step, Tags, game_type};

/// Lines of moves are broken before this column. A comment is never broken.
const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags_to_write().iter() {
            write!(f, "[{name} \"")?;
            for c in value.chars() {
                if matches!(c, '"' | '\\') {
                    f.write_char('\\')?;
                }
                f.write_char(c)?;
            }
            f.write_str("\"]\n")?;
        }
        f.write_char('\n')?;
        let mut text = MovetextWriter {
            out: f,
            numbered_side: self.numbered_side(),
            column: 0,
            word: String::new(),
        };
        text.line(&self.line, self.start, self.first_number.into())?;
        text.word(format_args!("*"))?;
        text.flush()?;
        f.write_char('\n')
    }
}

impl Record {
    fn tags_to_write(&self) -> Tags {
        let (mut tags, variant) = (self.tags.clone(), self.variant());
        // Keep a Result tag that is not a win or a draw, such as 4-6 or "adjourned".
        let score = self.tags.get("Result").filter(|score| {
            score.contains(char::is_alphanumeric) && GameResult::parse(variant, score).is_none()
        });
        let result = self.result.map(|result| result.text(variant));
        tags.set("Result", result.or(score).unwrap_or("*"));
        tags.set("GameType", game_type::GameType::of(variant).tag);
        // pydraughts misreads any game whose FEN has Black to move, so such a FEN is left out if it
        // only repeats the starting position.
        let keeps_fen = tags.get("FEN").is_some() && self.start.turn() == Color::White;
        if self.start != Position::start(variant) || keeps_fen {
            tags.set("FEN", &self.start.fen());
        } else {
            tags.remove("FEN");
            tags.remove("SetUp");
        }
        tags
    }
}

/// Writes the moves and wraps their lines. The last word is buffered, so that a closing
/// parenthesis can be appended to it.
struct MovetextWriter<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    numbered_side: Color,
    column: usize,
    word: String,
}

impl MovetextWriter<'_, '_> {
    fn line(&mut self, line: &Line, start: Position, mut number: u32) -> fmt::Result {
        self.comment(&line.comment)?;
        let mut needs_number = true;
        for (position, node) in line.walk(start) {
            let opens = position.turn() == self.numbered_side;
            match node.step {
                Step::Move(mv) => {
                    let text = position.move_text(mv);
                    // A number is not repeated after a comment: pydraughts would lose moves.
                    match (opens, needs_number) {
                        (true, _) => self.word(format_args!("{number}. {text}"))?,
                        (false, true) => self.word(format_args!("{number}... {text}"))?,
                        (false, false) => self.word(format_args!("{text}"))?,
                    }
                }
                Step::Setup(setup) => self.word(format_args!("/FEN \"{}\"/", setup.fen()))?,
            }
            self.word.extend(node.strength.iter().map(|strength| strength.as_str()));
            for nag in &node.nags {
                self.word(format_args!("${nag}"))?;
            }
            self.comment(&node.comment)?;
            for variation in node.variations.iter().filter(|line| !line.nodes.is_empty()) {
                self.word(format_args!("("))?;
                self.line(variation, position, number)?;
                self.word.push(')');
            }
            needs_number = matches!(node.step, Step::Setup(_));
            number += u32::from(matches!(node.step, Step::Move(_)) && !opens);
        }
        Ok(())
    }

    fn comment(&mut self, comment: &Comment) -> fmt::Result {
        if comment.is_empty() {
            Ok(())
        } else {
            self.word(format_args!("{{{}}}", comment.as_str()))
        }
    }

    fn word(&mut self, word: fmt::Arguments<'_>) -> fmt::Result {
        if self.word != "(" {
            self.flush()?;
        }
        self.word.write_fmt(word)
    }

    fn flush(&mut self) -> fmt::Result {
        let width = self.word.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + width < LINE_WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.column += width;
        self.out.write_str(&self.word)?;
        self.word.clear();
        Ok(())
    }
}
