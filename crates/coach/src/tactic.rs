//! Finds a forced gain, has the engine confirm that it is worth having, and names it.

use naname_engine::Score;
use naname_rules::{Game, Move, Position};

use crate::{
    Coach,
    prover::{Objective, ProofNode, Prover},
};

/// The proofs to try, simplest first: the objective, and the number of free moves that the defender
/// gets.
const ATTEMPTS: [(Objective, u8); 7] = [
    (Objective::Material, 0),
    (Objective::Material, 1),
    (Objective::King, 0),
    (Objective::King, 1),
    (Objective::Material, 2),
    (Objective::King, 2),
    (Objective::King, 3),
];

/// The nodes of the search that picks the most natural move among those that the prover finds
/// equal.
const TIE_BREAK_NODES: u64 = 2_000;

/// How a [`Tactic`] works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motif {
    /// The attacker captures at once, and comes out ahead.
    Capture,
    /// The attacker makes the defender capture, and then takes more than it gave.
    Shot,
    /// The attacker makes a quiet move, after which material cannot be saved.
    Threat,
    /// A man gets through to be crowned.
    Breakthrough,
    /// The defender is left with no move, though the attacker takes no more than it gives.
    Finish,
}

impl Motif {
    /// A stable name: `capture`, `shot`, `threat`, `breakthrough` or `finish`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Shot => "shot",
            Self::Threat => "threat",
            Self::Breakthrough => "breakthrough",
            Self::Finish => "finish",
        }
    }
}

/// A gain for the side to move, the attacker, and the line that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactic {
    /// How it works.
    pub motif: Motif,
    /// The moves of both sides, the attacker's first, until no capture is due. Never empty.
    pub line: Vec<Move>,
    /// The pieces that the attacker loses in the line, and to the move that allowed it, if one did.
    pub gives: u32,
    /// The pieces that the attacker takes.
    pub takes: u32,
    /// How many fewer kings the defender has at the end.
    pub kings_taken: u32,
    /// Whether the attacker has more kings at the end.
    pub crowns: bool,
    /// Whether the line ends the game.
    pub wins: bool,
    /// Whether an exhaustive search shows that no defence concedes less. If not, the line is the best
    /// play that the engine finds for both sides.
    pub proven: bool,
}

/// The alternatives that a tactic is compared with. It explains a move only if the attacker would
/// have gained less after one of them.
#[derive(Clone, Copy)]
pub(crate) struct Alternatives<'a> {
    pub(crate) position: Position,
    /// The move that allowed the tactic, or `None` if the tactic starts in `position` itself.
    pub(crate) cause: Option<Move>,
    /// After at least one of these, the attacker must gain less.
    pub(crate) others: &'a [Move],
}

