//! An online game: a pure function of its events, with no input, output or clock of its own.

mod clock;
mod event;
mod name;
mod referee;
#[cfg(test)]
mod tests;
mod view;

pub use event::{Entry, Event, Millis, Seat, Setup};
pub use name::clean_name;
use naname_rules::{Game, Position, Variant};
pub use referee::{Circumstances, Ruling};

use self::clock::Clock;
use crate::{
    identity::{GameId, TokenHash},
    protocol::{Answer, Offer, OfferKind, Said, Side, Status, TimeControl},
};

/// Stored events that do not make a game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {0} does not fit the game")]
pub struct Damaged(u32);

/// What the database keeps beside a game's events, so as to find it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// No two games have the same.
    pub label: Option<String>,
    pub deadline: Option<Millis>,
    pub expiry: Option<Millis>,
}

/// The label of the one game that waits for anyone who wants this variant and clock.
pub fn pool_label(variant: Variant, clock: Option<TimeControl>) -> String {
    let (base, increment) = clock.map_or((0, 0), |clock| (clock.base, clock.increment));
    format!("{variant} {base}+{increment}")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    id: GameId,
    seq: u32,
    setup: Setup,
    board: Game,
    status: Status,
    reason: Option<&'static str>,
    clock: Option<Clock>,
    /// In a timed game, what the mover had left after each move.
    readings: Vec<Millis>,
    offers: Vec<Offer>,
    /// For each kind of offer, the number of the latest event that ended one.
    offer_ended: [u32; 3],
    answer: Option<Answer>,
    said: Option<Said>,
    rematch: Option<GameId>,
    latest_takeback: u32,
    conduct: [Conduct; 2],
}

/// What one player has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Conduct {
    /// The number of the event of their latest move, even if it was taken back. 0 before any.
    latest_move: u32,
    offers: u16,
    phrases: u16,
    /// When they last acted, or else when their absence began to count.
    seen: Millis,
}

impl OnlineGame {
    pub fn begin(id: GameId, first: &Entry) -> Result<Self, Damaged> {
        let (1, Event::Created(setup)) = (first.seq, &first.event) else { return Err(Damaged(1)) };
        let start = match &setup.fen {
            Some(fen) => Position::from_fen(setup.variant, fen).map_err(|_| Damaged(1))?,
            None => Position::start(setup.variant),
        };
        Ok(Self {
            id,
            seq: 1,
            setup: (**setup).clone(),
            board: Game::new(start),
            status: if setup.guest.is_some() { Status::Playing } else { Status::Waiting },
            reason: None,
            clock: setup.clock.map(Clock::new),
            readings: Vec::new(),
            offers: Vec::new(),
            offer_ended: [0; 3],
            answer: None,
            said: None,
            rematch: None,
            latest_takeback: 0,
            conduct: Default::default(),
        })
    }

    /// Goes on by one event. On an error nothing has changed.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damaged> {
        let (damaged, at) = (Damaged(entry.seq), entry.at);
        if entry.seq != self.seq + 1 {
            return Err(damaged);
        }
        let offers = self.offers.clone();
        match entry.event {
            Event::Created(_) => return Err(damaged),
            Event::Joined(ref seat) => {
                self.setup.guest = Some(seat.clone());
                self.status = Status::Playing;
            }
            Event::Moved(ref text, lag) => self.play(text, Some(lag), entry).ok_or(damaged)?,
            Event::Opened(ref text) => self.play(text, None, entry).ok_or(damaged)?,
            Event::Offered(side, kind) => {
                self.offers.push(Offer { kind, side });
                self.conduct[side].offers += 1;
                self.conduct[side].seen = at;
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
            Event::Said(side, phrase) => {
                self.said = Some(Said { seq: entry.seq, side, phrase });
                self.conduct[side].phrases += 1;
                self.conduct[side].seen = at;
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
            self.conduct[!side].seen = at;
        }
        if let Some(clock) = &mut self.clock {
            match lag {
                Some(lag) => clock.press(side, at, lag),
                None => clock.add_increment(side),
            }
            self.readings.push(clock.left(side, at));
        }
        self.conduct[side].latest_move = entry.seq;
        self.conduct[side].seen = at;
        // To move is to decline, but one may offer a draw and then move.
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
            self.readings.pop();
        }
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.is_running()) {
            clock.hand_to(side, entry.at);
        }
        self.offers.clear();
        self.latest_takeback = entry.seq;
    }

    fn plies_to_take_back(&self, side: Side) -> usize {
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

    fn turn(&self) -> Side {
        self.board.position().turn().into()
    }

    fn seat(&self, side: Side) -> Option<&Seat> {
        if side == self.setup.side { Some(&self.setup.host) } else { self.setup.guest.as_ref() }
    }

    pub fn side_of(&self, hash: &TokenHash) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).is_some_and(|seat| seat.hash == *hash))
    }

    pub fn clock_runs(&self) -> bool {
        self.clock.as_ref().is_some_and(Clock::is_running)
    }

    /// Whether each side has moved. A takeback does not undo this.
    fn has_begun(&self) -> bool {
        self.conduct.iter().all(|conduct| conduct.latest_move > 0)
    }

    /// Whether a player who stays away may lose by it. Friends with no clock may take days.
    fn can_be_forfeited(&self) -> bool {
        self.clock_runs()
            || (self.setup.strangers && self.status == Status::Playing && self.has_begun())
    }

    fn offerer(&self, wanted: OfferKind) -> Option<Side> {
        self.offers.iter().find_map(|&Offer { kind, side }| (kind == wanted).then_some(side))
    }

    /// The listing needs storing again only when this has changed.
    pub fn phase(&self) -> (Status, bool) {
        (self.status, self.clock_runs())
    }

    pub fn listing(&self, now: Millis) -> Listing {
        let waiting = self.status == Status::Waiting;
        let label = match &self.setup.guest {
            _ if !self.setup.paired => None,
            // A guest who asks again, having missed the answer, finds the game by this.
            Some(guest) => Some(guest.hash.as_str().to_owned()),
            None => waiting.then(|| pool_label(self.setup.variant, self.setup.clock)),
        };
        Listing {
            label,
            deadline: self.clock.as_ref().and_then(|clock| clock.safe_until(now)),
            expiry: waiting.then_some(self.setup.expiry),
        }
    }

    /// The same game again, with the sides exchanged.
    pub fn rematch_setup(&self, created: Millis) -> Setup {
        Setup { created, paired: false, side: !self.setup.side, ..self.setup.clone() }
    }
}

fn won_by(side: Side) -> Status {
    if side == Side::White { Status::White } else { Status::Black }
}
