//! Plays one game between two engines, and enforces the rules.

use naname_arena::adjudication::{Adjudication, Scores};
use naname_pdn::{Comment, GameResult, Record};
use naname_rules::{Color, Game, Outcome};

use crate::engine_process::{EngineProcess, ForfeitCause, Reply};

pub enum Termination {
    Rules(Outcome),
    /// With the winner, if there is one.
    Adjudicated(Option<Color>),
    /// With the side at fault.
    Forfeit(Color, ForfeitCause),
}

impl Termination {
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Rules(outcome) => outcome.winner(),
            Self::Adjudicated(winner) => *winner,
            Self::Forfeit(loser, _) => Some(!*loser),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Rules(outcome) => outcome.to_string(),
            Self::Adjudicated(_) => "adjudicated".into(),
            Self::Forfeit(loser, fault) => format!("{loser} forfeits: {fault}"),
        }
    }
}

pub struct PlayedGame {
    /// The colour that engine A had.
    pub a: Color,
    pub game: Game,
    /// The moves that an engine searched, each with its ply and its side. Forced moves are played
    /// without asking.
    pub replies: Vec<(usize, Color, Reply)>,
    pub termination: Termination,
}

impl PlayedGame {
    /// `engines` are A and B.
    pub fn play(
        opening: &Game,
        engines: &mut [EngineProcess; 2],
        a: Color,
        adjudication: Adjudication,
    ) -> Self {
        let (mut game, mut replies) = (opening.clone(), Vec::new());
        let mut play_out = || {
            for side in Color::ALL {
                engines[usize::from(side != a)].new_game().map_err(|fault| (side, fault))?;
            }
            let mut scores = Scores::default();
            loop {
                if let Some(outcome) = game.outcome() {
                    return Ok(Termination::Rules(outcome));
                }
                if let Some(winner) = adjudication.result(&scores, game.ply()) {
                    return Ok(Termination::Adjudicated(winner));
                }
                let side = game.position().turn();
                let mv = if let [forced] = game.position().legal_moves()[..] {
                    forced
                } else {
                    let process = &mut engines[usize::from(side != a)];
                    let reply = process.think(&game).map_err(|fault| (side, fault))?;
                    scores.push(side, reply.score);
                    replies.push((game.ply(), side, reply));
                    reply.mv
                };
                game.play(mv)
                    .map_err(|refusal| (side, ForfeitCause::Illegal(refusal.to_string())))?;
            }
        };
        let termination =
            play_out().unwrap_or_else(|(side, fault)| Termination::Forfeit(side, fault));
        Self { a, game, replies, termination }
    }

    /// 0 for A, and 1 for B.
    pub fn engine(&self, side: Color) -> usize {
        usize::from(side != self.a)
    }

    /// A's result: 0, 1 or 2.
    pub fn half_points(&self) -> usize {
        self.termination.winner().map_or(1, |winner| if winner == self.a { 2 } else { 0 })
    }

    /// Each searched move has a comment: score/depth, then the time.
    pub fn record(&self, names: &[String; 2], round: &str) -> Record {
        let mut record = Record::from_game(&self.game);
        record.tags.set("Event", "Engine match");
        record.tags.set("Round", round);
        record.tags.set("White", &names[self.engine(Color::White)]);
        record.tags.set("Black", &names[self.engine(Color::Black)]);
        record.tags.set("Termination", &self.termination.describe());
        record.result = Some(GameResult::from_winner(self.termination.winner()));
        for (ply, _, reply) in &self.replies {
            let score = reply.score.map(|score| format!("{score:+.2}")).unwrap_or_default();
            let depth = reply.depth.map(|depth| format!("/{depth}")).unwrap_or_default();
            let text = format!("{score}{depth} {:.3}s", reply.time.as_secs_f64());
            record.line.nodes[*ply].comment = Comment::new(text.trim_start());
        }
        record
    }
}
