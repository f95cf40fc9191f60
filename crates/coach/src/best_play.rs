//! Plays a move's consequences out, further than a search's own line can be trusted.

use naname_engine::Score;
use naname_rules::{Color, Game, Move, Position};

use crate::{Coach, Motif, Tactic, prover::Objective, scoring::ScoredMove};

/// How far a line is played out.
pub(crate) const PLIES: usize = 20;
/// The end of a principal variation comes from shallow searches, so only this much of each is used.
const TRUSTED_PLIES: usize = 4;

/// A move and the best play that follows it.
pub(crate) struct BestPlay {
    pub(crate) moves: Vec<Move>,
    /// The position before each move, and the one after the last.
    pub(crate) positions: Vec<Position>,
    /// The last search's score, for the player of the first move.
    pub(crate) final_score: Score,
}

impl Coach<'_> {
    /// Follows `first` for [`PLIES`], searching again every few moves, and on to the end of any captures.
    pub(crate) fn best_play(&mut self, game: &Game, first: &ScoredMove) -> BestPlay {
        let (mut game, mut next) = (game.clone(), Some(first.clone()));
        if game.outcome().is_some() {
            game = Game::new(*game.position());
        }
        let mut play = BestPlay {
            moves: Vec::new(),
            positions: vec![*game.position()],
            final_score: first.score,
        };
        while let Some(found) = next {
            play.final_score =
                if play.moves.len().is_multiple_of(2) { found.score } else { -found.score };
            // The first line comes from a far longer search than the later ones.
            let trusted = if play.moves.is_empty() { TRUSTED_PLIES + 2 } else { TRUSTED_PLIES };
            for &mv in found.line.iter().take(trusted) {
                if game.play(mv).is_err() {
                    return play;
                }
                play.moves.push(mv);
                play.positions.push(*game.position());
            }
            let goes_on = game.outcome().is_none()
                && (play.moves.len() < PLIES || game.position().must_capture());
            next = if goes_on { self.search(&game, &[], self.nodes / 3) } else { None };
        }
        play
    }
}

impl BestPlay {
    /// What `attacker` gains and keeps in this line, and does not gain in `other`. The tactic starts
    /// with the attacker's first move.
    pub(crate) fn tactic(&self, attacker: Color, other: Option<&Self>) -> Option<Tactic> {
        let (start, end) = (self.positions.first()?, self.positions.last()?);
        // Captures do not count as a gain for a side that loses the game in this line.
        if end.turn() == attacker && end.legal_moves().is_empty() {
            return None;
        }
        let gains = [Objective::Material, Objective::King].into_iter().filter_map(|objective| {
            let elsewhere = other
                .and_then(|other| other.settled().last())
                .map_or(0, |(_, end)| gain(objective, start, end, attacker));
            let has_gained =
                |now: &Position| gain(objective, start, now, attacker) > elsewhere.max(0);
            let kept = self.settled().rev().take_while(|(_, now)| has_gained(now));
            Some((kept.last()?.0, objective))
        });
        let wins = |line: &Self| {
            line.positions
                .last()
                .is_some_and(|end| end.turn() != attacker && end.legal_moves().is_empty())
        };
        let finish = (wins(self) && !other.is_some_and(wins))
            .then_some((self.moves.len(), Objective::Material));
        let (plies, objective) = gains.chain(finish).min_by_key(|&(plies, _)| plies)?;
        // A gain in the last moves of the line might be taken back just after it.
        if plies + 2 > self.moves.len() && !end.legal_moves().is_empty() {
            return None;
        }
        let skipped = usize::from(start.turn() != attacker);
        let (line, cause) = (
            self.moves.get(skipped..plies).filter(|line| !line.is_empty())?,
            self.moves[..skipped].first().copied(),
        );
        let mut tactic = Tactic::new(&self.positions[skipped], line.to_vec(), objective, cause);
        tactic.proven = false;
        if tactic.motif == Motif::Capture && !line.iter().all(|mv| mv.is_capture()) {
            tactic.motif = Motif::Threat;
        }
        Some(tactic)
    }

    /// The positions after the first move in which no capture is due, each with its number of plies.
    pub(crate) fn settled(&self) -> impl DoubleEndedIterator<Item = (usize, &Position)> {
        self.positions.iter().enumerate().skip(1).filter(|(_, position)| !position.must_capture())
    }
}

/// What `side` has gained since `start`: kings, or material in men. A flying king that is lost counts as three.
fn gain(objective: Objective, start: &Position, now: &Position, side: Color) -> i32 {
    let new_kings = |color| now.kings(color).count() as i32 - start.kings(color).count() as i32;
    let extra = if start.variant().kings_fly() { 2 } else { 0 };
    let lost = |color| {
        (start.pieces(color).count() - now.pieces(color).count()) as i32
            - extra * new_kings(color).min(0)
    };
    match objective {
        Objective::Material => lost(!side) - lost(side),
        Objective::King => new_kings(side),
    }
}
