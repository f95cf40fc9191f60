//! Has the engine confirm that a lesson's right moves are good, and that its wrong moves are bad.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use naname_engine::{Engine, Limits};
use naname_rules::{Game, Move, Position};
use naname_tables::Value;

use crate::{diagram::Diagram, proof::tables_for};

const NODES: u64 = 40_000;
/// Enough for a move that is clearly as good or as bad as the lesson says.
const FEW_NODES: u64 = 3_000;

// Scores are in hundredths of a man.
/// The most that a move which is taught may lose against the best.
const SOUND: i32 = 15;
/// The most that the opponent's reply may lose, unless its game is lost anyway.
const FAIR_REPLY: i32 = 40;
/// The least that a wrong move must lose.
const WRONG: i32 = 30;
/// The least by which such a move beats all the others, or falls short of the best.
const CLEAR: i32 = 70;
/// Leads beyond this all count as won.
const DECISIVE: i32 = 250;

fn moves_except(position: &Position, these: &[Move]) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|mv| !these.contains(mv)).collect()
}

pub struct Judge {
    engine: Engine,
    /// The best move and its score among some moves of a position, with so many nodes.
    searched: HashMap<(Position, Vec<Move>, u64), (Move, i32)>,
}

impl Judge {
    pub fn new() -> Self {
        let mut engine = Engine::new();
        engine.set_hash_size(1);
        Self { engine, searched: HashMap::new() }
    }

    /// The best of `moves`, its score and its line. The tables judge the smallest endings.
    fn search(
        &mut self,
        position: &Position,
        moves: &[Move],
        nodes: u64,
    ) -> (Move, i32, Vec<Move>) {
        let most_pieces = if position.variant().kings_fly() { 3 } else { 4 };
        if position.occupied().count() <= most_pieces {
            let mut values = tables_for(position).moves(position).unwrap();
            values.retain(|(mv, _)| moves.contains(mv));
            let (mv, value) = values.into_iter().max_by_key(|&(_, value)| value).unwrap();
            return (mv, DECISIVE * value.cmp(&Value::Draw) as i32, vec![mv]);
        }
        self.engine.clear();
        let limits = Limits::new().nodes(nodes).only(moves);
        let analysis = self.engine.search(&Game::new(*position), &limits).unwrap();
        let score = analysis.score().hundredths().clamp(-DECISIVE, DECISIVE);
        (analysis.best_move(), score, analysis.best().moves().to_vec())
    }

    fn best_of(&mut self, position: &Position, moves: &[Move], nodes: u64) -> (Move, i32) {
        let key = (*position, moves.to_vec(), nodes);
        if let Some(&found) = self.searched.get(&key) {
            return found;
        }
        let (mv, score, _) = self.search(position, moves, nodes);
        self.searched.insert(key, (mv, score));
        (mv, score)
    }

    /// The best move, and how much `mv` loses against it.
    fn loss(&mut self, position: &Position, mv: Move) -> (String, i32) {
        let legal = position.legal_moves();
        let best = if legal.len() == 1 { mv } else { self.best_of(position, &legal, NODES).0 };
        let mut score = |mv| self.best_of(position, &[mv], NODES).1;
        (position.move_text(best), if best == mv { 0 } else { score(best) - score(mv) })
    }

    /// Whether a short search shows that the best of `good` is clearly better than any of `bad`.
    fn is_clear(&mut self, position: &Position, good: &[Move], bad: &[Move]) -> bool {
        let mut score = |moves| self.best_of(position, moves, FEW_NODES).1;
        !good.is_empty() && !bad.is_empty() && score(good) - score(bad) >= CLEAR
    }

    pub fn check(&mut self, diagram: &Diagram, start: Position, is_task: bool) -> Result<()> {
        let (mut taught, mut first_moves) = (HashSet::new(), Vec::new());
        let (right, wrong): (Vec<_>, Vec<_>) = diagram.lines.iter().partition(|line| !line.wrong);
        for line in right.iter().chain(&wrong) {
            let game = Game::replay(start, line.moves.split_whitespace())?;
            first_moves.extend(game.history().next().map(|(_, mv)| mv));
            let mut has_erred = false;
            for (position, mv) in game.history() {
                let is_readers = position.turn() == start.turn();
                if is_readers && has_erred || taught.contains(&(*position, mv)) {
                    continue;
                }
                let (text, others) = (position.move_text(mv), moves_except(position, &[mv]));
                if is_readers && line.wrong {
                    if !self.is_clear(position, &others, &[mv]) {
                        let (_, loss) = self.loss(position, mv);
                        ensure!(loss >= WRONG, "the wrong move {text} loses only {loss}");
                    }
                    has_erred = true;
                } else if !self.is_clear(position, &[mv], &others) {
                    let (best, loss) = self.loss(position, mv);
                    let most = if is_readers { SOUND } else { FAIR_REPLY };
                    ensure!(loss <= most, "in {}, {text} is {loss} worse than {best}", line.moves);
                }
                if !line.wrong {
                    taught.insert((*position, mv));
                }
            }
            ensure!(has_erred == line.wrong, "{} has no wrong move", line.moves);
        }
        if is_task {
            ensure!(!right.is_empty() && !wrong.is_empty(), "it needs a right and a wrong line");
            self.check_unlisted(&start, &first_moves)?;
        }
        Ok(())
    }

    /// A learner who finds another good move must not be told to try again.
    fn check_unlisted(&mut self, start: &Position, listed: &[Move]) -> Result<()> {
        let unlisted = moves_except(start, listed);
        if unlisted.is_empty() || self.is_clear(start, listed, &unlisted) {
            return Ok(());
        }
        let (other, _) = self.best_of(start, &unlisted, NODES);
        let (_, loss) = self.loss(start, other);
        ensure!(loss > SOUND, "{} is good too, and is in no line", start.move_text(other));
        Ok(())
    }

    /// Every move with its score and the play expected after it, best first, for the author.
    pub fn describe(&mut self, position: &Position) -> String {
        let legal = position.legal_moves();
        let mut lines: Vec<_> =
            legal.iter().map(|&mv| self.search(position, &[mv], NODES)).collect();
        lines.sort_by_key(|&(_, score, _)| -score);
        let row = |(_, score, line): &(Move, i32, Vec<Move>)| {
            format!("\n  {score:5} {}", position.line_text(&line[..line.len().min(9)]).join(" "))
        };
        format!("  {}{}", position.fen(), lines.iter().map(row).collect::<String>())
    }
}
