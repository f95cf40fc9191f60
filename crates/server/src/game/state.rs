//! A game's state, and how each event changes it.

use naname_rules::{Game, Position, Variant};

use super::{
    clock::Clock,
    event::{Entry, Event, Millis, Seat, Setup},
};
use crate::{
    identity::{GameId, TokenHash},
    protocol::{Answer, Offer, OfferKind, Said, Side, Status, TimeControl},
};

/// A stored event that cannot be applied to its game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {0} does not fit the game")]
pub struct CorruptEvent(u32);

/// A game's row in the `games` table, by which the database finds it without reading its events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IndexRow {
    /// A unique key, by which pairing finds the game.
    pub label: Option<String>,
    /// The playing time at which to check for a fallen flag.
    pub deadline: Option<Millis>,
    /// The Unix time at which the invitation expires.
    pub expiry: Option<Millis>,
}

/// The label of the game that waits for an opponent with this variant and clock. Labels are unique,
/// so at most one such game waits.
pub fn pool_label(variant: Variant, clock: Option<TimeControl>) -> String {
    let (base, increment) = clock.map_or((0, 0), |clock| (clock.base, clock.increment));
    format!("{variant} {base}+{increment}")
}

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
    pub(super) activity: [Activity; 2],
}

/// What one player has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Activity {
    /// The number of the event of their latest move, even if it was taken back. 0 before any.
    pub(super) latest_move: u32,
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
        Ok(Self {
            id,
            seq: 1,
            setup: (**setup).clone(),
            board: Game::new(start),
            status: if setup.guest.is_some() { Status::Playing } else { Status::Waiting },
            reason: None,
            clock: setup.clock.map(Clock::new),
            time_left_by_move: Vec::new(),
            offers: Vec::new(),
            offer_ended: [0; 3],
            answer: None,
            said: None,
            rematch: None,
            latest_takeback: 0,
            activity: Default::default(),
        })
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
                self.status = Status::Playing;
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
            self.time_left_by_move.push(clock.left(side, at));
        }
        self.activity[side].latest_move = entry.seq;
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

    pub(super) fn seat(&self, side: Side) -> Option<&Seat> {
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

    /// Whether a player who stays away may lose by it. Friends with no clock may take days.
    pub(super) fn can_be_forfeited(&self) -> bool {
        self.clock_runs()
            || (self.setup.strangers && self.status == Status::Playing && self.both_have_moved())
    }

    pub(super) fn offerer(&self, wanted: OfferKind) -> Option<Side> {
        self.offers.iter().find_map(|&Offer { kind, side }| (kind == wanted).then_some(side))
    }

    /// The index row is written again only when this value changes.
    pub fn phase(&self) -> (Status, bool) {
        (self.status, self.clock_runs())
    }

    pub fn index_row(&self, now: Millis) -> IndexRow {
        let waiting = self.status == Status::Waiting;
        let label = match &self.setup.guest {
            _ if !self.setup.paired => None,
            // If the guest repeats the request after a lost response, this label finds the game.
            Some(guest) => Some(guest.hash.as_str().to_owned()),
            None => waiting.then(|| pool_label(self.setup.variant, self.setup.clock)),
        };
        IndexRow {
            label,
            deadline: self.clock.as_ref().and_then(|clock| clock.earliest_flag_fall(now)),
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
