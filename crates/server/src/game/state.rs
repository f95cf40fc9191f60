//! A game's state, and how each event changes it.

use naname_rules::{Game, Position};

use super::{
    clock::Clock,
    event::{Entry, Event, Millis, Seat, Setup},
};
use crate::{
    identity::{GameId, TokenHash},
    protocol::{Answer, Offer, OfferKind, Outcome, Said, Side, Status},
};

pub(super) const NO_SHOW: &str = "no_show";

/// A stored event that cannot be applied to its game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {0} does not fit the game")]
pub struct CorruptEvent(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    pub(super) id: GameId,
    pub(super) seq: u32,
    pub(super) setup: Setup,
    pub(super) board: Game,
    pub(super) status: Status,
    pub(super) reason: Option<&'static str>,
    pub(super) clock: Option<Clock>,
    /// In a timed game, what the mover had left after each move.
    pub(super) time_left_by_move: Vec<Millis>,
    pub(super) offers: Vec<Offer>,
    /// For each kind of offer, the number of the latest event that ended one.
    pub(super) offer_ended: [u32; 3],
    pub(super) answer: Option<Answer>,
    pub(super) said: Option<Said>,
    pub(super) rematch: Option<GameId>,
    pub(super) latest_takeback: u32,
    /// When the game began or, if later, when the latest move was made.
    pub(super) turn_began: Millis,
    pub(super) activity: [Activity; 2],
}

/// What one player has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Activity {
    /// The number of the event of their latest move, even if it was taken back. 0 before any.
    pub(super) latest_move: u32,
    /// The time of that move.
    pub(super) last_moved: Millis,
    pub(super) offers: u16,
    pub(super) phrases: u16,
    /// The playing time of their latest action or, if later, the time from which absence can lose
    /// them the game.
    pub(super) last_seen: Millis,
}

impl OnlineGame {
    /// Starts a game from its first event.
    pub fn new(id: GameId, first: &Entry) -> Result<Self, CorruptEvent> {
        let (1, Event::Created(setup)) = (first.seq, &first.event) else {
            return Err(CorruptEvent(1));
        };
        let start = match &setup.fen {
            Some(fen) => Position::from_fen(setup.variant, fen).map_err(|_| CorruptEvent(1))?,
            None => Position::start(setup.variant),
        };
        let mut game = Self {
            id,
            seq: 1,
            setup: (**setup).clone(),
            board: Game::new(start),
            status: Status::Waiting,
            reason: None,
            clock: setup.days.map(Clock::days_a_move).or(setup.clock.map(Clock::new)),
            time_left_by_move: Vec::new(),
            offers: Vec::new(),
            offer_ended: [0; 3],
            answer: None,
            said: None,
            rematch: None,
            latest_takeback: 0,
            turn_began: first.at,
            activity: Default::default(),
        };
        if setup.guest.is_some() {
            game.begin(first.at);
        }
        Ok(game)
    }

    fn begin(&mut self, at: Millis) {
        (self.status, self.turn_began) = (Status::Playing, at);
        let turn = self.turn();
        // Without a limit on the first move, a forgotten game of days would never end.
        if let Some(clock) = self.clock.as_mut().filter(|_| self.setup.days.is_some()) {
            clock.switch_to(turn, at);
        }
    }