impl Coach<'_> {
    /// The simplest tactic for the side to move that leaves it a score of `min_score` or more.
    pub(crate) fn tactic(
        &mut self,
        game: &Game,
        min_score: Score,
        alternatives: Option<Alternatives<'_>>,
    ) -> Option<Tactic> {
        ATTEMPTS.into_iter().find_map(|(objective, free_moves)| {
            let start = *game.position();
            let node = ProofNode::new(start, free_moves);
            let mut prover = Prover::new(start, start.turn(), objective);
            let gaining = prover.gaining_moves(node).filter(|moves| !moves.is_empty())?;
            let first = self.search(game, &gaining, self.nodes / 4)?;
            if first.score < min_score {
                return None;
            }
            let (line, end) = self.play_out(game, &mut prover, node, first.mv)?;
            let gain =
                if objective == Objective::King { 1 } else { prover.gain_at(end.position()) };
            let is_valid = alternatives
                .is_none_or(|it| it.avoid_gain(end.position(), objective, free_moves))
                && self.gain_is_kept(&end, &start, gain, min_score);
            let cause = alternatives.and_then(|it| it.cause);
            is_valid.then(|| Tactic::new(&start, line, objective, cause))
        })
    }

    /// Follows the proof to its end. `None` if a draw rule would cut it short.
    fn play_out(
        &mut self,
        game: &Game,
        prover: &mut Prover,
        mut node: ProofNode,
        mut mv: Move,
    ) -> Option<(Vec<Move>, Game)> {
        let (mut line, mut continuation) = (Vec::new(), game.clone());
        if game.outcome().is_some() {
            continuation = Game::new(node.position);
        }
        loop {
            line.push(mv);
            continuation.play(mv).ok()?;
            node = prover.after(node, mv);
            mv = match prover.best_moves(node)?[..] {
                [] => return Some((line, continuation)),
                [only] => only,
                ref several => self.search(&continuation, several, TIE_BREAK_NODES)?.mv,
            };
        }
    }

    /// Whether the `gain` made between `start` and `end` is real: the defender cannot win it back
    /// by force, and the attacker still scores at least `min_score`.
    fn gain_is_kept(&mut self, end: &Game, start: &Position, gain: i32, min_score: Score) -> bool {
        let (position, attacker) = (*end.position(), start.turn());
        if let Some(outcome) = end.outcome() {
            return outcome.winner() == Some(attacker);
        }
        let mut counterattack = Prover::new(position, !attacker, Objective::Material);
        counterattack.forces(ProofNode::new(position, 1), gain) == Some(false)
            && self.search(end, &[], self.nodes / 8).is_some_and(|line| {
                min_score <= if position.turn() == attacker { line.score } else { -line.score }
            })
    }
}

impl Alternatives<'_> {
    /// Whether the tactic that ends in `end` gains more than the attacker could after one of the
    /// other moves.
    fn avoid_gain(&self, end: &Position, objective: Objective, free_moves: u8) -> bool {
        let Self { position, cause, others } = *self;
        let attacker = if cause.is_some() { !position.turn() } else { position.turn() };
        let prover = || Prover::new(position, attacker, objective);
        let gained = prover().gain_at(end);
        // A mere recapture is no gain.
        if objective == Objective::Material && gained < 1 && cause.is_some_and(|mv| mv.is_capture())
        {
            return false;
        }
        // Allow the attacker more time after the other move, since delaying a gain is not avoiding
        // it.
        let more_free_moves =
            if objective == Objective::King { free_moves + 1 } else { free_moves.max(1) };
        let target =
            if objective == Objective::King && !end.legal_moves().is_empty() { 1 } else { gained };
        let avoids = |mv: Move, free_moves| {
            let node = ProofNode::new(position.play_unchecked(mv), free_moves);
            prover().forces(node, target) == Some(false)
        };
        others.iter().any(|&mv| avoids(mv, 0) && avoids(mv, more_free_moves))
    }
}

impl Tactic {
    pub(crate) fn new(
        start: &Position,
        line: Vec<Move>,
        objective: Objective,
        cause: Option<Move>,
    ) -> Self {
        let (attacker, defender) = (start.turn(), !start.turn());
        let lost = |now: &Position, side| start.pieces(side).count() - now.pieces(side).count();
        let (mut end, mut forcing, mut sacrifices) = (*start, true, false);
        for &mv in &line {
            forcing &= end.turn() == attacker || mv.is_capture();
            end = end.play_unchecked(mv);
            sacrifices |= forcing && lost(&end, attacker) > lost(&end, defender);
        }
        let gives = lost(&end, attacker) + cause.map_or(0, |mv| mv.victims().count());
        let takes = lost(&end, defender);
        let wins = end.legal_moves().is_empty();
        let motif = match objective {
            _ if wins && takes <= gives => Motif::Finish,
            Objective::King if !wins => Motif::Breakthrough,
            _ if sacrifices => Motif::Shot,
            _ if start.must_capture() => Motif::Capture,
            _ => Motif::Threat,
        };
        let kings = |position: &Position, side| position.kings(side).count();
        let kings_taken = kings(start, defender).saturating_sub(kings(&end, defender));
        let crowns = kings(&end, attacker) > kings(start, attacker);
        Self { motif, line, gives, takes, kings_taken, crowns, wins, proven: true }
    }
}