    /// Applies the next event. On an error the game is unchanged.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), CorruptEvent> {
        let (corrupt, at) = (CorruptEvent(entry.seq), entry.at);
        if entry.seq != self.seq + 1 {
            return Err(corrupt);
        }
        let offers = self.offers.clone();
        match entry.event {
            Event::Created(_) => return Err(corrupt),
            Event::Joined(ref seat) => {
                self.setup.guest = Some(seat.clone());
                self.begin(at);
            }
            Event::Moved(ref text, lag) => self.play(text, Some(lag), entry).ok_or(corrupt)?,
            Event::Opened(ref text) => self.play(text, None, entry).ok_or(corrupt)?,
            Event::Offered(side, kind) => {
                self.offers.push(Offer { kind, side });
                self.activity[side].offers += 1;
                self.activity[side].last_seen = at;
            }
            Event::Declined(kind) => self.offers.retain(|offer| offer.kind != kind),
            Event::Rejected(kind) => {
                self.record_answer(kind, false, entry);
                self.offers.retain(|offer| offer.kind != kind);
            }
            Event::TookBack(side) => {
                self.record_answer(OfferKind::Takeback, true, entry);
                self.take_back(side, entry);
            }
            Event::Drawn => {
                self.record_answer(OfferKind::Draw, true, entry);
                self.end(Status::Draw, "agreement", at);
            }
            Event::Rematched(id) => {
                self.record_answer(OfferKind::Rematch, true, entry);
                self.offers.clear();
                self.rematch = Some(id);
            }
            Event::Resigned(side) => self.end(won_by(!side), "resignation", at),
            Event::Abandoned(side) => self.end(won_by(!side), "abandonment", at),
            Event::Flagged => self.end(won_by(!self.turn()), "time", at),
            Event::Aborted => self.end(Status::Aborted, "aborted", at),
            Event::Expired => self.end(Status::Aborted, "expired", at),
            Event::NoShow => self.end(won_by(!self.turn()), NO_SHOW, at),
            Event::Adjudicated(outcome) => self.end(status_of(outcome), "adjudication", at),
            Event::Reseated(side, ref seat) if side == self.setup.side => {
                self.setup.host = seat.clone();
            }
            Event::Reseated(_, ref seat) => self.setup.guest = Some(seat.clone()),
            Event::Said(side, phrase) => {
                self.said = Some(Said { seq: entry.seq, side, phrase });
                self.activity[side].phrases += 1;
                self.activity[side].last_seen = at;
            }
        }
        for ended in offers.iter().filter(|offer| !self.offers.contains(offer)) {
            self.offer_ended[ended.kind as usize] = entry.seq;
        }
        self.seq = entry.seq;
        Ok(())
    }

    /// Without a `lag`, the move does not press the clock.
    fn play(&mut self, text: &str, lag: Option<Millis>, entry: &Entry) -> Option<()> {
        let (side, at) = (self.turn(), entry.at);
        self.board.play_on(self.board.position().parse_move(text).ok()?).ok()?;
        if !self.can_be_forfeited() {
            self.activity[!side].last_seen = at;
        }
        if let Some(clock) = &mut self.clock {
            match lag {
                Some(lag) => clock.press(side, at, lag),
                None => clock.add_increment(side),
            }
            self.time_left_by_move.extend(self.setup.clock.map(|_| clock.left(side, at)));
        }
        self.turn_began = at;
        self.activity[side].latest_move = entry.seq;
        self.activity[side].last_moved = at;
        self.activity[side].last_seen = at;
        // A move ends every offer except the mover's own offer of a draw.
        self.offers.retain(|offer| *offer == Offer { kind: OfferKind::Draw, side });
        if let Some(outcome) = self.board.outcome() {
            let status = outcome.winner().map_or(Status::Draw, |winner| won_by(winner.into()));
            self.end(status, outcome.code(), at);
        }
        Some(())
    }

    fn record_answer(&mut self, kind: OfferKind, accepted: bool, entry: &Entry) {
        self.answer = self.offerer(kind).map(|side| {
            let takes_back = accepted && kind == OfferKind::Takeback;
            let plies = if takes_back { self.plies_to_take_back(side) } else { 0 };
            Answer { seq: entry.seq, kind, side, accepted, plies }
        });
    }

    fn take_back(&mut self, side: Side, entry: &Entry) {
        for _ in 0..self.plies_to_take_back(side) {
            self.board.undo();
            self.time_left_by_move.pop();
        }
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.is_running()) {
            clock.switch_to(side, entry.at);
        }
        self.offers.clear();
        self.latest_takeback = entry.seq;
    }

    pub(super) fn plies_to_take_back(&self, side: Side) -> usize {
        if self.turn() == side { 2 } else { 1 }
    }

    fn end(&mut self, status: Status, reason: &'static str, at: Millis) {
        (self.status, self.reason) = (status, Some(reason));
        self.offers.clear();
        if let Some(clock) = &mut self.clock {
            clock.stop(at);
        }
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn turn(&self) -> Side {
        self.board.position().turn().into()
    }

    pub fn seat(&self, side: Side) -> Option<&Seat> {
        if side == self.setup.side { Some(&self.setup.host) } else { self.setup.guest.as_ref() }
    }

    pub fn side_of(&self, hash: &TokenHash) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).is_some_and(|seat| seat.hash == *hash))
    }

    pub fn clock_runs(&self) -> bool {
        self.clock.as_ref().is_some_and(Clock::is_running)
    }

    /// Whether each side has moved. A takeback does not undo this.
    pub(super) fn both_have_moved(&self) -> bool {
        self.activity.iter().all(|activity| activity.latest_move > 0)
    }

    /// Whether a player who stays away may lose by it. Friends with no clock may take their time.
    pub(super) fn can_be_forfeited(&self) -> bool {
        let is_under_way = self.status == Status::Playing && self.both_have_moved();
        self.setup.days.is_none() && (self.clock_runs() || (self.setup.strangers && is_under_way))
    }

    pub(super) fn offerer(&self, wanted: OfferKind) -> Option<Side> {
        self.offers.iter().find_map(|&Offer { kind, side }| (kind == wanted).then_some(side))
    }

    /// The half points of the host and of the guest, in this game and those that it is a rematch of.
    pub(super) fn score(&self) -> [u32; 2] {
        let [host, guest] = self.setup.score.unwrap_or_default();
        let points = |side| self.outcome().map_or(0, |outcome| outcome.half_points(side));
        [host + points(self.setup.side), guest + points(!self.setup.side)]
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Waiting | Status::Playing => None,
            Status::White => Some(Outcome::White),
            Status::Black => Some(Outcome::Black),
            Status::Draw => Some(Outcome::Draw),
            Status::Aborted => Some(Outcome::Void),
        }
    }

    /// The same game again, with the sides exchanged.
    pub fn rematch_setup(&self, created: Millis) -> Setup {
        let (side, score) = (!self.setup.side, Some(self.score()));
        Setup { created, paired: false, side, score, ..self.setup.clone() }
    }
}

fn won_by(side: Side) -> Status {
    if side == Side::White { Status::White } else { Status::Black }
}

fn status_of(outcome: Outcome) -> Status {
    match outcome {
        Outcome::White => Status::White,
        Outcome::Black => Status::Black,
        Outcome::Draw => Status::Draw,
        Outcome::Void => Status::Aborted,
    }
}
